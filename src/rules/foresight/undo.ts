import type { Action } from '../../engine/action.ts';
import { isPlayer } from '../../engine/stage.ts';

/** The match carries it out, since it is the match that goes back. It is here to be read, and named. */
export const undo: Action = {
  cost: 'free',
  offers: () => [],

  refuse: ({ stage, self }) => (isPlayer(stage, self.id) ? undefined : { why: 'withheld' }),
  resolve: () => false,
  omen: () => 0,
  deeds: {},
  words: {
    group: 'Wait',
    label: '[take] back the last turn',
    command: 'undo',
    senses: { undo: { read: () => ({ verb: 'undo' }) } },
  },
};
