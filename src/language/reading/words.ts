import editDistance from 'damerau-levenshtein';

export interface Word {
  /** Lower case, with no accents. */
  text: string;
  /** Where it starts in the line, so that speech can be quoted as it was typed. */
  at: number;
  /** Whether a sentence ends with it. */
  isLast?: boolean;
  /** Whether it stands for "won't" or the like, which cannot give an order as "don't" can. */
  isStated?: boolean;
}

const CONTRACTIONS: Record<string, string[]> = {
  "'ll": ['will'],
  "'m": ['am'],
  "'re": ['are'],
  "'d": ['would'],
  "'ve": ['have'],
  "'s": ["'s"],
};
// biome-ignore format: a word list
const SHORTHAND: Record<string, string> = {
  im: 'i am', id: 'i would', ive: 'i have', youre: 'you are', whats: "what 's", whos: "who 's", wheres: "where 's", theres: "there 's",
  teh: 'the', hte: 'the', u: 'you', ur: 'your', pls: 'please', plz: 'please', gimme: 'give me', lemme: 'let me',
};
const UNMARKED_NEGATIVES =
  /^(do|does|did|wo|ca|sha|ai|should|would|could|must|need|is|are|was|were|has|have|had)n'?t$|^cannot$/;

function expand(word: string): string[] {
  if (UNMARKED_NEGATIVES.test(word)) return ['do', 'not'];
  if (Object.hasOwn(SHORTHAND, word)) return (SHORTHAND[word] as string).split(' ');
  const [, stem, ending = ''] = /^(.+)('\w+)$/.exec(word) ?? [];
  const rest = CONTRACTIONS[ending];
  return stem && rest ? [stem, ...rest] : [word.replaceAll("'", '')];
}

/** Whatever a keyboard, or a file in another encoding, puts for an apostrophe. */
const APOSTROPHE = /(?<=\p{L})[’‘´`′ʼ‛＇\uFFFD](?=\p{L})/gu;

/** It is a language, and no "can't". The stand-in has the same length, so that no word moves. */
const THIEVES_CANT = /(thie(?:ves|f)'?s?['’]? )cant/gi;

export function wordsOf(line: string): Word[] {
  return [
    ...line
      .replace(APOSTROPHE, "'")
      .replace(THIEVES_CANT, '$1code')
      .matchAll(/[\p{L}\p{N}\p{M}]+(?:'[\p{L}]+)?|[,?]/gu),
  ].flatMap((match) => {
    const plain = match[0].normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
    const isLast = /^[.!;:…]/.test(line.slice(match.index + match[0].length)) || plain === '?';
    const isStated = UNMARKED_NEGATIVES.test(plain) && !/^don/.test(plain);
    return expand(plain).map((text) => ({ text, at: match.index, isLast, isStated }));
  });
}

/** The stretches between commas, stops and conjunctions. */
export function clausesOf(words: Word[]): Word[][] {
  const clauses: Word[][] = [[]];
  for (const word of words) {
    const isJoint = [',', 'and', 'but', 'because'].includes(word.text);
    if (!isJoint) clauses.at(-1)?.push(word);
    if (isJoint || word.isLast) clauses.push([]);
  }
  return clauses.filter((clause) => clause.length > 0);
}

export function textOf(words: Pick<Word, 'text'>[]): string {
  return words.map(({ text }) => text).join(' ');
}

/** One slip of the finger, or two in a long word. Typists rarely miss the first letter. */
export function isTypoOf(typed: string, word: string): boolean {
  if (typed[0] !== word[0] || typed.length < 3 || Math.abs(typed.length - word.length) > 2) return false;
  // In a short word, a changed letter nearly always makes a different word.
  if (
    word.length <= 4 &&
    typed.length === word.length &&
    [...typed].sort().join() !== [...word].sort().join()
  )
    return false;
  if (word.length <= 3 && typed.length > word.length && !/(.)\1/.test(typed)) return false;
  return editDistance(typed, word).steps <= (word.length >= 8 ? 2 : 1);
}

/** "hides" and "hiding" are forms of "hide". */
export function isFormOf(typed: string, verb: string): boolean {
  if (typed === verb) return true;
  if (typed[0] !== verb[0]) return false;
  const stem = verb.replace(/e$/, '');
  return (
    verb.length > 1 &&
    [`${verb}s`, `${verb}es`, `${stem}ing`, `${verb}${verb.at(-1)}ing`, verb.replace(/y$/, 'ies')].includes(
      typed,
    )
  );
}

/** Builds a test for any of some words or phrases, given as "one|two words". */
export function anyOf(alternatives: string): (words: Word[]) => boolean {
  const pattern = new RegExp(`(^| )(${alternatives})( |$)`);
  return (words) => pattern.test(textOf(words));
}

export const isNegated = anyOf(
  'not|never|no|nope|nah|nobody|neither|refuse|refuses|avoid|stop|jk|kidding|nevermind',
);

// biome-ignore format: a word list
const SMALL_WORDS = new Set(`
  a an the some any this that these those my his her its their your our 's , ? to at on in into onto of for with from by about over
  up down out off back around round toward towards near under behind through across away here there now again please thanks thank you
  it one more bit little very really just so and is are am be closer close room place area all everyone everybody everything people
  else tavern myself me i next first then too hard well right
`.trim().split(/\s+/));

export function isSmallWord({ text }: Pick<Word, 'text'>): boolean {
  return SMALL_WORDS.has(text);
}

/** Whether a word could be the name of something, rather than grammar or manner. */
export function isContent(word: Pick<Word, 'text'>): boolean {
  return !isSmallWord(word) && !/ly$/.test(word.text);
}
