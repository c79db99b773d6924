import { PHRASES, type Sense } from './lexicon.ts';
import { isFormOf, isTypoOf, type Word } from './words.ts';

const ENTRIES = Object.entries(PHRASES).flatMap(([sense, phrases]) =>
  phrases.split('|').map((phrase) => ({ sense: sense as Sense, parts: phrase.split(' ') })),
);

export interface Verb {
  sense: Sense;
  /** The words that the phrase did not use up. */
  rest: Word[];
}

const COSTLY: Sense[] = ['give', 'tip', 'order', 'attack', 'steal', 'leave', 'dose'];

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
function isRashGuess({ sense, rest }: Verb, [typed]: Word[]): boolean {
  if (!COSTLY.includes(sense)) return false;
  const letters = (word: string): string => [...new Set(word)].sort().join('');
  const spellings = PHRASES[sense].split('|').filter((phrase) => isTypoOf(typed?.text ?? '', phrase));
  const sameLetters = spellings.some((phrase) => letters(phrase) === letters(typed?.text ?? ''));
  const distinctive = spellings.some((phrase) => phrase.length > 5 || phrase === sense);
  return !sameLetters && (rest.length === 0 || (spellings.length > 0 && !distinctive));
}

/** The verb that the words begin with. Typos are considered only when nothing fits as typed. */
export function verbAt(words: Word[]): Verb | undefined {
  const forgiving: Same = (typed, wanted) => isFormOf(typed, wanted) || isTypoOf(typed, wanted);
  const fits = (same: Same): Verb[] =>
    ENTRIES.flatMap(({ sense, parts }) => {
      const rest = leftOver(parts, words, same);
      return rest ? { sense, rest } : [];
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
