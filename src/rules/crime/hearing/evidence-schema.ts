import { z } from 'zod';
import { idSchema } from '../../../engine/id.ts';
export const evidenceSchema = z.strictObject({
  text: z.string().min(1).max(200).describe('What the judge makes of it, as a clause.'),
  weight: z.int().min(1).max(8).default(3),
  against: idSchema
    .optional()
    .describe('Whom it points to. With none of these three, it tells against whoever it is found on.'),
  discredits: idSchema.optional().describe('Whose testimony it strikes out.'),
  excuses: z.boolean().optional().describe('Whether it lightens every case.'),
});

declare module '../../../engine/stage.ts' {
  interface Item {
    evidence?: z.infer<typeof evidenceSchema>;
  }
  interface Stage {
    hasHearing?: boolean;
  }
}
