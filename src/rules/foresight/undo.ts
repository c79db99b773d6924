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
    senses: {
      undo: {
        phrases:
          'undo|rewind|take that back|take it back|go back a turn|go back a move|turn back * clock|turn * clock back|turn back time',
        read: () => ({ verb: 'undo' }),
      },
    },
  },
};
