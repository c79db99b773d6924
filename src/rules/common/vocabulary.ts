import * as z from 'zod';
import { type ConditionRules, PLAYER, type ValuesOf } from '../../engine/conditions.ts';
import type { EffectRules } from '../../engine/effects.ts';
import { NARRATOR } from '../../engine/events.ts';
import { type Id, idSchema } from '../../engine/id.ts';
import { pleaKindSchema } from '../../engine/intent.ts';
import { HOUSE, only, record } from '../../engine/perception.ts';
import { inRoom } from '../../engine/world.ts';
import { verbSchema } from '../actions.ts';

/** A mark that holds for one of several players. */
export function ownMark(player: Id, mark: string): string {
  return `${player}: ${mark}`;
}

export const storyConditionShape = {
  round: z.int().min(1),
  marked: idSchema,
  did: z.strictObject({
    who: idSchema,
    verb: verbSchema,
    target: idSchema.optional(),
    plea: pleaKindSchema.optional(),
    success: z.boolean().optional(),
  }),
};

type StoryConditions = ValuesOf<typeof storyConditionShape>;

declare module '../../engine/conditions.ts' {
  interface Conditions extends StoryConditions {}
}

export const STORY_CONDITIONS: ConditionRules<StoryConditions> = {
  round: { holds: (round, world) => world.round >= round, seems: (round, view) => view.round >= round },
  marked: {
    holds: (mark, { marks }, { roles }) =>
      marks.includes(mark) || marks.includes(ownMark(roles.player ?? PLAYER, mark)),
    seems: () => undefined,
  },
  did: {
    holds: (fact, world, { who }) =>
      world.chronicle.some(
        ({ actor, intent, success }) =>
          actor === who(fact.who) &&
          intent.verb === fact.verb &&
          (fact.target === undefined || intent.target === who(fact.target)) &&
          (fact.plea === undefined || intent.plea?.kind === fact.plea) &&
          (fact.success ?? success) === success,
      ),
    seems: () => undefined,
  },
};

export const storyEffectShape = {
  narrate: z.strictObject({ text: z.string(), at: idSchema.optional() }),
  mark: idSchema,
};

type StoryEffects = ValuesOf<typeof storyEffectShape>;

declare module '../../engine/effects.ts' {
  interface Effects extends StoryEffects {}
}

export const STORY_EFFECTS: EffectRules<StoryEffects> = {
  narrate({ text, at }, world) {
    const reach = at ? only(...inRoom(world, at).map(({ id }) => id)) : HOUSE;
    record(world, { kind: 'narrated', actor: NARRATOR, text }, reach);
  },
  mark: (mark, world) => void world.marks.push(mark),
};
