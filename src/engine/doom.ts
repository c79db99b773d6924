import { z } from 'zod';
import { idSchema } from './id.ts';
/** A sentence that fate can read: somebody, and a deed of theirs. */
export const doomSchema = z.discriminatedUnion('deed', [
  z.strictObject({ deed: z.enum(['steal', 'unlock']), subject: idSchema, item: idSchema }),
  z.strictObject({ deed: z.literal('give'), subject: idSchema, item: idSchema, to: idSchema }),
  z.strictObject({ deed: z.literal('move'), subject: idSchema, place: idSchema }),
  z.strictObject({ deed: z.enum(['attack', 'accuse', 'befriend']), subject: idSchema, to: idSchema }),
  z.strictObject({ deed: z.enum(['confess', 'drink']), subject: idSchema }),
  z.strictObject({
    deed: z.literal('act'),
    subject: idSchema,
    action: idSchema,
    target: idSchema.optional(),
  }),
]);
export type Doom = z.infer<typeof doomSchema>;
