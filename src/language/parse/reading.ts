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
    | 'which'
    | 'what-with';
  between?: Id[];
}

export type Reading = { intent: Intent } | Puzzle;
