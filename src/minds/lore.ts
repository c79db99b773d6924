import type { Lore } from '../stories/character.ts';

type Entry = Lore[number];

/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;
/** Korean puts its particles straight after a word. */
const TAKES_PARTICLES = /\p{Script=Hangul}$/u;

/** Only accents are dropped, since other scripts' marks are their vowels. */
function wordsIn(text: string, exactCase = false): string {
  const words = text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim();
  return exactCase ? words : words.toLowerCase();
}

/** A key is whole words, or their plural. It is never run as a pattern, since it comes from a stranger's card. */
function comesUp(key: string, said: string, { exactCase, withinWords }: Entry): boolean {
  const wanted = wordsIn(key, exactCase);
  if (wanted === '') return false;
  if (withinWords || UNSPACED.test(wanted)) return said.includes(wanted);
  return (TAKES_PARTICLES.test(wanted) ? [''] : [' ', 's ', 'es ']).some((end) =>
    said.includes(` ${wanted}${end}`),
  );
}

/** The entries that some words raise. `context` is all the talk that the secondary keys are looked for in. */
export function loreRaisedBy(lore: Lore, words: string, context: string = words): Lore {
  const spelt = (text: string): ((entry: Entry) => string) => {
    const [plain, exact] = [` ${wordsIn(text)} `, ` ${wordsIn(text, true)} `];
    return ({ exactCase }) => (exactCase ? exact : plain);
  };
  const [said, around] = [spelt(words), spelt(context)];
  return lore.filter((entry) => {
    const { keys, also, alsoAll, unless, unlessAll } = entry;
    const isAround = (key: string): boolean => comesUp(key, around(entry), entry);
    return (
      keys.some((key) => comesUp(key, said(entry), entry)) &&
      (also?.some(isAround) ?? true) &&
      (alsoAll?.every(isAround) ?? true) &&
      !unless?.some(isAround) &&
      !unlessAll?.every(isAround)
    );
  });
}

/** The entries that the last line of the talk raises, then those that are always told, then those of earlier lines. */
export function loreFor(lore: Lore, talk: string[]): string[] {
  const whole = talk.join('\n');
  const entries = new Set([
    ...loreRaisedBy(lore, talk.at(-1) ?? '', whole),
    ...lore.filter(({ always }) => always),
    ...loreRaisedBy(lore, whole),
  ]);
  return [...entries].map(({ text }) => text);
}
