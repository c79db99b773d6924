import * as z from 'zod';
import type { ConditionRules, ValuesOf } from '../../engine/conditions.ts';
import type { EffectRules } from '../../engine/effects.ts';
import { idSchema } from '../../engine/id.ts';
import { ROOM, record } from '../../engine/perception.ts';
import { faceIn } from '../../engine/view.ts';
import { is, isPresent, personOf, placeOf } from '../../engine/world.ts';
import { darken, divert } from './notice.ts';

export const stealthEffectShape = {
  distract: z
    .strictObject({ who: idSchema })
    .describe('They look away for two rounds, and are on their guard afterwards.'),
  become: z
    .strictObject({
      who: idSchema,
      state: z.enum(['drowsy', 'merry', 'wary', 'hidden']),
      rounds: z.int().min(1),
    })
    .describe('For this round and so many more.'),
  darken: z.strictObject({
    at: idSchema.describe('A place, or anybody who is in one.'),
    rounds: z.int().min(1),
  }),
  follow: z
    .strictObject({ who: idSchema, target: idSchema, rounds: z.int().min(1) })
    .describe('They keep an eye on the target, and go where the target goes.'),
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
  distract(change, world, { who }) {
    const person = personOf(world, who(change.who));
    if (!is(person, 'hidden', world.round)) divert(world, person);
  },
  become({ state, rounds, ...change }, world, { who }) {
    const { conditions } = personOf(world, who(change.who));
    conditions[state] = Math.max(conditions[state] ?? 0, world.round + rounds);
  },
  darken({ at, rounds }, world, { who }) {
    const place = placeOf(world, who(at));
    if (place) darken(world, place, rounds);
  },
  follow({ target, rounds, ...change }, world, { who }) {
    personOf(world, who(change.who)).watching = {
      target: who(target),
      until: world.round + rounds,
      openly: false,
      follows: true,
    };
  },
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
