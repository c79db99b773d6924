import { isFormOf, isTypoOf, type Word } from '../../language/reading/words.ts';
import type { Sense } from '../../language/wording.ts';
import { ACTIONS } from '../actions.ts';

export const SENSES: Record<string, Sense> = Object.assign(
  {},
  ...Object.values(ACTIONS).map(({ words }) => words.senses),
);

const ENTRIES = Object.entries(SENSES).flatMap(([id, sense]) =>
  sense.phrases.split('|').map((phrase) => ({ id, sense, parts: phrase.split(' ') })),
);

export interface VerbPhrase {
  id: string;
  sense: Sense;
  /** The words that the phrase did not use up. */
  rest: Word[];
}

type Same = (typed: string, wanted: string) => boolean;

function leftOver(parts: string[], words: Word[], same: Same): Word[] | undefined {
  const [part, ...later] = parts;
  if (part === undefined) return words;
  if (part !== '*')
    return words[0] && same(words[0].text, part) ? leftOver(later, words.slice(1), same) : undefined;
  // A gap is a few words at most, or "tell Bob that it is a lie" would be "tell a lie".
  for (let skipped = 0; skipped <= Math.min(3, words.length); skipped++) {
    const rest = leftOver(later, words.slice(skipped), same);
    if (rest) return [...words.slice(0, skipped), ...rest];
  }
  return undefined;
}

/** "Spell" is a letter away from "sell", so a guess at a costly verb has to be a close one, with an object. */
function isRashGuess({ id, sense, rest }: VerbPhrase, [typed]: Word[]): boolean {
  if (!sense.costly) return false;
  const letters = (word: string): string => [...new Set(word)].sort().join('');
  const spellings = sense.phrases.split('|').filter((phrase) => isTypoOf(typed?.text ?? '', phrase));
  const sameLetters = spellings.some((phrase) => letters(phrase) === letters(typed?.text ?? ''));
  const distinctive = spellings.some((phrase) => phrase.length > 5 || phrase === id);
  return !sameLetters && (rest.length === 0 || (spellings.length > 0 && !distinctive));
}

/** The verb that the words begin with. Typos are considered only when nothing fits as typed. */
export function verbAt(words: Word[]): VerbPhrase | undefined {
  const forgiving: Same = (typed, wanted) => isFormOf(typed, wanted) || isTypoOf(typed, wanted);
  const fits = (same: Same): VerbPhrase[] =>
    ENTRIES.flatMap(({ id, sense, parts }) => {
      const rest = leftOver(parts, words, same);
      return rest ? { id, sense, rest } : [];
    }).sort((one, other) => one.rest.length - other.rest.length);
  const [exact] = fits(isFormOf);
  if (!exact) return fits(forgiving).find((verb) => !isRashGuess(verb, words));
  // "read bobs mnid" begins with a verb as typed, but a longer phrase is plainly meant.
  const longer = fits(
    (typed, wanted) =>
      isFormOf(typed, wanted) || (typed !== words[0]?.text && typed.length > 3 && isTypoOf(typed, wanted)),
  )[0];
  return longer && longer.rest.length < exact.rest.length ? longer : exact;
}
