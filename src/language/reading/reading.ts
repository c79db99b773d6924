import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';

/** Why a line was not carried out. Misreading is worse than asking. */
export interface Puzzle {
  puzzle:
    | 'empty'
    | 'too-long'
    | 'unknown'
    | 'no-such-thing'
    | 'impossible'
    | 'negated'
    | 'hypothetical'
    | 'nothing-to-repeat'
    | 'save'
    | 'restart'
    | 'quit'
    | 'past'
    | 'what-with'
    | 'incomplete';
  between?: Id[];
  /** What is lacking, when a story has its own way of saying so. */
  text?: string;
  /** The move that is only being wondered about. */
  wondered?: Intent;
}

export interface Understood {
  intent: Intent;
  /** The line's later steps, as typed. They are read when their turn comes. */
  later?: string;
  /** For "wait until eleven": the round at which to stop. */
  until?: number;
  /** For prose: how likely it is to be what was meant. An exact command or a tag has none. */
  odds?: number;
}

export type Reading = (Understood | Puzzle) & {
  /** Whether it tells of more than any one reading is likely to hold. */
  isElaborate?: boolean;
  /** What else it might mean, likeliest first. */
  others?: Understood[];
};
