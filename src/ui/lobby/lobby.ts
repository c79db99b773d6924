import type { SeatConnection } from '../../match/connection.ts';
import type { RewindPoint } from '../../match/history.ts';

export type Mode = 'freeform' | 'scripted';

/** What the title screen calls the shipped week, which no scenario of the user's can shadow. */
export const SHIPPED_WEEK = 'shipped:week';

export const USUAL_NAME = 'the stranger';
export const LONGEST_NAME = 24;

export interface PartCard {
  id: string;
  name: string;
  description: string;
  goal: string;
  /** A stranger who needs a name, as against a regular who has one. */
  isCalling: boolean;
}

export type GuestCard = Pick<PartCard, 'id' | 'name' | 'description'>;

export interface StoryCard {
  /** Or the path of its file. */
  id: string;
  title: string;
  blurb: string;
  mode: Mode;
  kind: string;
  parts: PartCard[];
  /** How many guests it can take. */
  room: number;
}

/** What is chosen before a night begins. */
export interface Booking {
  mode?: Mode;
  /** Which kind of story. With a mode and no kind, it is the heist. */
  kind?: string;
  scenario?: string;
  turns?: number;
  part?: string;
  name?: string;
  seed?: number;
  watch?: boolean;
  /** The ids of those who are invited. Undefined until the player has said. */
  guests?: string[];
  /** The id of a night to continue, which settles everything else. */
  save?: string;
  /** With `save`, which round of it to go back to. */
  rewind?(rounds: RewindPoint[]): RewindPoint;
}

export interface SettingRow {
  name: string;
  about: string /** Undefined when it is unset. */;
  value?: string;
  choices?: readonly string[] /** Not to be shown as it is typed. */;
  secret?: boolean;
}

export interface Finding {
  ok: boolean;
  text: string;
}

export interface SettingsDesk {
  list(): SettingRow[];
  /** With no text, puts it back to its default. Throws a message for a value that will not do. */
  change(name: string, text: string | undefined): void;
  test(): Promise<Finding[]>;
}

export interface SavedNight {
  id: string;
  savedAt: number;
  title?: string;
  who?: string;
  clock?: string;
  /** Why it cannot be opened. */
  trouble?: string;
}

export interface Book {
  stories: { title: string; found: string[]; all: number }[];
  secrets: string[];
}

/** The little that the title screen needs, so that it can be drawn before the rest is loaded. */
export interface TitleData {
  /** What was chosen last time. */
  usual(): Booking;
  /** The latest first. */
  unfinished(): SavedNight[];
  endingsFound(): number;
  enter(): Promise<Lobby>;
}

/** What the night's screen needs of the machine that it is on. */
export interface Preferences {
  /** `hintsSeen` is undefined when hints are turned off. */
  preferences(): { motion: boolean; hintsSeen?: string[] };
  noteHint(id: string): void;
  editFile(path: string): Promise<void>;
}

/** All that the other screens need from outside a night. */
export interface Lobby extends Preferences {
  /** All of them, or only the one named. */
  stories(only?: string): StoryCard[];
  guests(story: string): GuestCard[];
  settings: SettingsDesk;
  start(booking: Booking): Promise<SeatConnection>;
  resume(save: string): Promise<SeatConnection>;
  /** A new night with the story and the company of a saved one. With no seed, it is dealt afresh. */
  again(save: string, seed?: number): Promise<SeatConnection>;
  /** A fork of a finished night, from one of its rounds. */
  rewind(save: string, choose: (rounds: RewindPoint[]) => RewindPoint): Promise<SeatConnection>;
  remember(booking: Booking): void;
  /** The ids of those found so far. */
  endingsOf(scenario: string): string[];
  book(): Book;
}

export function openBooked(lobby: Lobby, booking: Booking): Promise<SeatConnection> {
  const { save, rewind } = booking;
  if (!save) return lobby.start(booking);
  return rewind ? lobby.rewind(save, rewind) : lobby.resume(save);
}
