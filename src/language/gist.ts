import { isContent, wordsOf } from './reading/words.ts';

const STEM_LENGTH = 4;
// biome-ignore format: a word list
const FILLER = new Set(`
  he she they him them we us will would has have had was were do does did not no but or if as what who how why when where know
`.trim().split(/\s+/));

function stemsOf(text: string): Set<string> {
  const words = wordsOf(text).filter((word) => isContent(word) && !FILLER.has(word.text));
  return new Set(words.map((word) => word.text.replace(/s$/, '').slice(0, STEM_LENGTH)));
}

/** How many of the telling words of `source` come up in `text`, and what share of them that is. */
export function echoOf(source: string, text: string): { words: number; share: number } {
  const [wanted, found] = [stemsOf(source), stemsOf(text)];
  const words = [...wanted].filter((stem) => found.has(stem)).length;
  return { words, share: words / Math.max(1, wanted.size) };
}
