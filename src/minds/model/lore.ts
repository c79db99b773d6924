import type { Lore } from '../../stories/character.ts';
import { excerpt } from './exchange.ts';

const MOST_ENTRIES = 3;
const ENTRY_BYTES = 500;
/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;

function wordsIn(text: string, exactCase: boolean): string {
  const words = text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  return exactCase ? words : words.toLowerCase();
}

/** A key is whole words, or their plural. It is never run as a pattern, since it comes from a stranger's card. */
function comesUp(key: string, talk: string, exactCase = false): boolean {
  const [wanted, said] = [wordsIn(key, exactCase), ` ${wordsIn(talk, exactCase)} `];
  if (wanted === '') return false;
  return UNSPACED.test(wanted)
    ? said.includes(wanted)
    : [' ', 's ', 'es '].some((end) => said.includes(` ${wanted}${end}`));
}

/** The entries that the last line of the talk raises, then those that are always told, then those of earlier lines. */
export function loreFor(lore: Lore, talk: string[]): string[] {
  const raisedBy = (text: string): Lore =>
    lore.filter(({ keys, also, exactCase }) =>
      [keys, ...(also ? [also] : [])].every((any) => any.some((key) => comesUp(key, text, exactCase))),
    );
  const entries = new Set([
    ...raisedBy(talk.at(-1) ?? ''),
    ...lore.filter(({ always }) => always),
    ...raisedBy(talk.join('\n')),
  ]);
  return [...entries].slice(0, MOST_ENTRIES).map(({ text }) => excerpt(text, ENTRY_BYTES));
}
