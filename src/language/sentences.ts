import { shortened } from './naming.ts';

export function sentencesOf(text: string): string[] {
  return [...new Intl.Segmenter('en', { granularity: 'sentence' }).segment(text)].flatMap(
    ({ segment }) => segment.trim() || [],
  );
}

/** As many whole sentences as fit, or else as many words. */
export function opening(text: string, most: number): string {
  const sentences = sentencesOf(text.slice(0, 2 * most));
  const fits = (_: string, at: number): boolean => sentences.slice(0, at + 1).join(' ').length <= most;
  return sentences.filter(fits).join(' ') || (text.length > most ? `${shortened(text, most - 1)}…` : text);
}
