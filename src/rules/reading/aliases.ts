import { isContent, wordsOf } from '../../language/reading/words.ts';
import { classifier } from './trained.ts';

/** The other things that a player might type for somebody. None of them can be taken for a verb. */
export function aliasesFor(fullName: string, ...labels: (string | undefined)[]): string[] {
  const words = wordsOf(fullName).filter(
    (word) => word.text.length > 2 && isContent(word) && !classifier().isVerb(word),
  );
  return [
    ...new Set([...words.map(({ text }) => text), ...labels.flatMap((label) => label?.toLowerCase() || [])]),
  ];
}
