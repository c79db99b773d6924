import type { Intent } from '../../engine/intent.ts';
import { withRole } from '../../engine/stage.ts';
import { aimed, type Builder, type Clause, itemAtHand, saysOnly } from './clause.ts';
import { isPouredAlready, namesDrink } from './drinks.ts';
import { coinsIn, numberIn } from './nouns.ts';
import { anyOf, type Word } from './words.ts';

// How the words after each verb that can cost coins become an intent.

const namesFood = anyOf('food|stew|pies?|meal|dinner|supper|bread|eat');
const namesTill = anyOf('fund|jar|roof|collection|till|on the (bar|counter)');
const isFriendly = anyOf('hug|wink|nod|smile|grin|wave|handshake|compliment|high five|thumbs up|kiss|pat');
const isNumber = (words: Word[]): boolean => numberIn(words) !== undefined;

export function isDonation(words: Word[]): boolean {
  return coinsIn(words) !== undefined && namesTill(words);
}

function hostIn({ scene }: Clause): string | undefined {
  return withRole(scene.view.stage, 'host');
}

export const order: Builder = (clause) => {
  const { words, person } = clause;
  if (anyOf('had|enough|been|too (much|many)|already')(words)) return undefined;
  if (isPouredAlready(words)) return person ? undefined : { verb: 'wait' };
  const target = anyOf('from')(words) ? undefined : person;
  if (namesDrink(words) || namesFood(words)) return { verb: 'order', target };
  // "Order Homie to leave" and "buy Bob's silence" are not drinks.
  return !clause.item && !clause.place && saysOnly(clause, anyOf('something|usual'))
    ? { verb: 'order', target }
    : undefined;
};

function giving(clause: Clause, usualCoins?: number): Intent | undefined {
  const { person, words } = clause;
  if (isDonation(words)) return { verb: 'give', target: person ?? hostIn(clause), coins: coinsIn(words) };
  const item = itemAtHand(clause);
  // A price for a thing is an offer, and nothing changes hands yet.
  if (item && coinsIn(words) && anyOf('for')(words))
    return { verb: 'say', target: person, speech: clause.typedFrom(clause.tail[0]) };
  if (item) return { verb: 'give', target: person, item };
  const named = coinsIn(words);
  if (named) return { verb: 'give', target: person, coins: named };
  if (namesDrink(words)) return order(clause);
  if (isFriendly(words)) return { verb: 'say', target: person };
  // "Give Bob one more chance" has a number in it, but no sum.
  if (saysOnly(clause, isNumber))
    return { verb: 'give', target: person, coins: numberIn(words) ?? usualCoins };
  return aimed({ ...clause, words: clause.tail }, { verb: 'give' }) && { verb: 'give', target: person };
}

export const give: Builder = (clause) => giving(clause);

export const PAYING = {
  order,
  give,
  tip: (clause) =>
    clause.item && !coinsIn(clause.words)
      ? undefined
      : giving({ ...clause, person: clause.person ?? hostIn(clause) }, 1),
  bribe: (clause) =>
    aimed(clause, {
      verb: 'give',
      target: clause.person,
      item: anyOf('with')(clause.words) && !isNumber(clause.words) ? itemAtHand(clause) : undefined,
      coins: numberIn(clause.words),
    }),
} satisfies Record<string, Builder>;
