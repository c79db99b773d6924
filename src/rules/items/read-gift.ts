import type { Intent } from '../../engine/intent.ts';
import { serverOf } from '../../engine/stage.ts';
import { aimed, type Builder, type Clause, itemAtHand, saysOnly } from '../../language/reading/clause.ts';
import { coinsIn, numberIn } from '../../language/reading/nouns.ts';
import { anyOf, type Word } from '../../language/reading/words.ts';
import type { Sense } from '../../language/wording.ts';
import { namesDrink, readOrder } from './read-drink.ts';

const namesTill = anyOf('fund|jar|roof|collection|till|on the (bar|counter)');

const isFriendly = anyOf('hug|wink|nod|smile|grin|wave|handshake|compliment|high five|thumbs up|kiss|pat');

const isNumber = (words: Word[]): boolean => numberIn(words) !== undefined;

export function isDonation(words: Word[]): boolean {
  return coinsIn(words) !== undefined && namesTill(words);
}

function giving(clause: Clause, usualCoins?: number): Intent | undefined {
  const { person, words } = clause;
  if (isDonation(words))
    return { verb: 'give', target: person ?? serverOf(clause.scene.view.stage), coins: coinsIn(words) };
  const item = itemAtHand(clause);
  // A price for a thing is an offer, and nothing changes hands yet.
  if (item && coinsIn(words) && anyOf('for')(words))
    return { verb: 'say', target: person, speech: clause.typedFrom(clause.tail[0]) };
  if (item) return { verb: 'give', target: person, item };
  const named = coinsIn(words);
  if (named) return { verb: 'give', target: person, coins: named };
  if (namesDrink(words)) return readOrder(clause);
  if (isFriendly(words)) return { verb: 'say', target: person };
  // "Give Bob one more chance" has a number in it, but no sum.
  if (saysOnly(clause, isNumber))
    return { verb: 'give', target: person, coins: numberIn(words) ?? usualCoins };
  return aimed({ ...clause, words: clause.tail }, { verb: 'give' }) && { verb: 'give', target: person };
}

export const readGive: Builder = (clause) => giving(clause);

export const GIVING: Record<string, Sense> = {
  give: {
    phrases: 'give|hand|offer|pass|present|donate|lend|sell|toss|slide|gift|return * to',
    costly: true,
    read: readGive,
  },
  tip: {
    phrases: 'tip|pay|leave * tip',
    costly: true,
    read: (clause) =>
      clause.item && !coinsIn(clause.words)
        ? undefined
        : giving({ ...clause, person: clause.person ?? serverOf(clause.scene.view.stage) }, 1),
  },
  bribe: {
    phrases: 'bribe|pay off|pay * off|buy off|buy * off|grease * palm',
    read: (clause) =>
      aimed(clause, {
        verb: 'give',
        target: clause.person,
        item: anyOf('with')(clause.words) && !isNumber(clause.words) ? itemAtHand(clause) : undefined,
        coins: numberIn(clause.words),
      }),
  },
};
