import { dictionary } from 'cmu-pronouncing-dictionary';

/** The dictionary, a word to a line. As an object it takes ten times the memory, so the build keeps only this text. */
export function pronouncingText(): string {
  return `\n${Object.entries(dictionary)
    .map(([word, sounds]) => `${word} ${sounds}`)
    .join('\n')}\n`;
}
