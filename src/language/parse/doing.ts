import type { Id } from '../../engine/id.ts';
import { type ItemKind, isKind, itemsOfKind } from '../../engine/stage.ts';
import { withinReach } from '../../engine/view.ts';
import { aimed, type Builder, type Clause, itemAtHand, saysOnly, subjectOf } from './clause.ts';
import { doomIn } from './dooms.ts';
import { namesDrink } from './drinks.ts';
import { coinsIn } from './nouns.ts';
import { give, isDonation, order } from './paying.ts';
import { anyOf, wordsOf } from './words.ts';

// How the words after each verb of action become an intent.

const namesScenery = anyOf(
  'clues?|anything|something|tables?|barrels?|kegs?|shelf|shelves|floor|floorboards|corners?|shadows|surroundings|evidence|hidden|secrets?|chairs?|stools?|walls?|ceiling|rafters|beams|roof|windows?|stairs|bottles?|mugs?|candles?|rug|sign|menu|furniture|crowd|patrons|joint|air|traps?|exits',
);
const namesBelongings = anyOf(
  'pockets?|coins?|gold|money|cash|purse|pouch|wallet|bag|coat|belt|stuff|things?|valuables|something|anything|whatever|someone|somebody|blind|has|can|check|few|\\d+',
);
const namesNobody = anyOf('someone|somebody|anyone|him|them|big|huge|good');
/** "Beat him at cards" and "slap him on the back" are friendly. */
const isFriendly = anyOf(
  'at (?!the|his|her)\\w+|on the (back|shoulder)|with (kindness|an? (question|joke|smile|look|compliment))|playfully|jokingly|^(an?|to|for) \\w+',
);

function anyOfKind({ scene }: Clause, kind: ItemKind): Id | undefined {
  return itemsOfKind(scene.view.stage, kind)[0];
}

const use: Builder = (clause) => {
  const target = itemAtHand(clause);
  if (clause.person && isKind(clause.scene.view.stage, target, 'din')) return { verb: 'use', target };
  return aimed(clause, { verb: 'use', target, on: clause.person });
};

export const drop: Builder = (clause) => {
  if (isDonation(clause.words)) return give(clause);
  return coinsIn(clause.words) && !clause.item
    ? { verb: 'drop' }
    : aimed(clause, { verb: 'drop', target: itemAtHand(clause) });
};

const hide: Builder = (clause) => {
  const item = itemAtHand(clause);
  const stashing = item !== undefined && !anyOf('behind|under|near|by|from')(clause.words.slice(0, 1));
  return stashing
    ? { verb: 'hide', target: item, on: anyOf('from')(clause.words) ? undefined : clause.person }
    : { verb: 'hide' };
};

const steal: Builder = (clause) => {
  const item = itemAtHand(clause);
  if (!item && !saysOnly(clause, namesBelongings)) return undefined;
  if (!item && !clause.person && anyOf('myself')(clause.words)) return undefined;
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
    if (!target && anyOf('for')(clause.words)) return { verb: 'search' };
    return namesScenery(clause.words) ? { verb: 'look', target } : aimed(clause, { verb: 'look', target });
  },
  take(clause) {
    if (!clause.item && namesDrink(clause.words)) return order(clause);
    if (!clause.item && clause.person && coinsIn(clause.words)) return steal(clause);
    return aimed(clause, { verb: 'take', target: itemAtHand(clause) });
  },
  put(clause) {
    const { item, person, words, scene } = clause;
    if (isKind(scene.view.stage, item, 'sedative') && (person || namesDrink(words))) return use(clause);
    if (isDonation(words)) return give(clause);
    if (namesDrink(words) && anyOf('^(me|myself|us)|tab')(words)) return { verb: 'order' };
    if (person && !item) return coinsIn(words) ? give(clause) : undefined;
    if (person) return anyOf('pockets?|coat|on')(words) ? hide(clause) : give(clause);
    return item && anyOf('my')(words) && anyOf('pockets?|coat|bag')(words) ? steal(clause) : drop(clause);
  },
  drop,
  use,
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
    if (!container && clause.place) return { verb: 'look', target: clause.place };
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
  perform: ({ person }) => ({ verb: 'distract', target: person }),
  gesture: ({ person }) => ({ verb: 'say', target: person }),
  acrobatics: () => ({ verb: 'acrobatics' }),
  attack(clause) {
    if (!clause.person && isKind(clause.scene.view.stage, clause.item, 'din')) return use(clause);
    const { person, words, tail } = clause;
    if (!person) return !clause.item && saysOnly(clause, namesNobody) ? { verb: 'attack' } : undefined;
    // In "strike a deal with Bob", it is not Bob who is struck.
    const direct = tail !== words && words[0]?.text !== 'for';
    return direct && !isFriendly(tail) ? { verb: 'attack', target: person } : undefined;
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
