import * as z from 'zod';
import { idSchema } from '../engine/id.ts';
import { intentSchema, VERB_IDS } from '../engine/intent.ts';
import { ITEM_KINDS } from '../engine/stage.ts';
import { wantSchema } from '../engine/wants.ts';
import { buildShape, namedShape } from './character.ts';
import { conditionSchema } from './condition.ts';
import { effectSchema } from './effect.ts';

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
  items: z.record(idSchema, z.strictObject({ ...namedShape, kind: z.enum(ITEM_KINDS) })),
  callings: z.record(idSchema, z.strictObject({ ...buildShape, name: z.string(), description: z.string() })),
  setup: effects,
});
export type Setting = z.infer<typeof settingSchema>;

const goalSchema = z.strictObject({
  goal: z.string(),
  /** What the player is told as the night opens. */
  briefing: z.string().optional(),
  wins: conditionSchema,
  /** What a bot in this seat pursues, and what the menu takes to matter. */
  wants: z.array(wantSchema).optional(),
});
export type Goal = z.infer<typeof goalSchema>;

const passageSchema = z.strictObject({ when, text: z.string() });

const stepSchema = z.strictObject({
  title: z.string(),
  effects,
  /** Every passage whose condition holds is told. */
  passages: z.array(passageSchema).min(1),
  choices: z.array(z.strictObject({ when, label: z.string(), do: intentSchema })).min(2),
  /** Each agent plays the first of its cues whose condition holds, once the player has chosen. */
  cues: z.array(z.strictObject({ when, who: idSchema, do: intentSchema })).default([]),
});
export type ScriptStep = z.infer<typeof stepSchema>;

export const scenarioFileSchema = z.strictObject({
  format: z.literal(1),
  title: z.string(),
  blurb: z.string(),
  story: z.enum(['heist']),
  setting: idSchema,
  rounds: z.int().min(1).max(1000),
  opensAt: z
    .string()
    .regex(/^(1[2-9]|2[0-3]):[0-5]\d$/, 'write a time after noon, such as "20:00"')
    .default('20:00'),
  minutesPerRound: z.int().min(1).default(10),
  withheld: z.array(z.enum(VERB_IDS)).default([]),
  opening: z.string().optional(),
  playersStart: idSchema,
  /** `late` members wait for an `enter` effect. */
  cast: z.record(idSchema, z.strictObject({ at: idSchema, late: z.boolean().default(false) })),
  /** By calling, by the id of a playable character, or under `anyone`. */
  goals: z.record(idSchema, goalSchema),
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
  /** Each fires once, at the end of the first round in which its condition holds. */
  beats: z.array(z.strictObject({ when: conditionSchema, effects })).default([]),
  /** Present in a scripted story: one step for each round. */
  steps: z.array(stepSchema).optional(),
  /** The first whose condition holds is the ending, so the last should have none. */
  endings: z.array(z.strictObject({ id: idSchema, title: z.string(), when, text: z.string() })).min(1),
});

export type Scenario = Omit<z.infer<typeof scenarioFileSchema>, 'setting'> & { id: string; setting: Setting };
export type Ending = Scenario['endings'][number];

const ANYONE = 'anyone';

export function goalFor(scenario: Scenario, part: string): Goal | undefined {
  return scenario.goals[part] ?? (scenario.setting.callings[part] && scenario.goals[ANYONE]);
}

/** The callings and characters that a player may be. */
export function playableParts(scenario: Scenario): string[] {
  return [...Object.keys(scenario.setting.callings), ...Object.keys(scenario.cast)].filter((part) =>
    goalFor(scenario, part),
  );
}
