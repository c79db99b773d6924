import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import type { Saying } from '../lore.ts';
import {
  type Clue,
  type Misfit,
  misfitOf,
  type Options,
  sameTheory,
  type Theory,
  theoriesFitting,
} from './logic.ts';

export interface Pending {
  by: Id;
  theory: Theory;
  /** Whether a player has put it twice running. */
  insisted: boolean;
  /** Whether it was somebody else's first. */
  backed?: boolean;
}

/** The clue board. All that is found is called out, so everybody in the room has the same one. */
export interface Board {
  kind: 'mystery';
  title: string;
  deed: string;
  options: Options;
  /** Of the means and the motives. */
  names: Record<Id, { name: string; aliases: string[] }>;
  detective: Id;
  partner: Id;
  clues: Clue[];
  unsearched: Id[];
  /** Whether a room that is still unsearched has anything in it, where that is known. */
  leads: Record<Id, boolean>;
  /** The witnesses who have been sized up, and those whose minds have been tried. */
  tested: string[];
  /** The theory that is waiting to be verified. */
  pending?: Pending;
  tried: Theory[];
  /** The sources of the clues that have been put to the detective. */
  cited: Id[];
  /** On a witness's own copy: what they will say when asked. */
  statement?: Clue;
}

export type Happening = { kind: 'mystery' } & (
  | { what: 'posed'; saying: Saying; tale: string }
  | { what: 'questioned' }
  | { what: 'testified'; clue: Clue }
  | { what: 'searched'; clue?: Clue; lead?: { place: Id; holds: boolean } }
  | { what: 'sized-up' | 'read'; clue?: Clue }
  | { what: 'proposed'; theory: Theory }
  | { what: 'objected'; grounds: Grounds }
  | { what: 'agreed'; proved: boolean }
  | { what: 'named'; right: boolean; isCulprit: boolean }
  | { what: 'answered' }
);

/** What is held against a theory: a misfit, a clue that was raised though it settles nothing, or a rival that fits as well. */
export type Grounds =
  { misfit: Misfit } | { raised: Clue } | { theory: Theory; rival?: Theory; unsearched?: Id };

/** Among an objection's picks: that a theory is unproved, and not that any clue tells against it. */
export const DOUBT = 'doubt';

export function boardOf({ self }: View): Board {
  return self.notes as Board;
}

export function proposal({ culprit, means, motive }: Theory): Intent {
  return { verb: 'propose', target: culprit, picks: [means, motive] };
}

export function theoryIn({ target: culprit = '', picks: [means = '', motive = ''] = [] }: Intent): Theory {
  return { culprit, means, motive };
}

export function misfitOn({ clues, options }: Board, theory: Theory): Misfit | undefined {
  return misfitOf(theory, clues, options.culprit.length);
}

export function stillPossible({ options, clues }: Board): Theory[] {
  return theoriesFitting(options, clues);
}

export function worthSearching({ unsearched, leads }: Board): Id[] {
  return unsearched.filter((place) => leads[place] !== false);
}

/** Whoever must agree to a theory: the partner, unless it is the partner's own. */
export function verifierOf({ detective, partner }: Board, by: Id): Id {
  return by === partner ? detective : partner;
}

export function groundsFor(board: Board, theory: Theory, source: Id | undefined): Grounds {
  const misfit = misfitOn(board, theory);
  const raised = board.clues.find((clue) => clue.source === source);
  if (!raised)
    return {
      theory,
      rival: stillPossible(board).find((other) => !sameTheory(other, theory)),
      unsearched: worthSearching(board)[0],
    };
  const alone = misfitOf(theory, [raised], board.options.culprit.length);
  if (alone) return { misfit: alone };
  return misfit?.clues.includes(raised) ? { misfit } : { raised };
}
