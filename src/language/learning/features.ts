import { isContent } from '../reading/words.ts';

/** A word of a line. A name stands as its sort, such as "<person>", with the words that were typed in `raw`. */
export interface Token {
  text: string;
  raw?: string[];
}

/** How strongly a line shows each feature, by the feature's hash. */
export type Features = Map<number, number>;

const LETTER_RUNS = [3, 4, 5];
/** A long line's last words say little of what it does, and would cost the most. */
const MOST_TOKENS = 48;
const PAIR_SPAN = 6;

export function hashOf(feature: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < feature.length; index++)
    hash = Math.imul(hash ^ feature.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** Rough, but the same for "hide", "hides" and "hiding". */
export function stemOf(word: string): string {
  if (word.length < 4 || word.startsWith('<')) return word;
  const stem = word.replace(/ies$/, 'y').replace(/(?<=...)(ing|ed|es|e)$|(?<!s)s$/, '');
  return stem.replace(/(?<=..)(.)\1$/, '$1');
}

export function wordFeature(word: string): number {
  return hashOf(`w ${stemOf(word)}`);
}

/** `opening` is how many of the tokens come before the verb, as "I would like to" does. */
export function featuresOf(all: Token[], opening: number): Features {
  const features: Features = new Map();
  const add = (feature: string, value: number): void => void features.set(hashOf(feature), value);
  const tokens = all.slice(0, MOST_TOKENS);
  const stems = tokens.filter(({ text }) => !/^(the|an?)$/.test(text)).map(({ text }) => stemOf(text));
  const telling = tokens
    .slice(opening)
    .filter((token) => isContent(token))
    .map(({ text }) => stemOf(text));
  const verb = stemOf(tokens[opening]?.text ?? '');

  add('always', 1);
  add(`verb ${verb}`, 1);
  add(`verb ${verb} ${stemOf(tokens[opening + 1]?.text ?? '')}`, 0.7);
  add(`length ${Math.round(Math.log2(tokens.length + 1))}`, 0.5);
  for (const [index, stem] of [...stems, '$'].entries()) add(`b ${stems[index - 1] ?? '^'} ${stem}`, 0.7);
  for (const [index, stem] of telling.entries())
    for (const later of telling.slice(index + 1, index + PAIR_SPAN)) add(`p ${stem} ${later}`, 0.4);
  for (const token of tokens) {
    features.set(wordFeature(token.text), isContent(token) ? 1 : 0.7);
    for (const word of token.raw ?? []) {
      features.set(wordFeature(word), 0.7);
      add(`p ${verb} ${stemOf(word)}`, 0.4);
    }
    if (token.raw || !isContent(token)) continue;
    const padded = `^${token.text}$`;
    for (const length of LETTER_RUNS)
      for (let at = 0; at + length <= padded.length; at++)
        add(`l ${padded.slice(at, at + length)}`, 0.7 / Math.sqrt(padded.length));
  }
  return features;
}
