import { z } from 'zod';
import { leadSchema } from '../engine/acquaintance.ts';
import { idSchema } from '../engine/id.ts';

const lineSchema = z.string().min(1).max(400);

const answerSchema = z.strictObject({
  trust: z.int().min(0).max(3).default(0).describe('How much trust it takes to be told it.'),
  text: lineSchema,
  leads: z.array(idSchema).default([]).describe('Topics that it brings up, which then appear in the menu.'),
});

const topicSchema = z.strictObject({
  id: idSchema,
  name: leadSchema.shape.name.describe('What follows "Ask her about", such as "{who.their} childhood".'),
  asks: z.array(z.string().min(1)).min(1).describe('Ways in which a player may ask.'),
  keys: z.array(z.string().min(1)).default([]).describe('Words that all but settle that this is the topic.'),
  secret: z
    .enum(['need', 'twist', 'shame', 'fear'])
    .optional()
    .describe('If they would tell that secret, it is the answer.'),
  answers: z.array(answerSchema).min(1).describe('Each asking gives the next that trust allows.'),
  dodge: lineSchema.optional().describe('Said while the next answer is still shut.'),
});
export type Topic = z.infer<typeof topicSchema>;

export const lifeSchema = z.strictObject({
  format: z.literal(1),
  biography: z.string().max(3000).optional().describe('What a capable model is told of their past.'),
  topics: z.array(topicSchema).max(200).default([]),
  cutIns: z
    .record(z.string(), lineSchema)
    .default({})
    .describe('What they say on hearing somebody else answer on a topic, by "who.topic".'),
});
export type Life = z.infer<typeof lifeSchema>;
