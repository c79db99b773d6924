import * as z from 'zod';
import { idSchema } from './id.ts';
import { DIFFICULTIES, SKILLS } from './skills.ts';

export const LONGEST_RULING_TEXT = 400;
const LONGEST_PROP_NAME = 30;
export const MOST_COINS_RULED = 5;

/** All that an attempt which no rule lists can bring about. */
export const GAINS = [
  'nothing',
  'distract',
  'crowd',
  'lure',
  'please',
  'frighten',
  'coins',
  'darken',
  'break',
  'block',
  'pose',
  'make',
  'suspect',
  'clear',
] as const;
export const SETBACKS = ['nothing', 'annoy', 'alert', 'coins', 'suspect'] as const;

const text = z.string().max(LONGEST_RULING_TEXT).optional();

/** A referee's terms for an attempt. They are set before the roll, and the rules have the last word on them. */
export const rulingSchema = z.strictObject({
  skill: z.enum(SKILLS),
  difficulty: z.enum(DIFFICULTIES),
  gain: z.enum(GAINS),
  setback: z.enum(SETBACKS),
  /** The place or container that is lured to, broken or blocked, or the person who is suspected or cleared. */
  about: idSchema.optional(),
  coins: z.int().min(1).max(MOST_COINS_RULED).optional(),
  prop: z.string().max(LONGEST_PROP_NAME).optional(),
  /** How each outcome is told to the one who tries. */
  success: text,
  failure: text,
});

export type Ruling = z.infer<typeof rulingSchema>;
