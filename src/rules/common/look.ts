import { type Action, atEachPerson } from '../../engine/action.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import { sameRoom } from '../../engine/stage.ts';
import { itemsWithinReach, withinReach } from '../../engine/view.ts';
import { spelt } from '../../language/commands.ts';
import { aimed, subjectOf } from '../../language/reading/clause.ts';
import { anyOf } from '../../language/reading/words.ts';
import { consulting } from './consult.ts';
import { consultation } from './describe.ts';

export const namesScenery = anyOf(
  'clues?|anything|something|tables?|barrels?|kegs?|shelf|shelves|floor|floorboards|corners?|shadows|surroundings|evidence|hidden|secrets?|chairs?|stools?|walls?|ceiling|rafters|beams|roof|windows?|stairs|bottles?|mugs?|candles?|rug|sign|menu|furniture|crowd|patrons|joint|air|traps?|exits',
);

export const look: Action<'consulted'> = {
  ...consulting('look'),
  offers: (view) => [
    { verb: 'look' },
    ...atEachPerson(view, 'look'),
    ...itemsWithinReach(view).map((target) => ({ verb: 'look' as const, target })),
  ],
  refuse(view, { target }) {
    if (target === undefined || target === view.self.id) return undefined;
    const inSight = view.stage.places[target]
      ? sameRoom(view.stage, view.self.place, target)
      : withinReach(view, target);
    return inSight ? undefined : { why: 'absent', id: target };
  },

  deeds: {
    consulted: {
      traits: ['passing'],
      shows: NOTHING_NEW,
      words: {
        tellings: {},
        salience: 'essential',
        lines: (_, { deed }, view) => consultation(deed.verb, deed.target, view),
      },
    },
  },
  words: {
    group: 'Look',
    label: ({ target }) => (target ? '[look] at {target.object}' : '[look] around'),
    command: (intent, view) => spelt(intent.target ? 'look at' : 'look', intent, view),
    senses: {
      look: {
        phrases:
          'look|l|x|examine|view|see|study|gaze at|glance|peer|peek|admire|describe|survey|check out|take * look|have * look|look * over|check|eye|stare|read|scan|peruse|smell|sniff|exits|steal * glance|steal * look|steal * peek|sneak * look|sneak * peek|sneak * glance|scope|case the|take in|squint|take * peek|take * gander|have * gander|have * peek|ogle|regard',
        read: (clause) => {
          const target =
            subjectOf(clause) ??
            (anyOf('me|myself|self')(clause.words) ? clause.scene.view.self.id : undefined);
          if (!target && anyOf('for')(clause.words)) return { verb: 'search' };
          return namesScenery(clause.words)
            ? { verb: 'look', target }
            : aimed(clause, { verb: 'look', target });
        },
      },
    },
  },
};
