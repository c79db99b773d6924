import type { CommonFact } from './errand.ts';

/** How a move is typed, and a label that does not say whether it is wise; the cues, as "one|two words", of which another wording needs one; and what else, beyond its label, it may say. */
export type MoveWords = [command: string, label: string, cues: string, others?: string];

/** The cues for having a look at a thing. */
export function reading(thing: string): string {
  return ['read', 'look', 'examine', 'check', 'inspect', 'consult']
    .map((verb) => `${verb} ${thing}`)
    .join('|');
}

/** All the words of one trial. In a line, `{who}: ` at the start makes it that person's speech. */
export interface Script<What extends string = string, Act extends string = string> {
  title: string;
  blurb: string;
  goal: string;
  place: string;
  lines: Record<What, string | string[]> & Partial<Record<CommonFact, string>>;
  moves: Record<Act, MoveWords>;
  rules: Record<string, string>;
}

export const COMMON_LINES: Record<CommonFact, string> = {
  waited: 'You wait.',
  looked: 'You take stock.',
  fumbled: 'That is not clearly one of the listed moves, and the moment is wasted.',
  blurted: 'You have said the one word that you were not to say, and several people have written it down.',
};
