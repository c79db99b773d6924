import * as z from 'zod';
import { idSchema } from '../../engine/id.ts';

const texts = z.array(z.string()).min(1);

function threeOf<Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  return z
    .record(idSchema, value)
    .refine((table) => Object.keys(table).length === 3, 'there must be exactly three. Add or take out some');
}

const optionSchema = z.strictObject({
  name: z.string(),
  aliases: z.array(z.string()).default([]),
  found: z.string().describe('What is found, to show that it was this.'),
  cleared: z.string().describe('What is found, to show that it was not.'),
  heard: z.string().describe('What a witness says, to show that it was this.'),
  only: z.string().describe('What a witness says, to show that this fits nobody but {suspect}.'),
  never: z.string().describe('What a witness says, to show that this does not fit {suspect}.'),
});

/** The words from which a mystery is dealt. The suspects are its witnesses too. */
export const casebookSchema = z.strictObject({
  suspects: threeOf(
    z.strictObject({
      alibis: texts.describe('What another witness says, to clear {suspect}.'),
      traces: texts.describe('What is found, to clear them.'),
      herrings: z.array(z.strictObject({ found: z.string(), explained: z.string() })).min(1),
      fib: z.string().describe('Why they lied, if they did.'),
    }),
  ),
  cases: z
    .array(
      z.strictObject({
        theme: idSchema.describe('The case is told when a saying on this theme is drawn.'),
        title: z.string(),
        tale: z.string(),
        deed: z.string(),
        means: threeOf(optionSchema),
        motives: threeOf(optionSchema),
      }),
    )
    .min(1),
});
export type Casebook = z.infer<typeof casebookSchema>;
export type Case = Casebook['cases'][number];
