import type { Id } from '../engine/id.ts';
import type { Intent } from '../engine/intent.ts';
import type { RequestKind } from '../engine/requests.ts';
import type { World } from '../engine/world.ts';
import type { Billing, PlayerSeat } from '../stories/deal.ts';
import type { Letter, Mailbox } from './mailbox.ts';

/** To be raised, with a migration and a new fixture, whenever an older table would no longer fit these types. */
export const TABLE_FORMAT = 1;

export const TABLE_FILES = { journal: 'table.jsonl', guests: 'guests.jsonl', sign: 'sign.json' };

/** A move that waits for the round to close. A wait is made again each round `until` a later one. */
export interface Move {
  intent: Intent;
  label: string;
  until?: number;
}

/** How a command was taken. `id` is the sender's, so that one which is sent again is not carried out again. */
export interface Receipt {
  id?: string;
  accepted: boolean;
}

/** What the table keeps for a character from night to night. */
export interface Chair {
  dozing: boolean;
  mailbox: Mailbox;
  move?: Move;
  receipt?: Receipt;
}

/** Whatever changes a table. The same inputs, in the same order, give the same table. */
export type Input =
  /** Letters are numbered on `from` the clock, so that a table which is started afresh repeats no number. */
  | { kind: 'arrive'; seat: Id; as: PlayerSeat; from: number }
  | { kind: 'choose'; seat: Id; move: Move }
  | { kind: 'aside'; seat: Id; intent: Intent }
  /** Changes nothing but what has been told. */
  | { kind: 'tell'; seat: Id }
  | { kind: 'doze'; seat: Id; dozing: boolean }
  | { kind: 'read'; seat: Id; upTo: number }
  | { kind: 'round' }
  | { kind: 'answer'; step: number; to: RequestKind; answer?: unknown };

export interface Post {
  to: Id[];
  letter: Letter;
}

/** An input, with the text that it gave rise to, so that no later change of wording alters what was told. */
export type TableEntry = Input & {
  /** Absent while the events so far are being held, to be told together. */
  posts?: Post[];
  receipt?: Receipt;
};

export interface TableSnapshot {
  format: number;
  billing: Billing;
  world: World;
  chairs: Record<Id, Chair>;
}
