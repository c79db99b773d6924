import { type Intent, intentKey, WAIT } from '../../../engine/intent.ts';
import type { View } from '../../../engine/view.ts';
import { choiceIn, errandsIn, fumble, intentFor, LOOK } from '../../../stories/trials/rules.ts';
import { isContent, isFormOf, isTypoOf, textOf, wordsOf } from '../../parse/words.ts';
import { wordsFor } from './words.ts';

const WAITS = /^(i )?(wait|z|do nothing)( (a bit|a while|patiently|more|again))?$/;
const LOOKS = /^(l|look( around)?|help|journal|notes|inventory|i|who)$/;

const isSum = (word: string): boolean => /^\d{1,4}$/.test(word);

/** The one move that has a place for every word typed. If several have, or none, it is a fumble. */
export function readTrial(line: string, view: View): Intent {
  const words = wordsOf(line);
  if (WAITS.test(textOf(words))) return WAIT;
  if (LOOKS.test(textOf(words))) return LOOK;
  const { trial } = errandsIn(view);
  const typed = words.filter(isContent).map(({ text }) => text);
  const sums = typed.filter(isSum).map(Number);
  const fits = (view.self.offers ?? []).flatMap(({ intent }) => {
    const listed = choiceIn(intent);
    if (intent.verb !== 'perform' || sums.length !== Number(listed.sum !== undefined)) return [];
    const choice = { ...listed, sum: sums[0] };
    const phrases = wordsFor(trial, choice).map((phrase = '') => wordsOf(phrase));
    const known = phrases.flat().map(({ text }) => text);
    const isKnown = (word: string): boolean =>
      known.some((other) => isFormOf(word, other) || (!isSum(word) && isTypoOf(word, other)));
    const isExact = phrases.slice(0, 2).some((phrase) => textOf(phrase) === textOf(words));
    return isExact || (typed.length > 0 && typed.every(isKnown))
      ? { intent: intentFor(choice), isExact }
      : [];
  });
  const isOne = new Set(fits.map(({ intent }) => intentKey(intent))).size === 1;
  return (fits.find(({ isExact }) => isExact) ?? (isOne ? fits[0] : undefined))?.intent ?? fumble(line);
}
