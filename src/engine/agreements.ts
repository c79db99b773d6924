import { z } from 'zod';
import type { Claim } from './claims.ts';
import { claimSchema } from './claims.ts';
import { doomSchema } from './doom.ts';
import type { Id } from './id.ts';
import { idSchema } from './id.ts';
export const MOST_TERMS = 3;

/** One thing that a party promises the other. */
const termSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['share', 'hush', 'alibi', 'desist', 'ignore', 'favour', 'crew']) }),
  z.strictObject({ kind: z.literal('distract'), who: idSchema.optional() }),
  z.strictObject({ kind: z.literal('tell'), about: idSchema.optional() }),
  z.strictObject({ kind: z.enum(['give', 'open']), item: idSchema }),
  z.strictObject({ kind: z.literal('go'), place: idSchema }),
  // With `night`, it is not due until the night of that name.
  z.strictObject({
    kind: z.literal('pay'),
    coins: z.int().min(1).max(9999),
    night: z.string().max(60).optional(),
  }),
  z.strictObject({ kind: z.literal('act'), action: idSchema, target: idSchema.optional() }),
  // The stake is paid if the deed is done, or with `backs`, if it never is.
  z.strictObject({
    kind: z.literal('wager'),
    coins: z.int().min(1).max(9999),
    on: doomSchema,
    backs: z.boolean(),
  }),
]);
export type Term = z.infer<typeof termSchema>;
export type TermOf<Kind extends Term['kind']> = Term & { kind: Kind };

/** An offer, from the side of whoever makes it. */
export const termsSchema = z.strictObject({
  mine: z.array(termSchema).max(MOST_TERMS),
  theirs: z.array(termSchema).max(MOST_TERMS),
  /** In blackmail, what will be told if it is refused. */
  threat: claimSchema.optional(),
});
export type Terms = z.infer<typeof termsSchema>;

export interface Pledge {
  term: Term;
  state: 'waiting' | 'due' | 'kept' | 'broken' | 'void';
  /** Once it is due, the last round for it. */
  until?: number;
  /** An honest try counts, when the time runs out. */
  isTried?: boolean;
}

/** One party's record of an agreement. The other's may differ, since a breach can go unseen. */
export interface Agreement {
  id: string;
  with: Id;
  offeredBy: Id;
  round: number;
  answer: 'offered' | 'declined' | 'lapsed' | 'accepted';
  mine: Pledge[];
  theirs: Pledge[];
  threat?: Claim;
  /** From 0 to 1: how much temptation this party will stand. What was won by a plea or a gift has 1. */
  scruple: number;
}

export type AgreementStatus = 'offered' | 'declined' | 'open' | 'kept' | 'broken' | 'lapsed';

export function isPending({ state }: Pledge): boolean {
  return state === 'waiting' || state === 'due';
}

export function statusOf({ answer, mine, theirs }: Agreement): AgreementStatus {
  if (answer !== 'accepted') return answer;
  const pledges = [...mine, ...theirs];
  if (pledges.some(({ state }) => state === 'broken')) return 'broken';
  if (pledges.some(isPending)) return 'open';
  return pledges.some(({ state }) => state === 'kept') ? 'kept' : 'lapsed';
}

export function termsOf({ mine, theirs, threat }: Agreement): Terms {
  return { mine: mine.map(({ term }) => term), theirs: theirs.map(({ term }) => term), threat };
}

export function reversed({ mine, theirs, threat }: Terms): Terms {
  return { mine: theirs, theirs: mine, threat };
}

function valuesIn(part: object): string {
  return Object.values(part)
    .flatMap((value) => (typeof value === 'object' ? valuesIn(value) : (value ?? [])))
    .sort()
    .join('-');
}

export function termsKey({ mine, theirs, threat }: Terms): string {
  return `${threat ? 'threat' : mine.map(valuesIn).join('+')} for ${theirs.map(valuesIn).join('+')}`;
}
