import { cardSchema, loreSchema, voiceSchema } from '../stories/character.ts';
import { lifeSchema } from '../stories/life.ts';
import { scenarioFileSchema } from '../stories/scenario.ts';
import { settingSchema } from '../stories/setting.ts';
import { sheetFileSchema } from './characters.ts';
import { ownCardSchema } from './making/own-card.ts';
import { jsonSchemaOf } from './outline.ts';

const SCHEMAS = {
  sheet: sheetFileSchema,
  card: cardSchema,
  voice: voiceSchema,
  lore: loreSchema,
  life: lifeSchema,
  'character-card': ownCardSchema,
  scenario: scenarioFileSchema,
  setting: settingSchema,
};

/** The text of each file in `schemas/`, by its name. */
export function schemaFiles(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(SCHEMAS).map(([name, schema]) => [
      `${name}.json`,
      `${JSON.stringify(jsonSchemaOf(schema), null, 2)}\n`,
    ]),
  );
}
