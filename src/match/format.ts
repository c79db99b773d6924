import type { Doom } from '../engine/doom.ts';
import type { Act, Event } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import type { Intent } from '../engine/intent.ts';
import type { RequestKind } from '../engine/requests.ts';
import type { World } from '../engine/world.ts';
import type { Line } from '../language/line.ts';
import type { Usage } from '../minds/mind.ts';
import type { Thread } from '../rules/reading/read.ts';
import type { Persona } from '../stories/character.ts';
import type { Player, Setup } from '../stories/setup.ts';
import type { Omen } from '../stories/week/week.ts';
import type { AgentProfile } from './agents/agent-profile.ts';
import type { Delta } from './delta.ts';
import type { BookState } from './future/future-book.ts';
import type { Message, Queue } from './queue.ts';

/** To be raised, with an importer and a frozen fixture, whenever an older match would no longer fit these types. */
export const FORMAT = 2;

/** Who gives a match its commands. */
export type Driver = 'person' | 'bot' | 'program' | 'table';

/** What a match is made from, embedded so that it outlives changes to the files that it came from. */
export interface Content {
  setup: Setup;
  personas: Persona[];
  /** The seats whose agents run elsewhere. */
  remotes?: Record<Id, AgentProfile>;
  driver: Driver;
  /** For a host's visitor's trial. `conversation` is a digest of the A2A context that it is played in. */
  trial?: { version: number; conversation?: string };
}

/** A move that waits for the round to close. A wait is made again each round `until` a later one. */
export interface PendingMove {
  intent: Intent;
  label: string;
  until?: number;
  /** Whether it has been made once already. */
  isRepeat?: boolean;
}

/** How a command was taken. `id` is the sender's, so that one which is sent again is not carried out again. */
export interface Receipt {
  id?: string;
  accepted: boolean;
}

export interface SeatState {
  dozing: boolean;
  thread: Thread;
  move?: PendingMove;
  receipt?: Receipt;
  /** Once the night is over: whether they are ready for the next. */
  isReady?: boolean;
  /** Once they are out of the night: the player whom they would rather watch. */
  following?: Id;
}

/** What a match keeps of the things around it. */
export interface Surroundings {
  future?: BookState;
  /** The week's vision, as it was worked out this morning. */
  omen?: Omen;
  usage?: Usage;
  /** The A2A conversations of the agents that run elsewhere. */
  contexts?: Record<Id, string>;
}

/** Whatever changes a match. The same inputs, in the same order, give the same match. */
export type Input =
  /** Messages are numbered on `from` the clock, so that a table which is started afresh repeats no number. */
  | { kind: 'arrive'; seat: Id; as: Player; from: number }
  | { kind: 'choose'; seat: Id; move: PendingMove }
  | { kind: 'aside'; seat: Id; intent: Intent }
  /** Written in `future.txt` from outside. */
  | { kind: 'fate'; seat: Id; doom: Doom }
  | { kind: 'foresee'; omen: Omen }
  | { kind: 'reword'; seat: Id; speaker: Id; from: string; to: string }
  /** Changes nothing but what has been told. */
  | { kind: 'tell'; seat?: Id; lines?: Line[] }
  | { kind: 'doze'; seat: Id; dozing: boolean }
  /** Out of character, to every seat. */
  | { kind: 'chat'; seat: Id; text: string }
  | { kind: 'follow'; seat: Id; target: Id }
  | { kind: 'ready'; seat: Id }
  | { kind: 'read'; seat: Id; upTo: number }
  | { kind: 'round' }
  | { kind: 'answer'; step: number; to: RequestKind; answer?: unknown }
  | { kind: 'surroundings'; now: Surroundings }
  /** Only the first `to` entries stand. `isUndo` when it is one of those that are rationed. */
  | { kind: 'rewind'; seat: Id; to: number; isUndo: boolean }
  /** Gives each player their ending. */
  | { kind: 'end' };

/** The line of a seat's from which an input came. */
export interface Command {
  line: string;
  receipt: Receipt;
  /** As the line leaves it. */
  thread?: Thread;
}

/** All that is needed to play on, under these rules or any later ones. */
export interface Snapshot {
  players: Setup['players'];
  world: Omit<World, 'log' | 'chronicle'>;
  seats: Record<Id, SeatState>;
  surroundings: Surroundings;
}

/** How things have changed since the last checkpoint. */
export interface Checkpoint {
  delta?: Delta;
  events: Event[];
  acts: Act[];
}

export interface Post {
  to: Id[];
  message: Message;
}

/** An input, with the text that it gave rise to, so that no later change of rules or wording alters what was told. */
export interface Entry {
  input: Input;
  command?: Command;
  /** When it was entered. */
  round: number;
  clock: string;
  posts: Post[];
  checkpoint?: Checkpoint;
}

/** A journal's first line. */
export interface Head {
  format: number;
  content: Content;
  /** What a table's seats had yet to read when the night began. */
  queues: Record<Id, Queue>;
}

export interface StoredMatch {
  head: Head;
  entries: Entry[];
}

/** What a list of saves shows. */
export interface Summary {
  scenario: Id;
  title: string;
  /** Such as "Ash, the rogue". */
  who: string;
  clock: string;
  state: 'unplayed' | 'playing' | 'over';
  driver: Driver;
}

/** Where a match is written down. */
export interface Recorder {
  /** Starts a journal, and leaves any other. */
  begin(head: Head): void;
  /** An entry that is not `vital` outlives the process, but may not outlive a power cut. */
  add(entry: Entry, vital: boolean): void;
  /** After a failure, it can be called again. */
  flush(summary: Summary, world: World): void;
}
