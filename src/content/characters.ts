import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Id } from '../engine/id.ts';
import {
  type Character,
  cardSchema,
  characterSheetSchema,
  type Persona,
  voiceSchema,
} from '../stories/character.ts';
import { readText, readYaml } from './read-file.ts';

const sheetFileSchema = characterSheetSchema.extend({ format: z.literal(1) });

/** How an agent looks and sounds. The tavern has this much and no sheet. */
export function loadPersona(root: string, id: Id): Persona {
  const file = (name: string): string => join(root, 'characters', id, name);
  return {
    id,
    card: readYaml(file('card.yaml'), cardSchema),
    prompt: readText(file('persona.md')).trim(),
    voice: readYaml(file('voice.yaml'), voiceSchema),
  };
}

export function loadCharacter(root: string, id: Id): Character {
  return {
    ...loadPersona(root, id),
    sheet: readYaml(join(root, 'characters', id, 'sheet.yaml'), sheetFileSchema),
  };
}

export function characterIds(root: string): Id[] {
  return readdirSync(join(root, 'characters')).sort();
}
