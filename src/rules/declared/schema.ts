import * as z from 'zod';
import type { DeclaredAction, DeclaredFact } from '../../engine/declared.ts';
import { idSchema, idsSchema } from '../../engine/id.ts';
import { SKILLS } from '../../engine/skills.ts';
import { conditionSchema } from '../conditions.ts';
import { effectSchema } from '../effects.ts';

const template = z.string().min(1).max(400);
const effects = z.array(effectSchema).default([]);

export const declaredActionSchema = z.strictObject({
  label: z
    .string()
    .min(1)
    .max(80)
    .describe('An order, beginning with its verb, such as "Cut the rope". It may hold {target}.'),
  examples: z
    .array(z.string().min(1).max(200))
    .default([])
    .describe('Other ways in which a player might put it.'),
  target: z
    .enum(['person', 'item', 'place'])
    .optional()
    .describe('What it is done to, if the player is to choose.'),
  by: z
    .array(idSchema)
    .optional()
    .describe('The characters and callings who may do it. By default, anybody.'),
  needs: conditionSchema
    .optional()
    .describe('It may name `actor` and `target`. It is on offer when the actor believes that it holds.'),
  lacking: template.optional().describe('What a player is told when it cannot be done.'),
  once: z.boolean().default(false).describe('Whether it can be managed only once, by anybody.'),
  retry: z.int().min(1).default(2).describe('After how many rounds a failure may be tried again.'),
  pastime: z.boolean().optional().describe('It is too everyday a thing to be gossiped about, or suggested.'),
  spoken: z
    .boolean()
    .optional()
    .describe('It can be done in words alone, as a challenge or an invitation is.'),
  group: z.string().min(1).max(24).optional().describe('The heading under which the menu lists it.'),
  stake: z
    .int()
    .min(1)
    .optional()
    .describe('The most that a player may name, in place of the sums that its effects pay.'),
  check: z
    .strictObject({
      skill: z.enum(SKILLS),
      dc: z.int().min(0).max(40),
      furtive: z
        .boolean()
        .default(false)
        .describe('It must beat the sharpest eye too, and only those whom it does not beat see it.'),
      wear: z
        .int()
        .min(1)
        .max(20)
        .optional()
        .describe('How much harder it gets for each time that the actor has seen it tried.'),
      against: z.enum(SKILLS).optional().describe("The target's skill, which is rolled against it."),
    })
    .optional(),
  deed: z.strictObject({
    text: template.describe(
      'How it is told, such as "{actor} [cut] the rope". Gossip puts it into the past.',
    ),
    failed: template.optional().describe('How a failure is told.'),
    past: template.optional().describe('For gossip, where the text will not do.'),
    crime: z.enum(['petty', 'grave']).optional(),
    loud: z.boolean().default(false).describe('Whether it is noticed in every room.'),
  }),
  success: effects,
  failure: effects,
}) satisfies z.ZodType<DeclaredAction>;

export const declaredFactSchema = z.strictObject({
  name: z.string().min(1).max(40).describe('A word or two by which it can be typed.'),
  text: template.describe('A clause, to follow "You learn that".'),
  about: idsSchema.describe('It is told to somebody who asks about these.'),
  guarded: z
    .int()
    .min(0)
    .max(5)
    .default(0)
    .describe('How much trust it takes to be told it. A drink counts for one, and a gossip starts at two.'),
  knownTo: idsSchema,
  clues: idsSchema.describe('The items from which it can be learnt.'),
}) satisfies z.ZodType<DeclaredFact>;
