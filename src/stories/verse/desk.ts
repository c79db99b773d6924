import type { Id } from '../../engine/id.ts';
import type { Stage } from '../../engine/stage.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { Drawn } from '../lore.ts';
import type { Criterion, Draft, Flaw } from './flaws.ts';

/** What a critic can ask for. `taste` is anything that code cannot check. */
export type Note = Criterion | 'taste';

/** How the duel stands. It is all done aloud, so everybody has the same. */
export interface Desk extends Drawn {
  kind: 'verse';
  poet: Id;
  critic: Id;
  /** The rounds in which a draft may be offered. */
  limit: number;
  draft?: Draft;
  /** Whether the draft is waiting for the critic. */
  pending: boolean;
  approved: boolean;
  /** What the critic last asked for. */
  notes?: { on: Note[]; flaws: Flaw[]; words?: string };
  hasFussed: boolean;
  /** Somebody who has answered a player's poem with one of their own. */
  rival?: { who: Id; mark: number; lines: string[]; provokedBy: string };
  /** The lines that a player has written so far. */
  slate: string[];
  /** On the poet's own copy: the draft that the notebook would give next. */
  fairCopy?: string[];
}

export type Happening = { kind: 'verse' } & (
  | { what: 'drawn' | 'invited' | 'heckled' }
  | { what: 'wrote'; slate: string[]; borrowed: boolean }
  | { what: 'offered'; lines: string[]; isFirst: boolean; fellBack: boolean }
  | { what: 'noted'; on: Note[]; flaws: Flaw[] }
  | { what: 'approved' }
  | { what: 'marked'; mark: number; wanting: string[]; toBeat?: number }
  | { what: 'rivalled'; lines: string[]; mark: number }
  | { what: 'performed'; lines: string[]; success: boolean }
);

/** An agent's objection: every flaw that there is. */
export const EVERYTHING = 'everything';
/** Picks of `write` and `propose`. With `NEW`, the intent brings its own lines. */
export const [NEW, STRIKE, BORROW] = ['new', 'strike', 'borrow'];

export function deskOf({ self }: View): Desk {
  return self.notes as Desk;
}

/** At a table, all of the players write on the one slate. */
export function isWriter({ poet }: Desk, stage: Stage, id: Id): boolean {
  return id === poet || (stage.shared === true && isPlayer(stage, id));
}
