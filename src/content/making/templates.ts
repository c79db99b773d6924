import { join } from 'node:path';
import * as z from 'zod';
import { best } from '../../engine/ranking.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { cardSchema, characterSheetSchema, voiceSchema } from '../../stories/character.ts';
import { unsayable } from '../characters.ts';
import { readDocument } from '../document.ts';
import { filesIn, readText, YAML_NAME } from '../read-file.ts';
import type { TopicFrames } from './card-life.ts';
import { topicFramesSchema } from './card-life.ts';

export const MOST_SCANNED = 20_000;

const sharedShape = { words: z.array(z.string()), voice: voiceSchema };

const classSchema = characterSheetSchema
  .pick({ abilities: true, proficient: true, coins: true, wants: true, secrets: true, price: true })
  .extend({
    ...sharedShape,
    icon: cardSchema.shape.icon,
    colour: cardSchema.shape.colour,
    looks: z.string(),
    entrance: z.string(),
    skill: cardSchema.shape.skills.element,
  });
const temperamentSchema = characterSheetSchema.pick({ secrets: true, fear: true }).extend(sharedShape);

export type Template<Schema> = z.infer<Schema> & { id: string };
export type ClassTemplate = Template<typeof classSchema>;
export type Temperament = Template<typeof temperamentSchema>;

/** What guests are made from. A class gives stats and wants, a temperament a voice, and both a few secrets. */
export interface Templates {
  classes: ClassTemplate[];
  temperaments: Temperament[];
  persona: string;
  topics: TopicFrames;
}

function readFolder<Shape extends z.infer<z.ZodObject<typeof sharedShape>>>(
  folder: string,
  schema: z.ZodType<Shape>,
): (Shape & { id: string })[] {
  return [...filesIn(folder, YAML_NAME)].map(([id, file]) => ({
    ...readDocument(file, schema, { review: ({ voice = {} }) => unsayable(voice) }),
    id,
  }));
}

export function loadTemplates(folder: string): Templates {
  return {
    classes: readFolder(join(folder, 'classes'), classSchema),
    temperaments: readFolder(join(folder, 'temperaments'), temperamentSchema),
    persona: readText(join(folder, 'persona.md')),
    topics: readDocument(join(folder, 'topics.yaml'), topicFramesSchema),
  };
}

/** The template whose words come up most in the first of `clues` that has any. */
export function likeliest<Each extends { id: string; words: string[] }>(
  templates: Each[],
  clues: (string | undefined)[],
): Each | undefined {
  const found = clues.flatMap((clue) => {
    const said = wordsOf(clue?.slice(0, MOST_SCANNED) ?? '').map(({ text }) => text);
    const count = ({ words }: Each): number => said.filter((word) => words.includes(word)).length;
    return best(templates.filter(count), count) ?? [];
  });
  return found[0];
}

/** Fills `{{slots}}`, leaving out each line for which there is nothing to say. */
export function filled(template: string, slots: Record<string, string | undefined>): string {
  const SLOT = /\{\{(\w+)\}\}/g;
  return template
    .split(/\r?\n/)
    .filter((line) => [...line.matchAll(SLOT)].every(([, slot = '']) => slots[slot]))
    .map((line) => line.replace(SLOT, (_, slot: string) => slots[slot] ?? ''))
    .join('\n');
}
