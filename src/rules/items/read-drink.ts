import { type Builder, saysOnly } from '../../language/reading/clause.ts';
import { mentionsIn, type Scene } from '../../language/reading/nouns.ts';
import { anyOf, isNegated, type Word } from '../../language/reading/words.ts';

const DRINKS =
  'drinks?|ales?|beers?|wine|mead|pints?|cider|whisky|whiskey|rum|brandy|lager|stout|grog|refill|tankard|mug|something strong';

/** "Another" and "round" are drinks only when no other noun follows. */
export const namesDrink = anyOf(`${DRINKS}|water|(an?|another|next) round|another(?= (one|please|for|,)|$)`);
export const isPouredAlready = anyOf(`(my|his|her|their|'s) (${DRINKS})|sip of`);

const requests = anyOf(
  '(can|could|may) (i|we) (please )?(get|have|order|buy)|(i|we) (would|will|could) (\\w+ly |sure )?(like|love|have|take|use|do with|kill for|die for|murder)|(i|we) (want|need|fancy)|(get|give|pour|bring|fetch|serve) (me|us)|(is|are|round|drinks|everyone|,) on me',
);
const belongsInAnOrder = anyOf(
  `${DRINKS}|an?|one|two|some|another|more|round|of|for|me|please|,|\\?|your|his|best|finest|cheapest|strongest|cold|large|glass|hey|oi|yo`,
);

/** Ordering takes a request, or nothing but the order. Praising the ale does not buy one. */
export function asksForDrink(words: Word[], scene: Scene): boolean {
  if (!namesDrink(words) || isNegated(words) || anyOf('if|later|with you|my (drink|ale|beer)')(words))
    return false;
  const people = mentionsIn(words, { view: scene.view }).filter(({ sort }) => sort === 'person');
  const isName = (index: number): boolean => people.some(({ from, to }) => from <= index && index < to);
  const bare = words.every((word, index) => belongsInAnOrder([word]) || isName(index));
  return requests(words) || (bare && !anyOf('\\?')(words));
}

const namesFood = anyOf('food|stew|pies?|meal|dinner|supper|bread|eat');

export const readOrder: Builder = (clause) => {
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
