import type { Act, Event } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import type { World } from '../engine/world.ts';
import type { AgentProfile } from '../language/agent-profile.ts';
import type { Line } from '../language/line.ts';
import type { Thread } from '../language/parse/index.ts';
import type { Usage } from '../language/seat.ts';
import type { Persona } from '../stories/character.ts';
import type { Billing } from '../stories/deal.ts';

/** To be raised, with a migration and a new fixture, whenever an older save would no longer fit these types. */
export const FORMAT = 1;

export const FILES = { content: 'content.json', log: 'log.jsonl', snapshot: 'night.json' };

/** What a night is made from, embedded so that it outlives changes to the files that it came from. Written once. */
export interface Content {
  billing: Billing;
  personas: Persona[];
  /** The seats whose agents run elsewhere. */
  remotes?: Record<Id, AgentProfile>;
  watch: boolean;
}

/** A stretch of play. The log only ever has these added to it. */
export interface Entry {
  clock: string;
  events: Event[];
  acts: Act[];
  /** The text as each person was, or would have been, shown it. */
  told: Record<Id, Line[]>;
}

/** What a list of saves shows. */
export interface Summary {
  scenario: Id;
  title: string;
  /** Such as "Ash, the rogue". */
  who: string;
  clock: string;
  /** Only one that is `playing` is there to be continued. */
  state: 'unplayed' | 'playing' | 'watched' | 'over';
}

/** The game's record of `future.txt`, by which it tells outside edits from its own. */
export interface BookState {
  known: string[];
  unread: string[];
  /** Lines that a round was about to write. If that round was never saved, they are taken out again. */
  writing: string[];
}

/** How things stand between two moves. The world's events and acts are in the log, so this does not grow with the night. */
export interface Snapshot {
  summary: Summary;
  world: Omit<World, 'log' | 'chronicle'>;
  thread: Thread;
  book: BookState;
  usage?: Usage;
  /** The A2A conversations of the agents that run elsewhere. */
  contexts?: Record<Id, string>;
}

export interface Save {
  content: Content;
  entries: Entry[];
  snapshot: Snapshot;
}

/** `night.json`. Writing it is what commits a save, so it vouches for the other two files. */
export interface Envelope {
  format: number;
  /** How many lines of the log count. Any more were written by a save that was cut short. */
  entries: number;
  checksums: Record<keyof typeof FILES, string>;
  snapshot: Snapshot;
}
