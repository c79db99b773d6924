import * as z from 'zod';
import { secretSchema } from '../engine/claims.ts';
import { type Id, idSchema } from '../engine/id.ts';
import { ABILITIES, SKILLS } from '../engine/skills.ts';
import { wantSchema } from '../engine/wants.ts';

export const namedShape = {
  name: z.string().min(1).max(60),
  aliases: z.array(z.string().min(1)).default([]),
  description: z.string().min(1).max(600),
};

/** What characters and callings have in common. */
export const buildShape = {
  level: z.int().min(1).max(20),
  abilities: z.record(z.enum(ABILITIES), z.int().min(1).max(30)),
  proficient: z.array(z.enum(SKILLS)).default([]),
  coins: z.int().min(0).default(10),
  carries: z.array(idSchema).default([]),
  charges: z
    .strictObject({ read_minds: z.int().min(0).default(0), see_future: z.int().min(0).default(0) })
    .prefault({}),
};

export const characterSheetSchema = z.strictObject({
  ...namedShape,
  ...buildShape,
  pronouns: z.enum(['he', 'she', 'they']).default('they'),
  role: z.enum(['host', 'judge']).optional(),
  fee: z.int().min(0).optional(),
  wants: z.array(wantSchema).default([]),
  /** The seed deals one of these. */
  secrets: z.array(secretSchema.pick({ name: true, text: true })).default([]),
  fear: z.string().optional(),
  price: z
    .strictObject({ text: z.string(), item: idSchema.optional(), coins: z.int().min(1).optional() })
    .optional(),
});
export type CharacterSheet = z.infer<typeof characterSheetSchema>;
export type Cast = Record<Id, CharacterSheet>;

/** What an agent's A2A card says of it. */
export const cardSchema = z.strictObject({
  name: z.string().min(1).max(60),
  description: z.string().min(1).max(600),
  port: z.int().min(1).max(65535),
  icon: z.string().min(1).max(2),
  colour: z.enum(['red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white']),
  skills: z.array(
    z.strictObject({
      id: idSchema,
      name: z.string(),
      description: z.string(),
      examples: z.array(z.string()).default([]),
    }),
  ),
});
export type Card = z.infer<typeof cardSchema>;

/** Lines by situation. `minds/situations.ts` says when each is called for. */
export const voiceSchema = z.record(z.string(), z.array(z.string().min(1).max(300)));
export type Voice = z.infer<typeof voiceSchema>;

export interface Persona {
  id: Id;
  card: Card;
  /** Who they are, as a model is told it. */
  prompt: string;
  voice: Voice;
}
