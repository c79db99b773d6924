import * as z from 'zod';
import { idSchema } from '../engine/id.ts';
import type { ItemKind } from '../engine/stage.ts';
import { conditionSchema } from '../rules/conditions.ts';
import { evidenceSchema } from '../rules/crime/hearing/evidence-schema.ts';
import { declaredActionSchema, declaredFactSchema } from '../rules/declared/schema.ts';
import { effectSchema } from '../rules/effects.ts';
import { ITEM_KINDS } from '../rules/items/kinds.ts';
import { buildShape, mixedVoice, namedShape, voiceSchema } from './character.ts';

const placeSchema = z.strictObject({
  ...namedShape,
  room: idSchema.optional().describe('Places that share a room are in sight and earshot of each other.'),
  within: z.enum(['at', 'in', 'on']).default('in'),
  features: z.array(z.enum(['dark', 'exit', 'wall'])).default([]),
  scenery: z
    .record(z.string(), z.string())
    .optional()
    .describe(
      'What is said of things that are only there to be looked at. A key is their names, such as "beam, rafter".',
    ),
});

const itemSchema = z.strictObject({
  ...namedShape,
  kind: z.enum(Object.keys(ITEM_KINDS) as ItemKind[]).default('prop'),
  fixed: z.boolean().optional().describe('It cannot be carried.'),
  notable: z.boolean().optional().describe('Where it is, is news.'),
  precious: z.boolean().optional().describe('It is hard to beg, and changes hands out of sight.'),
  obscure: z.boolean().optional().describe('Nobody can name it until they have come across it.'),
  evidence: evidenceSchema.optional().describe('What it counts for at a hearing.'),
  mimics: idSchema.optional().describe('While it lies in a container, nobody misses that item from there.'),
  opens: z.array(idSchema).optional().describe('For a key: the containers that it fits. By default, all.'),
});

/** What a setting has, and what a scenario may add to it or put in its place. */
export const settingShape = {
  places: z.record(idSchema, placeSchema).optional(),
  items: z.record(idSchema, itemSchema).optional(),
  callings: z
    .record(idSchema, z.strictObject({ ...buildShape, name: z.string(), description: z.string() }))
    .optional(),
  actions: z.record(idSchema, declaredActionSchema).optional(),
  facts: z.record(idSchema, declaredFactSchema).optional(),
  prize: idSchema.optional().describe('The item that the story turns on.'),
  opensAt: z
    .string()
    .regex(/^([01]?\d|2[0-3]):[0-5]\d$/, 'write a time by the 24-hour clock, such as "09:00" or "20:00"')
    .optional()
    .describe('By default, 20:00.'),
  minutesPerRound: z.int().min(1).optional().describe('By default, ten.'),
  words: z
    .record(z.string(), z.array(z.string()))
    .optional()
    .describe("In place of the game's own narration and help, by key."),
  voices: z
    .record(idSchema, voiceSchema)
    .optional()
    .describe("Lines that belong here, to be added to each character's own."),
  hints: z.array(z.strictObject({ id: idSchema, when: conditionSchema, text: z.string() })).optional(),
};

/** The places, props and callings that several scenarios share. */
export const settingSchema = z.strictObject({
  ...settingShape,
  setup: z.array(effectSchema).default([]),
  landmarks: z
    .array(z.string().min(1))
    .optional()
    .describe("A character's line that has one of these is not said in any other setting."),
});

export type SettingFile = z.infer<typeof settingSchema>;

const TABLES = ['places', 'items', 'callings', 'actions', 'facts', 'words'] as const;

/** A save from an earlier version has only the first three of its tables. */
export type Setting = SettingFile &
  Required<Pick<SettingFile, 'places' | 'items' | 'callings'>> & {
    /** The names of what has been left out, which nobody is to speak of. */
    absent?: string[];
  };

/** A setting with a scenario's additions. Either may be a draft with mistakes in it. */
export function extended(
  setting: Partial<SettingFile>,
  additions: Omit<Partial<SettingFile>, 'setup'>,
): Setting {
  const tables = TABLES.map((table) => [table, { ...setting[table], ...additions[table] }]);
  const speakers = Object.keys({ ...setting.voices, ...additions.voices });
  return {
    ...setting,
    ...Object.fromEntries(tables),
    setup: setting.setup ?? [],
    prize: additions.prize ?? setting.prize,
    voices: Object.fromEntries(
      speakers.map((id) => [id, mixedVoice(setting.voices?.[id] ?? {}, additions.voices?.[id] ?? {})]),
    ),
    hints: [additions.hints ?? [], setting.hints ?? []].flat(),
  };
}
