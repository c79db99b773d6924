import { z } from 'zod';
import { idSchema, idsSchema } from '../../engine/id.ts';
import { SKILLS } from '../../engine/skills.ts';
import { conditionSchema } from '../../rules/conditions.ts';
import { declaredActionSchema } from '../../rules/declared/schema.ts';
import { effectSchema } from '../../rules/effects.ts';
import { wantSchema } from '../../rules/want-schema.ts';

// What a week's file holds. Its conditions may test the town's marks, and `fuse-ID` for each fuse that is burning.

const text = z.string().min(1).max(600);
const when = conditionSchema.optional();
const label = z.string().min(1).max(60);

const fuseSchema = z.strictObject({
  who: idSchema,
  name: label.describe('What they are called on a night when they are not there.'),
  seeded: z.boolean().default(false).describe('Whether it may be burning when the week begins.'),
  deals: idsSchema.describe(
    'Options that are dealt to any night that has them, while it burns, and to none once it is out.',
  ),
  settles: z
    .record(idSchema, z.record(idSchema, text))
    .default({})
    .describe('Once it is out, a new answer for each topic that it outdates, by character.'),
  lead: text.describe('Where to ask, while its cause is unknown.'),
  why: text,
  remedy: text.describe('What is left to try, when no night has an aim for it.'),
});

/** Something that happens at most once in a week. Its id becomes one of the town's marks. */
const consequenceShape = {
  id: idSchema,
  when,
  lights: idsSchema,
  cuts: idsSchema,
  uncovers: idsSchema,
  coins: z.int().default(0),
  trust: z.record(idSchema, z.int()).default({}).describe('In the player.'),
};

const outcomeSchema = z.strictObject({
  ...consequenceShape,
  news: text.describe('Told next morning.'),
  foreseen: text.optional().describe('For one that lights a fuse: how a vision puts it.'),
});

const sceneSchema = z.strictObject({
  ...consequenceShape,
  needsTrust: z.int().default(-3),
  secret: text.optional().describe('What it adds to the book.'),
  lines: z.array(z.strictObject({ say: text.optional(), tell: text.optional() })).min(1),
});

const linesBySpeaker = z.record(idSchema, z.array(text)).default({});

const memorySchema = z.strictObject({
  id: idSchema,
  on: idSchema.optional().describe('A scenario, or `morning`. By default, any.'),
  deed: z
    .record(z.string(), z.union([z.string(), z.boolean()]))
    .optional()
    .describe("Fields of a deed of the player's. It is known to those who saw it."),
  when: when.describe('With no deed, it is known to everybody who was there at the end.'),
  gist: text.describe('For a model, to follow the name of the player.'),
  slight: z.boolean().default(false).describe('It is brought up only when there is nothing better.'),
  trust: z.int().default(0).describe('What hearing of it does.'),
  mark: idSchema.optional().describe('Set once anybody knows.'),
  felt: linesBySpeaker.describe('Said by whoever it was done to. Lines may hold {when} and {teller}.'),
  saw: linesBySpeaker,
  heard: linesBySpeaker,
});

const topicSchema = z.strictObject({
  id: idSchema.describe("It takes the place of a character's own topic of that id."),
  name: label,
  asks: z.array(text).min(1),
  keys: z.array(label),
  days: z.tuple([z.int(), z.int()]).optional().describe('The first and the last on which it is spoken of.'),
  fuse: idSchema.optional().describe('It is spoken of only while this burns, and its cause is known.'),
  marked: idSchema.optional(),
  answers: linesBySpeaker,
});

const knackSchema = z.strictObject({
  label,
  text,
  charges: z.partialRecord(z.enum(['read_minds', 'see_future', 'change_future']), z.int()).default({}),
  proficient: z.array(z.enum(SKILLS)).default([]),
  action: declaredActionSchema.optional(),
  effects: z.array(effectSchema).default([]).describe('As each open night begins.'),
});

const daySchema = z.strictObject({
  name: label,
  morning: text,
  scenario: idSchema,
  opening: text.optional(),
  role: idSchema.optional().describe('The role that the player takes, whatever their calling.'),
  without: idsSchema,
  aims: z
    .array(
      z.strictObject({
        fuse: idSchema,
        text: label,
        chance: text.describe('How the vision offers it.'),
        that: conditionSchema,
        wants: z.array(wantSchema).optional(),
      }),
    )
    .default([])
    .describe('Added to the goal, when the fuse is burning and its cause is known.'),
  outcomes: z.array(outcomeSchema).default([]),
});

const passagesSchema = z.array(z.strictObject({ when, text })).min(1);

export const weekPlanSchema = z.strictObject({
  format: z.literal(1),
  title: label,
  blurb: text,
  goal: label,
  fire: z.strictObject({
    mark: idSchema.describe(
      'Set by the last night when the week is lost, with `MARK-by-ID` for whoever did it.',
    ),
    deal: idSchema.describe("The last night's deal, whose options are the fuses."),
    seeded: z.int().min(1),
  }),
  fuses: z.record(idSchema, fuseSchema),
  days: z.array(daySchema).min(1),
  outcomes: z.array(outcomeSchema).describe('Those that any night may have.'),
  gossip: z.strictObject({ who: idSchema, hearsFrom: idsSchema }),
  memories: z.array(memorySchema).describe('The most telling first.'),
  topics: z.array(topicSchema),
  reminders: linesBySpeaker.describe('Said by a creditor on a night when {sum} is due.'),
  knacks: z.record(idSchema, knackSchema),
  belongings: z.record(idSchema, z.strictObject({ label, text, coins: z.int().min(0) })),
  regulars: z.record(
    idSchema,
    z.strictObject({
      scenes: z.array(sceneSchema).describe('An hour with them is the first that is open and unseen.'),
      idle: z.array(text).min(1).describe('For an hour with no scene.'),
      epilogues: passagesSchema,
    }),
  ),
  callings: z.record(idSchema, passagesSchema),
  endings: z.array(z.strictObject({ id: idSchema, title: label, when, text })).min(1),
  morning: z.strictObject({
    at: idSchema,
    absent: z.array(label).describe('Words that nobody says in the morning.'),
    words: z.record(z.string(), z.array(z.string())),
    otherwise: z.strictObject({ label, texts: z.array(text).min(1) }),
  }),
  words: z.record(
    z.enum([
      'first',
      'again',
      'gaze',
      'burns',
      'stands',
      'moved',
      'unknown',
      'behind',
      'out',
      'lit',
      'hour',
      'choose',
      'owing',
      'due',
      'talked',
    ]),
    text,
  ),
});

export type WeekPlan = z.infer<typeof weekPlanSchema>;
export type Day = z.infer<typeof daySchema>;

export type Outcome = z.infer<typeof outcomeSchema>;
export type Scene = z.infer<typeof sceneSchema>;
export type MemoryPlan = z.infer<typeof memorySchema>;
export type Consequence = Pick<Outcome, keyof typeof consequenceShape>;

export function outcomesIn({ days, outcomes }: WeekPlan): Outcome[] {
  return [...days.flatMap((day) => day.outcomes), ...outcomes];
}

export function scenesIn({ regulars }: WeekPlan): Scene[] {
  return Object.values(regulars).flatMap(({ scenes }) => scenes);
}
