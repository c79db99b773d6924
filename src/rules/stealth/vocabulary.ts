import * as z from 'zod';
import type { ConditionRules, ValuesOf } from '../../engine/conditions.ts';
import type { EffectRules } from '../../engine/effects.ts';
import { idSchema } from '../../engine/id.ts';
import { ROOM, record } from '../../engine/perception.ts';
import { faceIn } from '../../engine/view.ts';
import { is, isPresent, personOf } from '../../engine/world.ts';

export const stealthEffectShape = {
  alert: z
    .strictObject({ who: idSchema, until: z.int().min(1) })
    .describe('Puts somebody on their guard until the end of a round.'),
  senseless: z
    .strictObject({ who: idSchema, rounds: z.int().min(1) })
    .describe('They see nothing and do nothing, for this round and so many more.'),
};

type StealthEffects = ValuesOf<typeof stealthEffectShape>;

declare module '../../engine/effects.ts' {
  interface Effects extends StealthEffects {}
}

export const STEALTH_EFFECTS: EffectRules<StealthEffects> = {
  alert(change, world, { who }) {
    personOf(world, who(change.who)).conditions.wary = change.until;
  },
  senseless(change, world, { who }) {
    const person = personOf(world, who(change.who));
    if (isPresent(person)) record(world, { kind: 'fell', actor: person.id }, ROOM);
    person.conditions.senseless = world.round + change.rounds;
    person.watching = undefined;
  },
};

export const stealthConditionShape = { senseless: idSchema };

type StealthConditions = ValuesOf<typeof stealthConditionShape>;

declare module '../../engine/conditions.ts' {
  interface Conditions extends StealthConditions {}
}

export const STEALTH_CONDITIONS: ConditionRules<StealthConditions> = {
  senseless: {
    holds: (id, world, { who }) => is(personOf(world, who(id)), 'senseless', world.round),
    seems: (id, view, { who }) =>
      who(id) === view.self.id
        ? is(view.self, 'senseless', view.round)
        : faceIn(view, who(id))?.conditions.includes('senseless'),
  },
};
