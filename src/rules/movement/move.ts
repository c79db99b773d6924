import type { Action } from '../../engine/action.ts';
import type { Id } from '../../engine/id.ts';
import { exitOf, hasFeature, sameRoom } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { believedPlace } from '../../engine/view.ts';
import { cueFor } from '../../language/cue.ts';
import { aimed, type Builder, subjectOf } from '../../language/reading/clause.ts';
import type { Mention } from '../../language/reading/nouns.ts';
import { anyOf } from '../../language/reading/words.ts';
import { clearsObstacle } from '../items/obstacles.ts';
import { depart, TRAVEL_DEEDS, walk } from './travel.ts';

// Reaching the exit ends the night, so walking up to it is only a look.
const stopsShort = anyOf(
  'over|near|nearer|by|beside|next|closer|towards?|up to|sit|stand|approach\\w*|check|inspect|examine',
);

const goesDown = anyOf('(?<!(my head|your head|sit|lie|settle|keep) )down');

const goesByStairs = anyOf('(climb|mount|ascend|take)s? the (stairs|staircase|steps)');

function placeCalled({ stage }: View, alias: string): Id | undefined {
  return Object.values(stage.places).find(({ aliases }) => aliases.includes(alias))?.id;
}

const readMove: Builder = (clause) => {
  const {
    words,
    mentions,
    scene: { view },
  } = clause;
  const isLeft = ({ from }: Mention): boolean =>
    anyOf('from|out of|leave|leaves|exit')(
      words
        .slice(Math.max(0, from - 3), from)
        .filter(({ text }) => text !== 'the')
        .slice(-2),
    ) && !anyOf('to|for')(words.slice(from - 2, from));
  // In "go down to the hold", the last place named is the one meant.
  const place = mentions.findLast((mention) => mention.sort === 'place' && !isLeft(mention))?.id;
  if (place && place === exitOf(view.stage) && stopsShort(words)) return { verb: 'look', target: place };
  const isAway = !sameRoom(view.stage, view.self.place, view.self.haunt);
  const back =
    isAway && (clause.place !== undefined || anyOf('back|return\\w*|up|down|leave|out')(words))
      ? view.self.haunt
      : undefined;
  const stairs = anyOf('up')(words)
    ? 'upstairs'
    : goesDown(words)
      ? 'basement'
      : goesByStairs(words)
        ? 'upstairs'
        : '';
  return aimed(clause, {
    verb: 'move',
    target: place ?? back ?? subjectOf(clause) ?? placeCalled(view, stairs),
  });
};

const readLeave: Builder = (clause) => {
  const {
    place,
    words,
    scene: { view },
  } = clause;
  const { self, stage } = view;
  const exit = exitOf(stage);
  // Leaving a room is not leaving the story.
  const isIndoors = place
    ? place !== exit && place !== self.haunt && !anyOf('outside|wall')(words)
    : anyOf('room|here')(words) && !sameRoom(stage, self.place, self.haunt);
  if (!isIndoors) return { verb: 'move', target: exit };
  return place ? readMove({ ...clause, strays: [] }) : { verb: 'move', target: self.haunt };
};

export const move: Action<'entered' | 'moved' | 'left'> = {
  cost: 'round',
  offers: ({ stage }) => Object.keys(stage.places).map((target) => ({ verb: 'move', target })),
  complete(view, intent) {
    const { target = '' } = intent;
    const usual = believedPlace(view, target) ? undefined : view.stage.cast[target]?.usualPlace;
    return usual && !sameRoom(view.stage, view.self.place, usual) ? { ...intent, target: usual } : intent;
  },
  refuse(view, { target }) {
    if (target === undefined) return { why: 'needs', what: 'place' };
    const place = believedPlace(view, target);
    if (place === undefined) return { why: 'absent', id: target };
    return place === view.self.place ? { why: 'already-there', id: place } : undefined;
  },
  resolve(attempt) {
    const { world, actor, view, target, show } = attempt;
    const place = believedPlace(view, target) ?? actor.place;
    if (clearsObstacle(attempt, place)) return false;
    if (!hasFeature(world.stage, place, 'exit')) {
      walk(world, actor, place, show);
      return true;
    }
    show({ kind: 'left', actor: actor.id, overWall: false }, { to: 'room', also: place });
    depart(actor, 'left');
    return true;
  },

  omen: ({ intent }, stage) => (hasFeature(stage, intent.target ?? null, 'exit') ? 60 : 5),
  deeds: TRAVEL_DEEDS,
  words: {
    group: 'Go',
    label: ({ target }, { stage }) =>
      hasFeature(stage, target ?? null, 'exit') ? '[leave] for good' : '[go] to {target.object}',
    command: 'go to',
    senses: {
      move: { read: readMove },
      approach: {
        read: (clause) => (clause.person ? { verb: 'move', target: clause.person } : readMove(clause)),
      },
      leave: { read: readLeave },
    },
    cue({ target = '' }, { stage }, { want }) {
      const isErrand = want === 'errand' && stage.places[target]?.room === target;
      return cueFor(hasFeature(stage, target, 'exit') ? 'leave' : isErrand && 'errand', undefined, {
        place: target,
      });
    },
  },
};
