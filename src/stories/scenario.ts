import * as z from 'zod';
import { ANYONE } from '../engine/conditions.ts';
import { idSchema } from '../engine/id.ts';
import { intentSchema } from '../engine/intent.ts';
import { verbSchema } from '../rules/actions.ts';
import { conditionSchema } from '../rules/conditions.ts';
import { effectSchema } from '../rules/effects.ts';
import { turnSchema } from '../rules/turns/schema.ts';
import { wantSchema } from '../rules/want-schema.ts';
import { casebookSchema } from './mystery/casebook.ts';
import { type Setting, settingShape } from './setting.ts';
import { notebookSchema } from './verse/notebook.ts';

/** Those in a night who are not players. */
export const MOST_CHARACTERS = 12;

const when = conditionSchema.optional();
const effects = z.array(effectSchema).default([]);

const goalSchema = z.strictObject({
  goal: z.string(),
  briefing: z.string().optional().describe('What the player is told as the night opens.'),
  wins: conditionSchema,
  lines: z
    .array(z.strictObject({ text: z.string().min(1).max(60), when: conditionSchema }))
    .optional()
    .describe('The goal as a checklist. Together, they should come to `wins`.'),
  wants: z
    .array(wantSchema)
    .optional()
    .describe(
      'What a bot in this seat pursues, and what the menu takes to matter. By default, it plans towards `wins`.',
    ),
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
  blurb: z.string().describe('A line for the title screen.'),
  story: z
    .enum(['open', 'heist', 'mystery', 'verse'])
    .default('open')
    .describe('`heist` is the same as `open`.'),
  setting: idSchema.optional().describe('With none, the scenario has places and callings of its own.'),
  without: z
    .array(idSchema)
    .optional()
    .describe("Items of the setting's that this story does not have. Nobody speaks of them."),
  unspoken: z
    .array(z.string().min(1))
    .optional()
    .describe('Words, such as "rain", that rule out a line of the setting\'s or of a character\'s own.'),
  ...settingShape,
  rounds: z.int().min(1).max(1000),

  withheld: z.array(verbSchema).default([]).describe('Verbs that nobody may use.'),
  opening: z.string().optional().describe('The first words of the night.'),
  playersStart: idSchema.describe('The place where players begin.'),
  cast: z
    .record(idSchema, z.strictObject({ at: idSchema, late: z.boolean().default(false) }))
    .describe('`late` members wait for an `enter` effect.'),
  roles: z
    .record(idSchema, z.strictObject({ who: idSchema, temperature: z.number().min(0).max(2).optional() }))
    .optional()
    .describe('Who of the cast plays each role that the story has. A role with a goal can be played.'),

  watchAs: idSchema.optional().describe('The part from which it is watched.'),
  mystery: casebookSchema.optional(),
  verse: notebookSchema.optional(),
  goals: z
    .record(idSchema, goalSchema)
    .describe('By calling, by role, by the id of a playable character, or under `anyone`.'),
  setup: effects.describe('What is done before the night begins.'),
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
    .default({})
    .describe(
      'The seed picks one option from each list, and marks its id. `truth` is told when the night is over.',
    ),
  beats: z
    .array(z.strictObject({ when: conditionSchema, effects }))
    .default([])
    .describe('Each fires once, at the end of the first round in which its condition holds.'),
  turn: turnSchema.optional().describe('Something arrives in mid-evening, and forces a choice.'),
  hearing: z
    .strictObject({ turns: z.int().min(1).max(6).default(3) })
    .optional()
    .describe("The judge's hearing is played, after the last round."),
  steps: z.array(stepSchema).optional().describe('Present in a scripted story: one step for each round.'),
  endings: z
    .array(z.strictObject({ id: idSchema, title: z.string(), when, text: z.string() }))
    .min(1)
    .describe('The first whose condition holds is the ending, so the last should have none.'),
});

export type ScenarioFile = z.infer<typeof scenarioFileSchema>;
export type Scenario = Omit<ScenarioFile, 'setting' | 'story' | keyof typeof settingShape> & {
  id: string;
  /** The folder in which its own characters are looked for first. */
  pack?: string;
  opensAt: string;
  minutesPerRound: number;
  setting: Setting;
  story: ScenarioFile['story'] | 'trial' | 'morning';
};
export type Ending = Scenario['endings'][number];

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
