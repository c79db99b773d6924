import * as z from 'zod';
import { secretSchema } from '../engine/claims.ts';
import { type Id, idSchema } from '../engine/id.ts';
import { ABILITIES, SKILLS } from '../engine/skills.ts';
import { ALL_SITUATIONS } from '../language/situations.ts';
import { ROLES } from '../rules/crime/roles.ts';
import { wantSchema } from '../rules/want-schema.ts';
import type { Life } from './life.ts';

export const namedShape = {
  name: z.string().min(1).max(60),
  aliases: z.array(z.string().min(1)).default([]),
  description: z.string().min(1).max(600),
};

/** What characters and callings have in common. */
export const buildShape = {
  level: z.int().min(1).max(20),
  abilities: z.record(z.enum(ABILITIES), z.int().min(1).max(30)),
  proficient: z.array(z.enum(SKILLS)).default([]).describe('The skills that get their proficiency bonus.'),
  coins: z.int().min(0).default(10),
  carries: z.array(idSchema).default([]).describe('The items that they begin with.'),
  charges: z
    .strictObject({ read_minds: z.int().min(0).default(0), see_future: z.int().min(0).default(0) })
    .prefault({})
    .describe('How often in a night they can use each power.'),
};

export const characterSheetSchema = z.strictObject({
  ...namedShape,
  ...buildShape,
  pronouns: z.enum(['he', 'she', 'they']).default('they'),
  role: z.enum(ROLES).optional().describe('The host serves the drinks, and the judge hears accusations.'),
  fee: z.int().min(0).optional().describe('What they charge to read a mind or the future.'),
  entrance: z.string().max(400).optional().describe('What they do on coming in, as a guest.'),
  wants: z.array(wantSchema).default([]).describe('What they are after.'),
  secrets: z
    .array(secretSchema.pick({ name: true, text: true }))
    .default([])
    .describe('The seed deals one of these.'),
  fear: z.string().optional().describe('What a threat can play on.'),
  price: z
    .strictObject({ text: z.string(), item: idSchema.optional(), coins: z.int().min(1).optional() })
    .optional()
    .describe('The thing, or the sum, that buys their goodwill.'),
});
export type CharacterSheet = z.infer<typeof characterSheetSchema>;
export type Cast = Record<Id, CharacterSheet>;

/** What an agent's A2A card says of it. */
export const cardSchema = z.strictObject({
  name: z.string().min(1).max(60),
  description: z.string().min(1).max(600),
  port: z.int().min(1).max(65535).describe('Where they are served, unless it is busy.'),
  icon: z.string().min(1).max(2).describe('The mark beside their name on the screen.'),
  colour: z.enum(['red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white']),
  skills: z.array(
    z.strictObject({
      id: idSchema,
      name: z.string(),
      description: z.string(),
      tags: z.array(z.string()).optional(),
      examples: z.array(z.string()).default([]),
    }),
  ),
  tools: z
    .array(z.string().min(1))
    .optional()
    .describe(
      'What their model may ask to use: ask_ID for another agent, a server or tool of the --mcp-config file, or * for all of that file.',
    ),
});
export type Card = z.infer<typeof cardSchema>;

const linesSchema = z.array(z.string().min(1).max(300));

/** Lines by situation. */
export type Voice = Record<string, string[]>;
export const voiceSchema = z
  .object(
    Object.fromEntries(
      Object.entries(ALL_SITUATIONS).map(([situation, when]) => [
        situation,
        linesSchema.optional().describe(when),
      ]),
    ),
  )
  .catchall(linesSchema)
  .meta({ propertyNames: { pattern: '^[^A-Z]+$' } }) as z.ZodType<Voice>;

const keysSchema = z.array(z.string().min(1));

export const loreSchema = z.strictObject({
  entries: z.array(
    z.strictObject({
      keys: keysSchema.default([]).describe('A model is told the text when one of these words comes up.'),
      also: keysSchema.optional().describe('One of these must come up as well.'),
      alsoAll: keysSchema.optional().describe('All of these must.'),
      unless: keysSchema.optional().describe('None of these may come up.'),
      unlessAll: keysSchema.optional().describe('These may not all come up together.'),
      withinWords: z.boolean().optional().describe('A key counts even as part of a longer word.'),
      says: z
        .string()
        .min(1)
        .optional()
        .describe('What they say of it with no model. By default, the start of the text.'),
      always: z.boolean().optional().describe('Told whatever comes up.'),
      exactCase: z.boolean().optional(),
      text: z.string().min(1),
    }),
  ),
});
export type Lore = z.infer<typeof loreSchema>['entries'];

export interface Persona {
  id: Id;
  card: Card;
  /** Who they are, as a model is told it. `{player}` stands for whoever they are talking to. */
  prompt: string;
  voice: Voice;
  lore?: Lore;
  life?: Life;
  /** What their role tonight calls for, where the player has set none. */
  temperature?: number;
}

/** All that the offline mind speaks from. */
export type Repertoire = Pick<Persona, 'voice' | 'life' | 'lore'>;

/** Later lines come first. */
export function mixedVoice(...voices: Voice[]): Voice {
  const voice: Voice = {};
  for (const [situation, lines] of voices.flatMap(Object.entries))
    voice[situation] = [...new Set([...lines, ...(voice[situation] ?? [])])];
  return voice;
}
