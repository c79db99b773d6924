import type { Account } from './acquaintance.ts';
import type { Basis } from './beliefs.ts';
import type { Claim } from './claims.ts';
import type { Roles } from './conditions.ts';
import type { Roll } from './dice.ts';
import type { Id } from './id.ts';
import type { Intent, Tone } from './intent.ts';
import type { StoryData } from './offers.ts';

/** One line of the chronicle: something that somebody really did, or really failed to do. */
export interface Act {
  round: number;
  actor: Id;
  intent: Intent;
  success: boolean;
  /** Set when the act is a verdict. */
  verdict?: boolean;
}

export type Vision = Act;

/** Each kind of deed, with what it holds besides its actor. These are the engine's own, and each action adds more. */
export interface Deeds {
  spoke: { target?: Id; whispered: boolean; tone?: Tone; account?: Account };
  told: { target: Id; claim: Claim; basis: Basis; from?: Id; whispered: boolean };
  lied: { target: Id; claim: Claim; success: boolean };
  'caught-lie': { target: Id; claim: Claim };
  'found-open': { item: Id };
  missed: { item: Id };
  balked: { intent: Intent };
  relit: { place: Id };
  fell: object;
  woke: object;
  glimpsed: { what: Glimpse };
  /** Something that only one kind of story knows of. */
  story: { target?: Id; happening: StoryData };
  /** An author's words, like a speaker's, are input that the rules pass along untouched. */
  narrated: { text: string; heading?: boolean; tone?: 'vision' | 'pending' | 'deal'; roles?: Roles };
}

export type DeedKind = keyof Deeds;

export type DeedOf<Kind extends DeedKind> = { [Each in Kind]: { kind: Each; actor: Id } & Deeds[Each] }[Kind];

/** A deed holds only what a full witness would learn. Whatever is private is a second event. */
export type Deed = DeedOf<DeedKind>;

type Glimpse = 'whisper' | 'fumble';

/** An event as one person perceived it. */
export interface Percept {
  round: number;
  deed: Deed;
  speech?: string;

  roll?: Roll;
}

export interface Event extends Percept {
  /** Those who perceived all of it. */
  witnesses: Id[];
  /** Those who only saw that something was going on. */
  glimpsers: Id[];
  /** What it looked like to them. */
  glimpse?: Glimpse;
  /** At a shared table: whether it was done for all to see, and so may be shown to a spectator. */
  isOpen?: boolean;
}

/** The actor of whatever no person does. */
export const NARRATOR: Id = 'tavern';

export function perceive(event: Event, id: Id): Percept | undefined {
  const { round, deed, speech, roll } = event;
  if (event.witnesses.includes(id)) return { round, deed, speech, roll };
  if (!event.glimpsers.includes(id)) return undefined;

  return { round, deed: { kind: 'glimpsed', actor: deed.actor, what: event.glimpse ?? 'fumble' } };
}
