import editDistance from 'damerau-levenshtein';
import { best } from '../engine/ranking.ts';

const ALIKE = 0.55;
const VERY_ALIKE = 0.75;
const MOST_LISTED = 20;

/** What to say after a name that is not one of `choices`. */
export function suggestion(typed: string, names: readonly string[]): string {
  const choices = [...new Set(names)];
  const likeness = (choice: string): number =>
    editDistance(typed.slice(0, 60).toLowerCase(), choice.toLowerCase()).similarity;
  const nearest = best(choices, likeness);
  if (nearest === undefined) return 'Take it out.';
  // Typists rarely miss the first letter, so a name that begins otherwise must be closer.
  const needed = nearest[0]?.toLowerCase() === typed[0]?.toLowerCase() ? ALIKE : VERY_ALIKE;
  if (likeness(nearest) >= needed) return `Did you mean "${nearest}"?`;
  return `Choose from: ${choices.slice(0, MOST_LISTED).join(', ')}${choices.length > MOST_LISTED ? '…' : '.'}`;
}
