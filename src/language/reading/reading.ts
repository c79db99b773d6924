import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';

/** Why a line was not carried out. Misreading is worse than asking. */
export interface Puzzle {
  puzzle:
    | 'empty'
    | 'too-long'
    | 'unknown'
    | 'no-such-thing'
    | 'negated'
    | 'hypothetical'
    | 'nothing-to-repeat'
    | 'save'
    | 'restart'
    | 'quit'
    | 'past'
    | 'which'
    | 'what-with'
    | 'incomplete';
  between?: Id[];
  /** What is lacking, when a story has its own way of saying so. */
  text?: string;
}

export interface Understood {
  intent: Intent;
  /** A second command in the same line, as typed. Only the first is carried out, and the player is told so. */
  unread?: string;
  /** For "wait until eleven": the round at which to stop. */
  until?: number;
}

export type Reading = Understood | Puzzle;
