import * as z from 'zod';
import { accountSchema, ENQUIRIES } from './acquaintance.ts';
import { termsKey, termsSchema } from './agreements.ts';
import { claimKey, claimSchema } from './claims.ts';
import type { Doom } from './doom.ts';
import { doomSchema } from './doom.ts';
import { idSchema } from './id.ts';
import { LONGEST_RULING_TEXT, rulingSchema } from './ruling.ts';
import { DIFFICULTIES, SKILLS } from './skills.ts';

// biome-ignore lint/suspicious/noEmptyInterface: the list of actions fills it in
export interface Verbs {}

export type VerbId = keyof Verbs;

export const MAX_LINE_LENGTH = 2000;
export const LONGEST_STUNT = 160;
export const BEST_ARGUMENT = 3;
const TONES = [
  'greeting',
  'apology',
  'compliment',
  'insult',
  'threat',
  'concern',
  'confidence',
  'affection',
  'reproach',
] as const;
export type Tone = (typeof TONES)[number];
export const MOST_LINES = 12;
export const LONGEST_WRITTEN_LINE = 120;

/** Something known of the listener that the words of a plea bring to bear, and how well. */
export const argumentSchema = z.strictObject({
  claim: claimSchema,
  bonus: z.int().min(1).max(BEST_ARGUMENT),
});
export type Argument = z.infer<typeof argumentSchema>;

/** What someone is being persuaded, frightened or tricked into. */
export const pleaSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['trust', 'confide', 'help', 'hush', 'desist', 'pay']) }),
  z.strictObject({ kind: z.enum(['give', 'open']), item: idSchema }),
  z.strictObject({ kind: z.literal('go'), place: idSchema }),
  z.strictObject({ kind: z.literal('peace'), with: idSchema }),
]);
export const pleaKindSchema = z.union(pleaSchema.options.map(({ shape }) => shape.kind));
export type Plea = z.infer<typeof pleaSchema>;

/** What somebody means to do. It carries no outcome: only the engine decides those. */
export const intentSchema = z.strictObject({
  verb: idSchema as unknown as z.ZodType<VerbId>,
  /** With `act`: which of the story's declared actions. */
  action: idSchema.optional(),
  target: idSchema.optional(),
  /** The item that is given to, or stolen from, a person who is the target. */
  item: idSchema.optional(),
  /** The person on whom an item that is the target is used or planted. */
  on: idSchema.optional(),
  coins: z.int().min(1).max(9999).optional(),
  topic: idSchema.optional(),
  claim: claimSchema.optional(),
  plea: pleaSchema.optional(),
  doom: doomSchema.optional(),
  terms: termsSchema.optional(),
  /** With `accuse`: the one accused has the accuser's word that they would not be. */
  betrays: z.boolean().optional(),
  /** With `ask`: a topic of the listener's life that has come up, or what a regular wants to know of a stranger. */
  lead: idSchema.optional(),
  enquiry: z.enum(ENQUIRIES).optional(),
  /** With `say`: what the speaker gives out about themselves. */
  account: accountSchema.optional(),
  /** Which of a story's offers is meant, where the verb and the target do not say. */
  picks: z.array(idSchema).max(4).optional(),
  /** Something written, for a story that asks for it. */
  lines: z.array(z.string().max(LONGEST_WRITTEN_LINE)).max(MOST_LINES).optional(),
  /** On `wait`: the actor is visibly working up to something. */
  poised: z.boolean().optional(),
  speech: z.string().max(MAX_LINE_LENGTH).optional(),
  /** How words that claim nothing are meant. */
  tone: z.enum(TONES).optional(),
  /** A question that is told of and not quoted. With `look` it is about the scene, and a referee may have answered it. */
  question: z.string().max(MAX_LINE_LENGTH).optional(),
  answer: z.string().max(LONGEST_RULING_TEXT).optional(),
  /** With `improvise`. */
  ruling: rulingSchema.optional(),
  argument: argumentSchema.optional(),
  /** With `gesture` or `improvise`: what is done, in the player's words. */
  stunt: z.string().max(LONGEST_STUNT).optional(),
  skill: z.enum(SKILLS).optional(),
  difficulty: z.enum(DIFFICULTIES).optional(),
});
export type Intent = z.infer<typeof intentSchema>;

export const WAIT: Intent = { verb: 'wait' };

function partsKey(parts: Plea | Doom): string {
  return Object.values(parts).sort().join(' ');
}

/** The same for two intents that try the same thing, whatever words go with them. */
export function intentKey({
  verb,
  action,
  target,
  item,
  on,
  coins,
  topic,
  claim,
  plea,
  doom,
  picks,
  terms,
  lead,
  enquiry,
}: Intent): string {
  const detail =
    (claim && claimKey(claim)) ??
    (plea && partsKey(plea)) ??
    (doom && partsKey(doom)) ??
    (terms && termsKey(terms)) ??
    lead ??
    enquiry ??
    picks?.join(' ');
  let key: string = verb;
  for (const part of [action, target, item, on, coins, topic, detail])
    if (part !== undefined) key += ` ${part}`;
  return key;
}
