import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { hasFeature, type ItemKind, isKind, itemsOfKind } from '../../engine/stage.ts';
import { withinReach } from '../../engine/view.ts';
import { aimed, type Builder, type Clause, itemAtHand } from './clause.ts';
import { doomIn } from './dooms.ts';
import { coinsIn, numberIn } from './nouns.ts';
import { namesDrink } from './speech.ts';
import { anyOf, wordsOf } from './words.ts';

// How the words after each verb of action become an intent.

const namesScenery = anyOf(
  'clues?|anything|something|tables?|barrels?|kegs?|shelf|shelves|floor|corners?|shadows|surroundings|evidence|hidden|secrets?|chairs?|stools?|walls?',
);
const namesFood = anyOf('food|stew|pies?|meal|dinner|supper|bread|eat');

function anyOfKind({ scene }: Clause, kind: ItemKind): Id | undefined {
  return itemsOfKind(scene.view.stage, kind)[0];
}

function exitOf({ scene: { view } }: Clause): Id | undefined {
  return Object.keys(view.stage.places).find((place) => hasFeature(view.stage, place, 'exit'));
}

function subjectOf(clause: Clause): Id | undefined {
  const [first] = clause.mentions;
  return first?.sort === 'item' ? itemAtHand(clause) : first?.id;
}

const order: Builder = (clause) => {
  const intent: Intent = { verb: 'order', target: anyOf('from')(clause.words) ? undefined : clause.person };
  if (namesDrink(clause.words) || namesFood(clause.words)) return intent;
  return clause.item ? undefined : aimed(clause, intent);
};

const give =
  (usualCoins?: number): Builder =>
  (clause) => {
    const { person, words } = clause;
    const item = itemAtHand(clause);
    if (!item && namesDrink(words)) return order(clause);
    const coins = item ? undefined : (coinsIn(words) ?? numberIn(words) ?? usualCoins);
    const intent: Intent = { verb: 'give', target: person, item, coins };
    return item || coins
      ? intent
      : aimed({ ...clause, words: clause.tail }, { ...intent, target: undefined }) && intent;
  };

const use: Builder = (clause) => {
  const target = itemAtHand(clause);
  if (clause.person && isKind(clause.scene.view.stage, target, 'din')) return { verb: 'use', target };
  return aimed(clause, { verb: 'use', target, on: clause.person });
};

const drop: Builder = (clause) =>
  coinsIn(clause.words) && !clause.item
    ? { verb: 'drop' }
    : aimed(clause, { verb: 'drop', target: itemAtHand(clause) });

const hide: Builder = (clause) => {
  const item = itemAtHand(clause);
  const stashing = item !== undefined && !anyOf('behind|under|near|by|from')(clause.words.slice(0, 1));
  return stashing
    ? { verb: 'hide', target: item, on: anyOf('from')(clause.words) ? undefined : clause.person }
    : { verb: 'hide' };
};

const steal: Builder = (clause) => {
  const item = itemAtHand(clause);
  const fromCase = isKind(clause.scene.view.stage, item, 'container') && anyOf('from')(clause.words);
  return aimed(clause, {
    verb: 'steal',
    target: (fromCase ? anyOfKind(clause, 'treasure') : item) ?? clause.person,
  });
};

export const DOING = {
  look(clause) {
    const target =
      subjectOf(clause) ?? (anyOf('me|myself|self')(clause.words) ? clause.scene.view.self.id : undefined);
    return namesScenery(clause.words) ? { verb: 'look', target } : aimed(clause, { verb: 'look', target });
  },
  move(clause) {
    const direction = anyOf('up')(clause.words) ? 'upstairs' : anyOf('down')(clause.words) ? 'basement' : '';
    const implied = Object.values(clause.scene.view.stage.places).find(({ aliases }) =>
      aliases.includes(direction),
    )?.id;
    return aimed(clause, { verb: 'move', target: clause.place ?? subjectOf(clause) ?? implied });
  },
  leave(clause) {
    if (clause.item) return anyOf('alone|be')(clause.words) ? undefined : drop(clause);
    if (clause.person) return undefined;
    const { self, stage } = clause.scene.view;
    // Leaving the cellar is not leaving the story.
    const indoors = clause.place && stage.places[clause.place]?.room !== stage.places[self.haunt]?.room;
    return indoors
      ? { verb: 'move', target: self.haunt }
      : aimed(clause, { verb: 'move', target: clause.place }) && { verb: 'move', target: exitOf(clause) };
  },
  take(clause) {
    if (!clause.item && namesDrink(clause.words)) return order(clause);
    if (!clause.item && clause.person && coinsIn(clause.words)) return steal(clause);
    if (anyOf('seat')(clause.words))
      return clause.place ? { verb: 'move', target: clause.place } : { verb: 'wait' };
    return aimed(clause, { verb: 'take', target: itemAtHand(clause) });
  },
  put(clause) {
    if (
      isKind(clause.scene.view.stage, clause.item, 'sedative') &&
      (clause.person || namesDrink(clause.words))
    )
      return use(clause);
    if (namesDrink(clause.words)) return order(clause);
    if (clause.person) return anyOf('pockets?|coat|on')(clause.words) ? hide(clause) : give()(clause);
    return anyOf('my')(clause.words) && anyOf('pockets?|coat|bag')(clause.words)
      ? steal(clause)
      : drop(clause);
  },
  drop,
  give: give(),
  tip: give(1),
  use,
  order,
  steal,
  hide,
  plant: (clause) => aimed(clause, { verb: 'hide', target: itemAtHand(clause), on: clause.person }),
  dose: (clause) => ({ verb: 'use', target: anyOfKind(clause, 'sedative'), on: clause.person }),
  lock: (clause) =>
    clause.scene.view.self.seenOpen.length > 0
      ? aimed(clause, { verb: 'use', target: clause.item })
      : undefined,
  unlock(clause) {
    const container = clause.mentions.find(({ id }) => isKind(clause.scene.view.stage, id, 'container'))?.id;
    if (
      !container &&
      clause.item &&
      !['key', 'picks'].includes(clause.scene.view.stage.items[clause.item]?.kind ?? '')
    )
      return { verb: 'look', target: clause.item };
    return aimed(clause, {
      verb: 'unlock',
      target: container ?? (clause.item && anyOfKind(clause, 'container')),
    });
  },
  wait: () => ({ verb: 'wait' }),
  distract: (clause) =>
    isKind(clause.scene.view.stage, clause.item, 'din') && !clause.person
      ? use(clause)
      : aimed(clause, { verb: 'distract', target: clause.person }),
  acrobatics: () => ({ verb: 'acrobatics' }),
  attack(clause) {
    if (!clause.person && isKind(clause.scene.view.stage, clause.item, 'din')) return use(clause);
    return aimed(clause, { verb: 'attack', target: clause.person });
  },
  detect: ({ person }) => ({ verb: 'detect', target: person }),
  search(clause) {
    const { item, place, person, words, scene } = clause;
    // "Search for the key" names what is hoped for, and not where to look.
    const sought = item !== undefined && (anyOf('for')(words) || !withinReach(scene.view, item));
    const target = place ?? person ?? (sought ? undefined : itemAtHand(clause));
    return sought || namesScenery(words)
      ? { verb: 'search', target }
      : aimed(clause, { verb: 'search', target });
  },
  insight: (clause) => aimed(clause, { verb: 'insight', target: clause.person }),
  read_minds: (clause) => aimed(clause, { verb: 'read_minds', target: clause.person }),
  see_future: () => ({ verb: 'see_future' }),
  change_future: ({ words, quoted, scene }) => ({
    verb: 'change_future',
    doom: doomIn(quoted ? wordsOf(quoted) : words, scene.view),
  }),
  inventory: () => ({ verb: 'inventory' }),
  who: () => ({ verb: 'who' }),
  journal: () => ({ verb: 'journal' }),
  help: (clause) => (clause.person ? undefined : { verb: 'help' }),
} satisfies Record<string, Builder>;
