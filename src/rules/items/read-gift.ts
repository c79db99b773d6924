import { serverOf } from '../../engine/stage.ts';
import type { Builder } from '../../language/reading/clause.ts';
import { portableIn } from '../../language/reading/clause.ts';
import { coinsIn, numberIn } from '../../language/reading/nouns.ts';
import type { Word } from '../../language/reading/words.ts';
import { anyOf, wordsOf } from '../../language/reading/words.ts';
import { offerIn } from '../agreements/read-terms.ts';
import { isOwed } from '../agreements/records.ts';
import { powerIn } from '../foresight/read-power.ts';
import { readRequest } from '../talk/read-speech.ts';
export const isTip = anyOf('tips?|tipped|gratuity|jar|till|on the (bar|counter)');

const isEverything = anyOf(
  'all (of )?(my|the) (money|coins|gold|cash)|every (last )?coin|(whole|entire) purse',
);

/** Words alone part with nothing, unless they say so. */
const handsOver = anyOf(
  'here|take|keep|(?<!(i|we|you) )have (a|an|this|these|some|one|my|the|it|another)|you (can|may|should) have|for you|for your|yours|(give|giving) you|a (gift|present|tip)',
);

/** "His money" names no sum, and so means all that is owed. */
export function sumSaid(words: Word[]): number | undefined {
  return numberIn(words) || (anyOf('an?|single')(words) ? coinsIn(words) : undefined);
}

export const readGive: Builder = (clause) => {
  const { person, words, speech, isDirect, isAddressed, scene } = clause;
  // "Give me that" asks for something, and "give him one more chance" has a number in it but no sum.
  if (isDirect && (anyOf('me|us')(words) || !handsOver(words)))
    return isAddressed ? readRequest(clause) : undefined;
  if (anyOf('(give|hand|pass|lend) (me|us)')(words))
    return clause.heard(clause.line, person ?? scene.approached);
  if (anyOf('that (i|you|he|she|we)')(words)) return undefined;
  // A gift that comes with an "if" is an offer.
  const offer = speech && anyOf('if|provided')(wordsOf(speech)) ? offerIn(clause) : undefined;
  if (offer?.terms?.mine.length && offer.terms.theirs.length > 0) return offer;
  // Coins for a seer, with a question, are his fee.
  const asked = speech && scene.view.stage.cast[person ?? '']?.fee ? powerIn(speech, scene.view) : undefined;
  if (asked) return { ...asked, speech };
  const item = portableIn(clause);
  const coins = item
    ? undefined
    : ((isEverything(words) ? scene.view.self.coins : undefined) ??
      coinsIn(words) ??
      (clause.strays.length === 0 ? numberIn(words) : undefined) ??
      (isTip(words) ? 1 : undefined));
  const target =
    person ??
    (isDirect || (speech && !isTip(words)) ? scene.addressee : undefined) ??
    (isTip(words) ? serverOf(scene.view.stage) : undefined);
  if (!isTip(words) && isOwed(scene.view.self, { target, item, coins }))
    return { verb: 'repay', target, coins: sumSaid(words), speech };
  return item || coins || clause.strays.length === 0
    ? { verb: 'give', target, item, coins, speech }
    : undefined;
};
