import type { Action } from '../../engine/action.ts';
import { exitOf, hasFeature, sameRoom } from '../../engine/stage.ts';
import { believedPlace } from '../../engine/view.ts';
import { cueFor } from '../../language/cue.ts';
import { aimed, type Builder, saysOnly, subjectOf } from '../../language/reading/clause.ts';
import { anyOf } from '../../language/reading/words.ts';
import { readDrop } from '../items/drop.ts';
import { isDonation } from '../items/read-gift.ts';
import { depart, TRAVEL_DEEDS, walk } from './travel.ts';

// Reaching the exit ends the night, so it takes plain words.
const hurries = anyOf('straight|fast|quick|night|good');

const stopsShort = anyOf('over|near|nearer|by|beside|next|closer|towards?|up to');

const readMove: Builder = (clause) => {
  const { words, scene } = clause;
  // In "go downstairs to the cellar", the last place named is the one meant.
  const place =
    (anyOf('to|into')(words) && !anyOf('from')(words.slice(-3))
      ? clause.mentions.findLast(({ sort }) => sort === 'place')?.id
      : undefined) ?? clause.place;
  const lingers = stopsShort(words) || !saysOnly(clause, hurries);
  if (place && place === exitOf(clause.scene.view.stage) && lingers) return { verb: 'look', target: place };
  const direction = anyOf('up')(words) ? 'upstairs' : anyOf('down')(words) ? 'basement' : '';
  const implied = Object.values(scene.view.stage.places).find(({ aliases }) =>
    aliases.includes(direction),
  )?.id;
  return aimed(clause, { verb: 'move', target: place ?? subjectOf(clause) ?? implied });
};

export const move: Action<'entered' | 'moved' | 'left'> = {
  cost: 'round',
  offers: ({ stage }) => Object.keys(stage.places).map((target) => ({ verb: 'move', target })),
  refuse(view, { target }) {
    if (target === undefined) return { why: 'needs', what: 'place' };
    const place = believedPlace(view, target);
    if (place === undefined) return { why: 'absent', id: target };
    return place === view.self.place ? { why: 'already-there', id: place } : undefined;
  },
  resolve({ world, actor, view, target, show }) {
    const place = believedPlace(view, target) ?? actor.place;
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
      move: {
        phrases:
          'go|walk|move|head|run|enter|visit|step|wander|travel|stroll|return|descend|climb|follow|join|make my way|sneak to|sneak into|sneak down|sneak up|sneak over|creep to|slip into|cross|come|mosey|tiptoe|amble|saunter|stride|hurry|dash|rush|nip|pop|shuffle|venture|proceed|creep|duck into',
        read: readMove,
      },
      approach: {
        phrases: 'approach|get closer|explore|sidle up|pass by|walk by|walk past',
        read: (clause) =>
          clause.place && clause.place === exitOf(clause.scene.view.stage)
            ? { verb: 'look', target: clause.place }
            : readMove(clause),
      },
      leave: {
        phrases:
          'leave|exit|flee|escape|depart|go home|get out|walk out|run away|sneak out|slip out|slip away|head out|make * getaway',
        costly: true,
        read: (clause) => {
          const { item, person, place, words } = clause;
          if (place && anyOf('to|into|for')(words)) return readMove(clause);
          if (item || isDonation(words)) return anyOf('alone|be')(words) ? undefined : readDrop(clause);
          if (
            person ||
            anyOf('it|that|me|be|everything')(words) ||
            !saysOnly(clause, anyOf('inn|pub|building|night|good'))
          )
            return undefined;
          const { self, stage } = clause.scene.view;
          const exit = exitOf(clause.scene.view.stage);
          // Leaving the cellar, or the fireside, is not leaving the story.
          const indoors = place
            ? place !== exit && place !== self.haunt
            : anyOf('room|here')(words) && !sameRoom(stage, self.place, self.haunt);
          return { verb: 'move', target: indoors ? self.haunt : exit };
        },
      },
      settle: {
        phrases:
          'sit|stand|chill|lounge|lean|relax|settle|warm|take * seat|have * seat|grab * seat|find * seat|pull up|hang around|hang out|sit down',
        read: (clause) => {
          const { view } = clause.scene;
          const target = clause.place ?? subjectOf(clause);
          const place = target && believedPlace(view, target);
          const stays = !target || place === view.self.place || place === exitOf(clause.scene.view.stage);
          return stays ? { verb: 'wait' } : { verb: 'move', target };
        },
      },
    },
    cue({ target = '' }, { stage }, { want }) {
      const isErrand = want === 'errand' && stage.places[target]?.room === target;
      return cueFor(hasFeature(stage, target, 'exit') ? 'leave' : isErrand && 'errand', undefined, {
        place: target,
      });
    },
  },
};
