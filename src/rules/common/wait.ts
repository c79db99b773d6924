import type { Action } from '../../engine/action.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import { only, ROOM } from '../../engine/perception.ts';
import { is } from '../../engine/world.ts';
import { cueFor } from '../../language/cue.ts';
import { idleCue } from './idle-cue.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    waited: { poised: boolean; senseless?: boolean };
  }
}

const POISED_ROUNDS = 5;

export const wait: Action<'waited'> = {
  cost: 'round',
  quiet: true,
  offers: () => [{ verb: 'wait' }],
  resolve({ world, actor, intent, show }) {
    const poised = intent.poised === true;
    if (poised) actor.conditions.poised = world.round + POISED_ROUNDS;
    const seen = (poised || intent.speech !== undefined) && !is(actor, 'hidden', world.round);
    show(
      {
        kind: 'waited',
        actor: actor.id,
        poised,
        senseless: is(actor, 'senseless', world.round) || undefined,
      },
      seen ? ROOM : only(actor.id),
    );
    return true;
  },

  omen: () => 0,
  deeds: {
    waited: {
      traits: ['forgettable'],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          'waited.senseless.you': ['Time passes. You are not there for it.'],
          'waited.you': [
            'You let the time go by.',
            'You do nothing, attentively.',
            'You bide your time.',
            'You stay where you are and keep your ears open.',
          ],
          'waited.poised': [
            '{actor} [flex] {actor.their} fingers, one at a time.',
            '{actor} [look] round to see who is looking.',
          ],
        },
        variety: ({ poised, senseless }) => [senseless ? 'senseless' : poised && 'poised'],
        salience: ({ poised }) => (poised ? 'essential' : 'minor'),
      },
    },
  },
  words: {
    group: 'Wait',
    label: ({ poised }) => (poised ? '[get] ready to make a move' : '[wait]'),
    ownLabel: (_, { self }) => (self.hearing ? 'keep silent' : self.dilemma?.otherwise.label),
    command: 'wait',
    senses: { wait: { read: () => ({ verb: 'wait' }) } },
    cue: ({ poised }, view) => (poised ? cueFor('signal') : idleCue(view)),
  },
};
