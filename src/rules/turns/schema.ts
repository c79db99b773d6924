import { z } from 'zod';
import { idSchema } from '../../engine/id.ts';
import { SKILLS } from '../../engine/skills.ts';
import { conditionSchema } from '../conditions.ts';
import { effectSchema } from '../effects.ts';

const template = z.string().min(1).max(600);
const effects = z.array(effectSchema).default([]);

const optionSchema = z.strictObject({
  id: idSchema,
  label: z.string().min(1).max(60).describe('An order, beginning with its verb.'),
  examples: z.array(z.string().min(1).max(200)).default([]),
  needs: conditionSchema.optional(),
  check: z.strictObject({ skill: z.enum(SKILLS), dc: z.int().min(0).max(40) }).optional(),
  suits: z.array(idSchema).default([]).describe('The parts whose bot would choose it.'),
  text: template,
  failed: template.optional(),
  success: effects,
  failure: effects,
});
export type TurnOption = z.infer<typeof optionSchema>;

const cardSchema = z.strictObject({
  id: idSchema,
  when: conditionSchema.optional(),
  urgent: z.boolean().default(false).describe('Whether, when it fits, it is dealt before any that is not.'),
  text: template,
  names: z
    .array(z.string().min(1).max(40))
    .default([])
    .describe('Words for whoever or whatever has arrived.'),
  effects,
  lapsed: template
    .optional()
    .describe('Told in place of the default, if `when` has stopped holding by then.'),
  options: z.array(optionSchema).min(1),
  otherwise: optionSchema
    .pick({ label: true, text: true, success: true })
    .describe('What comes of waiting, or of doing anything else.'),
});
export type TurnCard = z.infer<typeof cardSchema>;

export const turnSchema = z.strictObject({
  round: z.int().min(1).describe('A card is dealt as this round ends.'),
  cards: z.array(cardSchema).min(1),
});
