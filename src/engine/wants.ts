import * as z from 'zod';
import { idSchema } from './id.ts';

const round = z.int().min(1);

const timing = {
  /** The round from which the want is acted on. */
  from: round.default(1),
  /** The seed puts `from` off by up to this many rounds, so that no two nights keep the same hours. */
  slack: z.int().min(0).default(0),
};

/** What a character is after. The rules only store wants; `minds/` pursues them. */
export const wantSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('acquire'),
    item: idSchema,
    /** What they will pay whoever hands it over. */
    pays: z.int().min(0).default(0),
    /** Whether they leave once they have it. */
    flees: z.boolean().default(false),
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

/** Why a mind chose its move: what mind reading reveals, and what a model is told as its plan. */
export const reasonSchema = z.strictObject({
  // biome-ignore format: the wants, then the pulls that no file lists
  want: z.enum([
    'acquire', 'guard', 'befriend', 'errand', 'profit', 'shield', 'conceal', 'expose', 'learn', 'gossip', 'avert', 'frame',
    'promise', 'fate', 'script', 'rest',
  ]),
  about: idSchema.optional(),
});
export type Reason = z.infer<typeof reasonSchema>;
