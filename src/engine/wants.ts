import * as z from 'zod';
import { type Id, idSchema } from './id.ts';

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

/** What a character is after. The rules only store wants; `minds/` pursues them. */
export const wantSchema = z.discriminatedUnion('kind', [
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
export type Want = z.infer<typeof wantSchema>;
export type WantOf<Kind extends Want['kind']> = Want & { kind: Kind };

export function wantOf<Kind extends Want['kind']>(
  holder: { wants: Want[] },
  kind: Kind,
): WantOf<Kind> | undefined {
  return holder.wants.find((want): want is WantOf<Kind> => want.kind === kind);
}

/** The people, items and places that a want is about. */
export function namesIn(want: Want): Id[] {
  if (want.kind === 'befriend') return want.between ?? [];
  return 'item' in want ? [want.item] : 'place' in want ? [want.place] : 'who' in want ? [want.who] : [];
}

// biome-ignore format: a short list
export const WANT_KINDS = [
  'acquire', 'guard', 'befriend', 'errand', 'profit', 'shield', 'conceal', 'expose', 'learn', 'gossip', 'avert', 'frame',
] as const satisfies Want['kind'][];

/** Why a mind chose its move: what mind reading reveals, and what a model is told as its plan. */
export const reasonSchema = z.strictObject({
  // The last are pulls that no file lists.
  want: z.enum([...WANT_KINDS, 'promise', 'fate', 'script', 'rest']),
  about: idSchema.optional(),
});
export type Reason = z.infer<typeof reasonSchema>;
