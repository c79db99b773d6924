import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { Id } from '../engine/id.ts';
import {
  type Card,
  type CharacterSheet,
  cardSchema,
  characterSheetSchema,
  type Persona,
  voiceSchema,
} from '../stories/character.ts';
import { readText, readYaml } from './read-file.ts';

const sheetFileSchema = characterSheetSchema.extend({ format: z.literal(1) });

export function loadSheet(root: string, id: Id): CharacterSheet {
  return readYaml(join(root, 'characters', id, 'sheet.yaml'), sheetFileSchema);
}

export function loadCard(root: string, id: Id): Card {
  return readYaml(join(root, 'characters', id, 'card.yaml'), cardSchema);
}

/** How an agent looks and sounds. The tavern has this much and no sheet. */
export function loadPersona(root: string, id: Id): Persona {
  const file = (name: string): string => join(root, 'characters', id, name);
  return {
    id,
    card: loadCard(root, id),
    prompt: readText(file('persona.md')).trim(),
    voice: readYaml(file('voice.yaml'), voiceSchema),
  };
}

export function characterIds(root: string): Id[] {
  return readdirSync(join(root, 'characters')).sort();
}
