import * as z from 'zod';
import { pick } from '../engine/chance.ts';
import { idSchema } from '../engine/id.ts';

const words = z.array(z.string().min(1)).default([]);

export const sayingsSchema = z.strictObject({
  sayings: z
    .array(
      z.strictObject({
        id: idSchema,
        speaker: z.string(),
        theme: idSchema,
        text: z.string().min(1),
        gloss: z.string().describe('Its plain meaning, as a clause.'),
        words: words.describe('Other words that a poem on it might use.'),
      }),
    )
    .min(1),
});
export type HouseSaying = z.infer<typeof sayingsSchema>['sayings'][number];
/** One from another source has only its text. */
export type Saying = Pick<HouseSaying, 'text'> & Partial<HouseSaying>;

export const houseLoreSchema = z.strictObject({
  lore: z.array(
    z.strictObject({
      topic: z.string(),
      text: z.string(),
      subjects: words.describe('Words that name the topic.'),
      wrong: words.describe('Words that would be false of it.'),
    }),
  ),
});
export type HouseLore = z.infer<typeof houseLoreSchema>['lore'];

/** What a night has drawn from the lore server. It is saved with the night, like any other input. */
export interface Drawn {
  saying: Saying;
  lore: HouseLore;
}

export interface SayingQuery {
  seed: number;
  speaker?: string;
  theme?: string;
}

/** The same for one seed and one query. Undefined when none fits. */
export function sayingFor(
  sayings: HouseSaying[],
  { seed, speaker = '', theme = '' }: SayingQuery,
): HouseSaying | undefined {
  const has = (field: string, wanted: string): boolean =>
    field.toLowerCase().includes(wanted.trim().toLowerCase());
  const fitting = sayings.filter((saying) => has(saying.speaker, speaker) && has(saying.theme, theme));
  return pick(fitting, seed, 'saying');
}

export function attributed({ text, speaker }: Saying): string {
  return `“${text}”${speaker ? ` (${speaker})` : ''}`;
}
