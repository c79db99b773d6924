import * as z from 'zod';
import type { Belief } from '../../engine/beliefs.ts';
import { ANYONE, type ConditionRules, PLAYER, type Scope, type ValuesOf } from '../../engine/conditions.ts';
import type { EffectRules } from '../../engine/effects.ts';
import { type Act, NARRATOR } from '../../engine/events.ts';
import { type Id, idSchema } from '../../engine/id.ts';
import { pleaKindSchema } from '../../engine/intent.ts';
import { HOUSE, only, record } from '../../engine/perception.ts';
import type { View } from '../../engine/view.ts';
import { inRoom } from '../../engine/world.ts';
import { verbSchema } from '../actions.ts';
import { marksSetBy, ownMark, setMark } from './marks.ts';

export const storyConditionShape = {
  round: z.int().min(1),
  marked: idSchema,
  did: z.strictObject({
    who: idSchema.describe('A person, or `anyone`.'),
    verb: verbSchema.optional(),
    action: idSchema.optional().describe('A declared action, in place of a verb.'),
    target: idSchema.optional(),
    item: idSchema.optional().describe('The thing that it was done with, or to.'),
    on: idSchema.optional(),
    plea: pleaKindSchema.optional(),
    success: z.boolean().optional(),
  }),
};

type StoryConditions = ValuesOf<typeof storyConditionShape>;

declare module '../../engine/conditions.ts' {
  interface Conditions extends StoryConditions {}
}

function isAny(who: Scope['who'], wanted: Id | undefined, one: Id | undefined, other?: Id): boolean {
  if (wanted === undefined) return true;
  const meant = who(wanted);
  return meant === one || meant === other;
}

function fits(
  deed: StoryConditions['did'],
  { actor, intent, success }: Omit<Act, 'round'>,
  { who }: Scope,
): boolean {
  return (
    isAny(who, deed.action, intent.action) &&
    isAny(who, deed.verb, intent.verb) &&
    isAny(who, deed.who, actor, ANYONE) &&
    isAny(who, deed.target, intent.target) &&
    isAny(who, deed.item, intent.item, intent.target) &&
    isAny(who, deed.on, intent.on) &&
    isAny(who, deed.plea, intent.plea?.kind) &&
    (deed.success ?? success) === success
  );
}

/** A mark that was not seen to be set may be inferred, from hearing of a deed that would have set it. */
function seemsMarked(mark: string, { self, stage }: View): boolean | undefined {
  const setsIt = ({ claim }: Belief): boolean =>
    claim.kind === 'did' && !claim.tried && marksSetBy(stage, claim.action).includes(mark);
  return self.marks[mark] ?? (self.beliefs.some(setsIt) || undefined);
}

function seemsDone(deed: StoryConditions['did'], { self }: View, scope: Scope): boolean | undefined {
  const known = [
    ...self.done.map((act) => ({ ...act, actor: self.id })),
    ...self.beliefs.flatMap(({ claim }) =>
      claim.kind === 'did'
        ? {
            actor: claim.who,
            intent: { verb: 'act', action: claim.action, target: claim.target } as const,
            success: !claim.tried,
          }
        : [],
    ),
  ];
  return known.some((act) => fits(deed, act, scope)) || (scope.who(deed.who) === self.id ? false : undefined);
}

export const STORY_CONDITIONS: ConditionRules<StoryConditions> = {
  round: { holds: (round, world) => world.round >= round, seems: (round, view) => view.round >= round },
  marked: {
    holds: (mark, { marks }, { who }) => marks.includes(mark) || marks.includes(ownMark(who(PLAYER), mark)),
    seems: seemsMarked,
  },
  did: {
    holds: (deed, world, scope) => world.chronicle.some((act) => fits(deed, act, scope)),
    seems: seemsDone,
  },
};

export const storyEffectShape = {
  narrate: z
    .strictObject({ text: z.string(), at: idSchema.optional() })
    .describe('Told to the room that is named, or to whoever saw the action, or else to all.'),
  mark: idSchema,
  unmark: idSchema,
  end: z.boolean().describe('Ends the night with this round.'),
};

type StoryEffects = ValuesOf<typeof storyEffectShape>;

declare module '../../engine/effects.ts' {
  interface Effects extends StoryEffects {}
}

export const STORY_EFFECTS: EffectRules<StoryEffects> = {
  narrate({ text, at }, world, { roles, witnesses }) {
    const hearers = at ? inRoom(world, at).map(({ id }) => id) : witnesses;
    record(world, { kind: 'narrated', actor: NARRATOR, text, roles }, hearers ? only(...hearers) : HOUSE);
  },
  mark: (mark, world, scope) => setMark(world, mark, true, scope),
  unmark: (mark, world, scope) => setMark(world, mark, false, scope),
  end(isEnd, world) {
    world.isCutShort ||= isEnd;
  },
};
