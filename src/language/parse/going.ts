import { exitOf, sameRoom } from '../../engine/stage.ts';
import { believedPlace } from '../../engine/view.ts';
import { aimed, type Builder, saysOnly, subjectOf } from './clause.ts';
import { drop } from './doing.ts';
import { isDonation } from './paying.ts';
import { anyOf } from './words.ts';

// How the words after each verb of motion become an intent. Reaching the exit ends the night.

const hurries = anyOf('straight|fast|quick|night|good');
const stopsShort = anyOf('over|near|nearer|by|beside|next|closer|towards?|up to');

const move: Builder = (clause) => {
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

export const GOING = {
  move,
  approach: (clause) =>
    clause.place && clause.place === exitOf(clause.scene.view.stage)
      ? { verb: 'look', target: clause.place }
      : move(clause),
  settle(clause) {
    const { view } = clause.scene;
    const target = clause.place ?? subjectOf(clause);
    const place = target && believedPlace(view, target);
    const stays = !target || place === view.self.place || place === exitOf(clause.scene.view.stage);
    return stays ? { verb: 'wait' } : { verb: 'move', target };
  },
  leave(clause) {
    const { item, person, place, words } = clause;
    if (place && anyOf('to|into|for')(words)) return move(clause);
    if (item || isDonation(words)) return anyOf('alone|be')(words) ? undefined : drop(clause);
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
} satisfies Record<string, Builder>;
