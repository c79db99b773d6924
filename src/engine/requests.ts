import * as z from 'zod';
import { LONGEST_NOTE, leadSchema, MOST_LEADS } from './acquaintance.ts';
import { termsSchema } from './agreements.ts';
import { claimSchema } from './claims.ts';
import type { Doom } from './doom.ts';
import type { Percept, Vision } from './events.ts';
import type { Id } from './id.ts';
import { idSchema } from './id.ts';
import { intentSchema, MAX_LINE_LENGTH } from './intent.ts';
import type { View } from './view.ts';
import { reasonSchema } from './wants.ts';

const speech = z.string().max(MAX_LINE_LENGTH).optional();

/** A move, with a line ready for either outcome of its roll. */
export const decisionSchema = z.object({ intent: intentSchema, onSuccess: speech, onFailure: speech });
export type Decision = z.infer<typeof decisionSchema>;

export const replySchema = z.object({
  claim: claimSchema.optional(),
  speech,
  /** The topic of their life that the words are on, and those that they open. */
  topic: idSchema.optional(),
  leads: z.array(leadSchema).max(MOST_LEADS).optional(),
  /** What the words offer or agree to. */
  terms: termsSchema.optional(),
  /** Their answer to an offer, where it is theirs to give. */
  accepts: z.boolean().optional(),
  /** What they want remembered. */
  note: z.string().max(LONGEST_NOTE).optional(),
});
export type Reply = z.infer<typeof replySchema>;

/** A mind laid open: what it will do next, why, and what weighs on it, heaviest first. */
export const thoughtSchema = z.object({
  intent: intentSchema,
  reason: reasonSchema,
  claims: z.array(claimSchema).max(100),
  /** For each to whom they have given their word: why they will break it, if they will. */
  words: z
    .array(z.object({ to: idSchema, breaks: idSchema.optional() }))
    .max(40)
    .optional(),
  speech,
});
export type Thought = z.infer<typeof thoughtSchema>;

/** What the rules cannot settle by themselves, and what each needs in return. */
interface Exchanges {
  act: { asks: { views: View[] }; gets: Decision[] };
  reply: { asks: { view: View; to: Percept }; gets: Reply };
  continue: { asks: { view: View; outcome: Percept; prepared?: string }; gets: Reply };
  think: { asks: { reader: Id; view: View }; gets: Thought };
  /** Undefined when the vision could not be delivered. */
  vision: { asks: { seer: Id; client: Id }; gets: Vision[] | undefined };
  /** False when the fate could not be written down. */
  inscribe: { asks: { author: Id; doom: Doom }; gets: boolean };
}

export type RequestKind = keyof Exchanges;
export type RequestOf<Kind extends RequestKind> = { kind: Kind } & Exchanges[Kind]['asks'];
export type AnswerTo<Kind extends RequestKind> = Exchanges[Kind]['gets'];
export type Request = { [Kind in RequestKind]: RequestOf<Kind> }[RequestKind];

/**
 * A stretch of play that pauses whenever it needs something from outside. A session answers with
 * I/O and a forecast without, and both run these same rules.
 */
export type Step<Result = void> = Generator<Request, Result, unknown>;

export function* request<Kind extends RequestKind>(
  kind: Kind,
  asks: Exchanges[Kind]['asks'],
): Step<AnswerTo<Kind>> {
  return (yield { kind, ...asks } as Request) as AnswerTo<Kind>;
}
