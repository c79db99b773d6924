import type { CommonFact } from '../../../stories/trials/errand.ts';

/** How a move is typed and how it is listed, and then other words that might be typed for it. */
export type MoveWords = [command: string, label: string, synonyms?: string];

/** All the words of one trial. In a line, `{who}: ` at the start makes it that person's speech. */
export interface Script<What extends string = string, Act extends string = string> {
  title: string;
  blurb: string;
  goal: string;
  place: string;
  lines: Record<What, string | string[]>;
  moves: Record<Act, MoveWords>;
  rules: Record<string, string>;
}

export const COMMON_LINES: Record<CommonFact, string> = {
  waited: 'You wait.',
  looked: 'You take stock.',
  fumbled: 'That is none of the things that you can do just now, and the moment is wasted.',
  blurted: 'You have said the one word that you were not to say, and several people have written it down.',
};
