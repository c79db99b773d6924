import * as z from 'zod';
import type { Condition } from '../engine/conditions.ts';
import { type Id, idSchema } from '../engine/id.ts';
import type { Want } from '../engine/wants.ts';
import { conditionSchema } from './conditions.ts';

const round = z.int().min(1);

const timing = {
  from: round.default(1).describe('The round from which the want is acted on.'),
  slack: z
    .int()
    .min(0)
    .default(0)
    .describe(
      'The seed puts `from` off by up to this many rounds, so that no two nights keep the same hours.',
    ),
};

export const wantSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('achieve'),
    that: z
      .lazy((): z.ZodType<Condition> => conditionSchema)
      .describe('They plan towards it, from their own beliefs. In it, `actor` is themselves.'),
    why: z.string().max(200).optional().describe('What a mind reader finds, such as "for the money".'),
    urgent: z.boolean().default(false).describe('Whether it comes before their other wants.'),
    yields: z.boolean().default(false).describe('Whether they can be talked or frightened out of it.'),
    ...timing,
  }),
  z.strictObject({
    kind: z.literal('acquire'),
    item: idSchema,
    pays: z.int().min(0).default(0).describe('What they will pay whoever hands it over.'),
    flees: z.boolean().default(false).describe('Whether they leave once they have it.'),
    ...timing,
  }),
  z.strictObject({ kind: z.literal('guard'), item: idSchema, pays: z.int().min(0).default(0), ...timing }),
  z.strictObject({
    kind: z.literal('befriend'),
    between: z.tuple([idSchema, idSchema]).optional(),
    ...timing,
  }),
  z.strictObject({ kind: z.literal('errand'), place: idSchema, rounds: round.default(1), ...timing }),
  z.strictObject({ kind: z.literal('profit'), coins: z.int().min(1), ...timing }),
  z.strictObject({ kind: z.literal('shield'), who: idSchema, ...timing }),
  z.strictObject({ kind: z.enum(['conceal', 'expose', 'learn', 'gossip', 'avert', 'frame']), ...timing }),
]);

/** The people, items and places that a want is about. */
export function namesIn(want: Want): Id[] {
  if (want.kind === 'befriend') return want.between ?? [];
  if (want.kind === 'achieve') return [];
  return 'item' in want ? [want.item] : 'place' in want ? [want.place] : 'who' in want ? [want.who] : [];
}

export const wantKindSchema = z.enum(
  wantSchema.options.flatMap(({ shape }) => [...(shape.kind._zod.values ?? [])]) as Want['kind'][],
);

declare module '../engine/wants.ts' {
  interface Wants extends Record<'listed', z.infer<typeof wantSchema>> {}
}
