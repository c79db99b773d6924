import type { SeatConnection } from '../../language/seat.ts';

export type Mode = 'freeform' | 'scripted';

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

export interface StoryCard {
  id: string;
  title: string;
  blurb: string;
  mode: Mode;
  parts: PartCard[];
  endings: { id: string; title: string }[];
}

/** What is chosen before a night begins. */
export interface Booking {
  mode?: Mode;
  scenario?: string;
  part?: string;
  name?: string;
  seed?: number;
  watch?: boolean;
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

/** All that the screens need from outside a night. */
export interface Lobby {
  stories: StoryCard[];
  settings: SettingsDesk;
  /** What was chosen last time. */
  usual(): Booking;
  start(booking: Booking): Promise<SeatConnection>;
  /** The ids of the endings found so far, after adding one. */
  recordEnding(scenario: string, ending: string): string[];
  editFile(path: string): Promise<void>;
}
