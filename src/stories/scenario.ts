import * as z from 'zod';
import { idSchema } from '../engine/id.ts';
import { intentSchema } from '../engine/intent.ts';
import type { ItemKind } from '../engine/stage.ts';
import { verbSchema } from '../rules/actions.ts';
import { conditionSchema } from '../rules/conditions.ts';
import { effectSchema } from '../rules/effects.ts';
import { ITEM_KINDS } from '../rules/items/kinds.ts';
import { wantSchema } from '../rules/want-schema.ts';
import { buildShape, namedShape } from './character.ts';
import { casebookSchema } from './mystery/casebook.ts';
import { notebookSchema } from './verse/notebook.ts';

/** Those in a night who are not players. */
export const MOST_CHARACTERS = 12;

const when = conditionSchema.optional();
const effects = z.array(effectSchema).default([]);

/** The places, props and callings that several scenarios share. */
export const settingSchema = z.strictObject({
  places: z.record(
    idSchema,
    z.strictObject({
      ...namedShape,
      room: idSchema.optional(),
      within: z.enum(['at', 'in']).default('in'),
      features: z.array(z.enum(['dark', 'exit', 'wall'])).default([]),
    }),
  ),
  items: z.record(
    idSchema,
    z.strictObject({ ...namedShape, kind: z.enum(Object.keys(ITEM_KINDS) as ItemKind[]) }),
  ),
  callings: z.record(idSchema, z.strictObject({ ...buildShape, name: z.string(), description: z.string() })),
  setup: effects,
  prize: idSchema.optional(),
  words: z.record(z.string(), z.array(z.string())).optional(),
});

export type Setting = z.infer<typeof settingSchema>;

const goalSchema = z.strictObject({
  goal: z.string(),
  briefing: z.string().optional().describe('What the player is told as the night opens.'),
  wins: conditionSchema,
  wants: z
    .array(wantSchema)
    .optional()
    .describe('What a bot in this seat pursues, and what the menu takes to matter.'),
});
export type Goal = z.infer<typeof goalSchema>;

const moveSchema = intentSchema.extend({ verb: verbSchema });

const passageSchema = z.strictObject({ when, text: z.string() });

const stepSchema = z.strictObject({
  title: z.string(),
  effects,
  passages: z.array(passageSchema).min(1).describe('Every passage whose condition holds is told.'),
  choices: z.array(z.strictObject({ when, label: z.string(), do: moveSchema })).min(2),
  cues: z
    .array(z.strictObject({ when, who: idSchema, do: moveSchema }))
    .default([])
    .describe('Each agent plays the first of its cues whose condition holds, once the player has chosen.'),
});
export type ScriptStep = z.infer<typeof stepSchema>;

export const scenarioFileSchema = z.strictObject({
  format: z.literal(1),
  title: z.string(),
  blurb: z.string(),
  story: z.enum(['heist', 'mystery', 'verse']),
  setting: idSchema,
  rounds: z.int().min(1).max(1000),
  opensAt: z
    .string()
    .regex(/^(1[2-9]|2[0-3]):[0-5]\d$/, 'write a time after noon, such as "20:00"')
    .default('20:00'),
  minutesPerRound: z.int().min(1).default(10),
  withheld: z.array(verbSchema).default([]),
  opening: z.string().optional(),
  playersStart: idSchema,
  cast: z
    .record(idSchema, z.strictObject({ at: idSchema, late: z.boolean().default(false) }))
    .describe('`late` members wait for an `enter` effect.'),
  roles: z
    .record(idSchema, z.strictObject({ who: idSchema, temperature: z.number().min(0).max(2).optional() }))
    .optional()
    .describe('Who of the cast plays each role that the story has. A role with a goal can be played.'),
  callings: settingSchema.shape.callings.optional().describe("Besides the setting's."),
  watchAs: idSchema.optional().describe('The part from which it is watched.'),
  mystery: casebookSchema.optional(),
  verse: notebookSchema.optional(),
  goals: z
    .record(idSchema, goalSchema)
    .describe('By calling, by role, by the id of a playable character, or under `anyone`.'),
  setup: effects,
  /** The seed picks one option from each list, and marks its id. `truth` is told when the night is over. */
  deals: z
    .record(
      idSchema,
      z.array(
        z.strictObject({
          id: idSchema,
          truth: z.string().optional(),
          unlessPlaying: z.array(idSchema).default([]),
          effects,
        }),
      ),
    )
    .default({}),
  beats: z
    .array(z.strictObject({ when: conditionSchema, effects }))
    .default([])
    .describe('Each fires once, at the end of the first round in which its condition holds.'),
  steps: z.array(stepSchema).optional().describe('Present in a scripted story: one step for each round.'),
  endings: z
    .array(z.strictObject({ id: idSchema, title: z.string(), when, text: z.string() }))
    .min(1)
    .describe('The first whose condition holds is the ending, so the last should have none.'),
});

export type ScenarioFile = z.infer<typeof scenarioFileSchema>;
export type Scenario = Omit<ScenarioFile, 'setting' | 'story'> & {
  id: string;
  setting: Setting;
  story: ScenarioFile['story'] | 'trial';
};
export type Ending = Scenario['endings'][number];

export const ANYONE = 'anyone';

export function goalFor(scenario: Scenario, part: string): Goal | undefined {
  return scenario.goals[part] ?? (scenario.setting.callings[part] && scenario.goals[ANYONE]);
}

/** The callings, roles and characters that a player may be. The first is the usual one. */
export function playableParts({ goals, setting }: Scenario): string[] {
  return [
    ...new Set(
      Object.keys(goals).flatMap((part) => (part === ANYONE ? Object.keys(setting.callings) : part)),
    ),
  ];
}
