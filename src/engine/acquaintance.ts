import { z } from 'zod';
import { idSchema } from './id.ts';
// What people learn of each other by talking, besides claims.

export const ENQUIRIES = ['business', 'trade', 'origin', 'name'] as const;
export type Enquiry = (typeof ENQUIRIES)[number];
export const LONGEST_ACCOUNT = 60;
export const LONGEST_NOTE = 160;
export const MOST_LEADS = 8;

/** Something that a stranger gives out about themselves, in their own words. */
export const accountSchema = z.strictObject({
  about: z.enum(ENQUIRIES),
  answer: z.string().min(1).max(LONGEST_ACCOUNT),
});
export type Account = z.infer<typeof accountSchema>;

/** A topic of somebody's life that has come up, and can be asked after. */
export const leadSchema = z.strictObject({ id: idSchema, name: z.string().min(1).max(80) });
export type Lead = z.infer<typeof leadSchema>;
