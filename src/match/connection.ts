import type { Roll } from '../engine/dice.ts';
import type { Act, Vision } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import type { Intent } from '../engine/intent.ts';
import type { View } from '../engine/view.ts';
import type { Line } from '../language/line.ts';
import type { Usage } from '../minds/mind.ts';
import type { Thread } from '../rules/reading/read.ts';
import type { Finale } from '../stories/finale.ts';
import type { WireEntry } from './agents/wire.ts';
import type { RewindPoint } from './history.ts';

// All that a front end knows of a night: views and text come in, and commands go out.

export interface MoveOption {
  intent: Intent;
  command: string;
  label: string;
  /** Where a story has its own place for it in the menu. */
  folder?: string[];
  odds?: number;
  hint?: string;
  /** Whether it takes no time. */
  free: boolean;
}

export interface RosterEntry {
  id: Id;
  name: string;
  description: string;
  url: string;
  icon: string;
  colour: string;
  skills: { name: string; description: string }[];
  /** The A2A versions that its card offers. */
  protocols: string[];
  /** What took this agent's latest turn: "offline", or a model's provider. */
  mind: string;
  thinking: boolean;
  /** Whether it runs in another process. */
  remote?: boolean;
  /** Why nobody is waiting for it. */
  dozing?: string;
  /** What its model may call. */
  tools?: string[];
}

/** Something outside the story that the player must say yes or no to. */
export interface Question {
  text: string;
  detail: string;
}

export interface ShownRoll {
  roll: Roll;
  /** Who rolled, and what for. */
  title: string;
}

export interface WireCall extends Omit<WireEntry, 'request' | 'response'> {
  /** What an agent was asked for. */
  about: string;
  request: string;
  response: string;
}

/** A player at a shared table, and whether the round is waiting for them. */
export interface Companion {
  id: Id;
  name: string;
  state: 'choosing' | 'ready' | 'dozing';
}

/** How a shared round stands, for one of those in it. */
export interface Company {
  players: Companion[];
  /** The move that they have in. */
  move?: string;
  /** When the timer runs out, by this machine's clock. Absent while the round is being played, or the tavern rests. */
  closesAt?: number;
  /** Between nights: what the players are asked to be ready for. */
  next?: string;
  /** Set while the host cannot be reached. */
  cutOff?: boolean;
}

/** Where a week has got to. */
export interface WeekStanding {
  day: number;
  dayName: string;
  /** Today's night. */
  scenario: Id;
  isMorning: boolean;
  /** What comes after this morning or night, unless it is the last. */
  next?: string;
  omen: { burns: boolean; by?: Id };
  /** The vision in words, with its headline first. */
  vision: string[];
}

/** How things stand. */
export interface Frame {
  view: View;
  /** Every legal move. */
  moves: MoveOption[];
  /** The few that matter now. */
  suggestions: MoveOption[];
  roster: RosterEntry[];
  /** What has been typed so far, which a line is read in the light of. */
  thread: Thread;
  /** Whether a model rules on what the reader is not sure of. */
  hasReferee: boolean;
  busy: boolean;
  /** False while saves are failing. */
  saved: boolean;
  /** Words that are still being spoken. The finished line takes their place. */
  draft?: Line;
  /** Present when a model is in play. */
  usage?: Usage;
  question?: Question;
  /** Present while there is a turn to take back. It is not among the moves. */
  undo?: MoveOption;
  finale?: Finale;
  /** With a finale, the rounds that can be gone back to. */
  rounds?: RewindPoint[];
  week?: WeekStanding;
  /** With a finale, the secrets that the player has come by. */
  secrets?: string[];
  /** Present at a shared table. */
  company?: Company;
}

/** What has just happened. A turn arrives in instalments, so that nobody waits on a slow agent to see their own roll. */
export interface Update {
  lines: Line[];
  rolls: ShownRoll[];
  notices: string[];
}

export interface Turn extends Update {
  accepted: boolean;
  intent?: Intent;
  prophecy?: Vision[];
  /** Once the night is over, everything that really happened. */
  chronicle?: Act[];
  /** In a week that is played without pauses, the ending of a night that this turn finished. */
  nightEnded?: Finale;
}

export interface SeatConnection {
  readonly about: {
    scenario: Id;
    part: Id;
    oracle: 'mcp' | 'direct';
    // A shared table keeps these to itself.
    seed?: number;
    save?: string;
    futureFile?: string;
  };
  /** All that has been shown so far. */
  readonly transcript: readonly Line[];
  frame(): Frame;
  /** The latest first. */
  lastRolls(): ShownRoll[];
  /** The latest calls between the game and its agents and tools, with nothing that would spoil the night. */
  wire(): WireCall[];
  subscribe(listener: (update: Update) => void): () => void;
  /** Finishes any turn that was cut short, or lets the narrator speak a new night's opening. A first move cuts that short. */
  open(): Promise<void>;
  /** `shown` is the key of the reading that the player was shown, which then binds. */
  send(line: string, shown?: string): Promise<Turn>;
  /** Settles the frame's question. */
  answer(yes: boolean): void;
  /** Stops waiting for a model, and has offline minds play the rest of the turn. */
  skip(): void;
  /** What a stand-in would type now, for a night that is only being watched. */
  advise(): string;
  close(): Promise<void>;
}

/** A seat at a table that goes on from night to night. */
export interface SharedSeat extends SeatConnection {
  /** Rejects, with the reason, when the seat is lost for good. */
  readonly ended: Promise<never>;
  /** Leaves an ending behind: for the night that has begun since, or else to wait for the others. */
  goOn(): void;
}
