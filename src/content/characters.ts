import { basename, join } from 'node:path';
import * as z from 'zod';
import type { Id } from '../engine/id.ts';
import { clean } from '../language/clean.ts';
import { ALL_SITUATIONS, slotsFor } from '../language/situations.ts';
import { suggestion } from '../language/suggest.ts';
import {
  type Card,
  type CharacterSheet,
  cardSchema,
  characterSheetSchema,
  loreSchema,
  type Persona,
  type Voice,
  voiceSchema,
} from '../stories/character.ts';
import type { Life } from '../stories/life.ts';
import { lifeSchema } from '../stories/life.ts';
import { ContentError, type Mistake, readAll } from './content-error.ts';
import { readDocument } from './document.ts';
import { filesIn, readText, YAML_NAME } from './read-file.ts';
import { strayReferences, straySlots, textsIn, type Vocabulary } from './references.ts';

export const sheetFileSchema = characterSheetSchema.extend({ format: z.literal(1) });

function yamlIn(folder: string, name: string): string {
  return needed(filesIn(folder, YAML_NAME).get(name), join(folder, `${name}.yaml`));
}

function needed(found: string | undefined, usual: string): string {
  if (found) return found;
  throw new ContentError(
    `${usual}: there is no such file. Every character needs one; "tipsy-gnome character new" makes a set to copy from.`,
  );
}

/** A sheet may name things that only some scenarios have, so it is held to a vocabulary only if it is given one. */
export function loadSheet(folder: string, vocabulary?: Vocabulary): CharacterSheet {
  return readDocument(yamlIn(folder, 'sheet'), sheetFileSchema, {
    review: (sheet) => (vocabulary ? strayReferences(sheet, vocabulary) : []),
  });
}

export function loadCard(folder: string): Card {
  return readDocument(yamlIn(folder, 'card'), cardSchema);
}

/** A line under an unknown situation, or with a slot that is never filled, would never be said. */
export function unsayable(voice: Partial<Voice>): Mistake[] {
  return Object.entries(voice).flatMap(([situation, lines]) => {
    const slots = slotsFor(situation);
    if (slots)
      return [...textsIn(lines, [situation])].flatMap(({ text, path }) => straySlots(text, path, slots));
    return {
      path: [situation],
      message: `there is no such situation. ${suggestion(situation, Object.keys(ALL_SITUATIONS))}`,
    };
  });
}

/** A lead to a topic that there is not would put a question in the menu that has no answer. */
function looseEnds({ topics = [] }: Partial<Life>): Mistake[] {
  const ids = topics.map(({ id }) => id);
  return topics.flatMap(({ answers = [] }, topic) =>
    answers.flatMap(({ leads = [], text }, answer) => {
      const path = ['topics', topic, 'answers', answer];
      const strays = leads
        .filter((id) => !ids.includes(id))
        .map((id) => ({
          path: [...path, 'leads'],
          message: `there is no topic "${id}". ${suggestion(id, ids)}`,
        }));
      return [...strays, ...straySlots(text ?? '', [...path, 'text'], ['name'])];
    }),
  );
}

/** How an agent looks and sounds. The tavern has this much and no sheet. */
export function loadPersona(folder: string, id: Id): Persona {
  const loreFile = filesIn(folder, YAML_NAME).get('lore');
  const lifeFile = filesIn(folder, YAML_NAME).get('life');
  const promptFile = filesIn(folder, /^(persona)\.md$/i).get('persona');
  const [card, prompt, voice, lore, life] = readAll(
    () => loadCard(folder),
    () => clean(readText(needed(promptFile, join(folder, 'persona.md')))),
    () => readDocument(yamlIn(folder, 'voice'), voiceSchema, { review: unsayable }),
    () => (loreFile ? readDocument(loreFile, loreSchema).entries : undefined),
    () => (lifeFile ? readDocument(lifeFile, lifeSchema, { review: looseEnds }) : undefined),
  );
  return { id, card, prompt, voice, lore, life };
}

export function isCharacterFile(path: string): boolean {
  return /^((sheet|card|voice|life|lore)\.ya?ml|persona\.md)$/i.test(basename(path));
}
