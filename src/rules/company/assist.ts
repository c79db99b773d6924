import { type Action, refuseUnlessInSight, theTarget } from '../../engine/action.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Check } from '../../engine/dice.ts';
import type { Event } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { only } from '../../engine/perception.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { personOf, type World } from '../../engine/world.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    assisted: { target: Id };
  }
}

declare module '../../engine/world.ts' {
  interface Person {
    /** The last round in which their next roll has another player's help. */
    helpedUntil?: number;
    /** Whether another player has chosen to help them, in a round that has yet to close. */
    expectsHelp?: boolean;
  }
}

export function withHelp(check: Check, { self, round }: View): Check {
  return self.expectsHelp || (self.helpedUntil ?? 0) >= round
    ? { ...check, advantage: [...check.advantage, 'helped'] }
    : check;
}

/** So that the odds which a player chooses by have the others' help in them. */
export function expectHelp(world: World, chosen: Intent[]): void {
  for (const person of Object.values(world.people))
    person.expectsHelp =
      chosen.some(({ verb, target }) => verb === 'assist' && target === person.id) || undefined;
}

/** Help is good for one roll. */
export function spendHelp(world: World, events: Event[]): void {
  for (const { roll } of events) if (roll) personOf(world, roll.actor).helpedUntil = undefined;
}

/** Gives another player advantage on their next roll, in this round or the next. */
export const assist: Action<'assisted'> = {
  cost: 'round',
  quiet: true,
  // Even a distraction can be helped.
  precedence: () => 2,
  offers: ({ stage, others }) =>
    stage.shared ? others.map(({ id }) => ({ verb: 'assist', target: id })) : [],
  refuse: (view, { target = '' }) =>
    refuseUnlessInSight(view, target) ??
    (view.stage.shared && isPlayer(view.stage, target) ? undefined : { why: 'not-that-way' }),
  approaches: theTarget,
  resolve({ world, actor, target, show }) {
    personOf(world, target).helpedUntil = world.round + 1;
    show({ kind: 'assisted', actor: actor.id, target }, only(actor.id, target));
    return true;
  },
  omen: () => 0,
  deeds: {
    assisted: {
      traits: ['discreet', 'pointed'],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          assisted: ['{actor} [be] at your elbow, being useful.'],
          'assisted.you': ["You drift to {target's} elbow, and make yourself useful."],
        },
        salience: 'essential',
      },
    },
  },
  words: {
    group: 'Company',
    label: '[help] {target.object} with a roll',
    command: 'assist',
    hint: () => 'gives advantage',
    senses: {},
  },
};
