import { type Action, refuseUnlessCarrying } from '../../engine/action.ts';
import { entry, type Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { ROOM } from '../../engine/perception.ts';
import { isKind, itemIs, itemsOfKind } from '../../engine/stage.ts';
import { type View, withinReach } from '../../engine/view.ts';
import { personOf } from '../../engine/world.ts';
import { aimed, type Builder, itemAtHand } from '../../language/reading/clause.ts';
import { coinsIn } from '../../language/reading/nouns.ts';
import { anyOf } from '../../language/reading/words.ts';
import { readSteal } from '../crime/read-theft.ts';
import { readHide } from '../stealth/hide.ts';
import { isKeyholder } from './kinds.ts';
import { namesDrink } from './read-drink.ts';
import { isDonation, readGive } from './read-gift.ts';
import { readUse } from './use.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    dropped: { item: Id; into?: Id };
  }
}

/** Something precious goes back where it belongs, if that is here and the actor can get it open. */
function restingPlace(view: View, { target }: Intent): Id | undefined {
  if (!itemIs(view.stage, target, 'precious')) return undefined;

  return itemsOfKind(view.stage, 'container').find(
    (container) =>
      withinReach(view, container) && (isKeyholder(view) || view.self.seenOpen.includes(container)),
  );
}

export const readDrop: Builder = (clause) => {
  if (isDonation(clause.words)) return readGive(clause);
  return coinsIn(clause.words) && !clause.item
    ? { verb: 'drop' }
    : aimed(clause, { verb: 'drop', target: itemAtHand(clause) });
};

export const drop: Action<'dropped'> = {
  cost: 'round',
  offers: ({ carrying }) => carrying.map((target) => ({ verb: 'drop', target })),
  refuse: (view, { target }) => refuseUnlessCarrying(view, target),
  approaches: restingPlace,
  resolve({ world, actor, view, intent, target: item, show }) {
    const into = restingPlace(view, intent);
    entry(world.things, item).spot = into ? { inside: into } : { place: actor.place, hidden: false };
    show({ kind: 'dropped', actor: actor.id, item, into }, ROOM);
    return true;
  },

  omen: () => 10,
  deeds: {
    dropped: {
      traits: [],
      shows: ({ actor, item, into }, _, world) => [
        { kind: 'at', thing: item, place: into ?? (personOf(world, actor).place as Id) },
      ],
      words: {
        tellings: {
          dropped: ['{actor} [let] go of {item}.'],
          'dropped.into': ['{actor} [settle] {item} back in {into}.'],
        },
        variety: ({ into }) => [into && 'into'],
        salience: 'notable',
      },
    },
  },
  words: {
    group: 'Take or use',
    label: '[put] down {target}',
    ownLabel: (intent, view) => restingPlace(view, intent) && 'put {target} back',
    command: 'drop',
    senses: {
      drop: {
        phrases:
          'drop|discard|put down|put * down|set down|set * down|put back|put * back|throw away|throw * away|let go|get rid|replace|ditch|dump|abandon',
        read: readDrop,
      },
      put: {
        phrases: 'put|set * on|place|slip|stick|tuck|pour',
        read: (clause) => {
          const { item, person, words, scene } = clause;
          if (isKind(scene.view.stage, item, 'sedative') && (person || namesDrink(words)))
            return readUse(clause);
          if (isDonation(words)) return readGive(clause);
          if (namesDrink(words) && anyOf('^(me|myself|us)|tab')(words)) return { verb: 'order' };
          if (person && !item) return coinsIn(words) ? readGive(clause) : undefined;
          if (person) return anyOf('pockets?|coat|on')(words) ? readHide(clause) : readGive(clause);
          return item && anyOf('my')(words) && anyOf('pockets?|coat|bag')(words)
            ? readSteal(clause)
            : readDrop(clause);
        },
      },
    },
  },
};
