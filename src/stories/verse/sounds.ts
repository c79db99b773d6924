/** A word's ways of being said, in ARPAbet. */
export type Pronounce = (word: string) => string[];

/** How a line sounds. */
export interface Sound {
  last: string;
  /** Two lines rhyme when they share one of these. */
  rhymes: string[];
  /** What stands in for them when a last word is not in the dictionary. */
  spelling: string;
  syllables: number;
  /** How many of its words the dictionary lacks. */
  unknown: number;
}

const VOWEL = /\d$/;
const LETTER_VOWELS = /[aeiouy]+/g;

export function wordsIn(line: string): string[] {
  const plain = line.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+(?:'\p{L}+)?/gu) ?? [];
}

/** The dictionary is American, and has few possessives. */
function lookUp(word: string, pronounce: Pronounce): string[] {
  const american = word
    .replace(/our(s|ed|ing)?$/, 'or$1')
    .replace(/(?<=[^aeiou])re(s?)$/, 'er$1')
    .replace(/is(e[sd]?|ing)$/, 'iz$1');
  const spellings = [word, american, word.replace(/'?s$/, '')];
  return spellings.map(pronounce).find((ways) => ways.length > 0) ?? [];
}

/**
 * From the last stressed vowel on. A tavern's ear is forgiving: it lets a plural pass, hears "time" in "mine"
 * and "cot" in "caught", and will lean on the end of a long word, so that "memory" rhymes with "tea".
 */
function rhymesOf(way: string): string[] {
  const sounds = way.split(' ');
  const vowels = sounds.flatMap((sound, at) => (VOWEL.test(sound) ? at : []));
  const stressed = vowels.filter((at) => !sounds[at]?.endsWith('0')).at(-1) ?? vowels.at(-1) ?? 0;
  const leantOn = vowels
    .filter((at) => at > stressed)
    .slice(1)
    .slice(-1);
  return [stressed, ...leantOn].map((from) =>
    sounds
      .slice(from)
      .join(' ')
      .replace(/\d/g, '')
      .replace(/ [SZ]$/, '')
      .replace(/\bM$/, 'N')
      .replace(/\bAO(?! R)/, 'AA'),
  );
}

export function soundOf(line: string, pronounce: Pronounce): Sound {
  const words = wordsIn(line);
  const ways = words.map((word) => lookUp(word, pronounce));
  const last = words.at(-1) ?? '';
  const syllablesIn = (word: string, at: number): number =>
    (ways[at]?.[0]?.match(/\d/g) ?? word.replace(/(?<=[^aeiouy])e$/, '').match(LETTER_VOWELS) ?? [word])
      .length;
  return {
    last,
    rhymes: (ways.at(-1) ?? []).flatMap(rhymesOf),
    spelling: /[aeiouy]+[^aeiouy]*(e|y)?$/.exec(last.replace(/'?s$/, '').replace(/ie$/, 'y'))?.[0] ?? last,
    syllables: words.reduce((total, word, at) => total + syllablesIn(word, at), 0),
    unknown: ways.filter((each) => each.length === 0).length,
  };
}

/** A word does not rhyme with itself. */
export function rhyme(one: Sound | undefined, other: Sound | undefined): boolean {
  if (!one || !other || one.last === other.last) return false;
  if (one.rhymes.length === 0 || other.rhymes.length === 0) return one.spelling === other.spelling;
  return one.rhymes.some((sound) => other.rhymes.includes(sound));
}
