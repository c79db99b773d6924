import type { Basis } from './beliefs.ts';
import type { Claim } from './claims.ts';
import type { Roll } from './dice.ts';
import type { Id } from './id.ts';
import type { Doom, Intent, Plea, VerbId } from './intent.ts';
import type { TaleData } from './offers.ts';
import type { Reason } from './wants.ts';

export type Manner = 'persuade' | 'intimidate' | 'deceive';
export type Mishap = 'purse' | 'secret' | 'suspicion';

/** One line of the chronicle: something that somebody really did, or really failed to do. */
export interface Act {
  round: number;
  actor: Id;
  intent: Intent;
  success: boolean;
  /** Set when the act is the judge's verdict. */
  verdict?: boolean;
}

export type Vision = Act;

/** A deed holds only what a full witness would learn. Whatever is private is a second event. */
export type Deed = { actor: Id } & (
  | { kind: 'entered'; place: Id }
  | { kind: 'moved'; from: Id; to: Id }
  | { kind: 'left'; overWall: boolean }
  | { kind: 'waited'; poised: boolean }
  | { kind: 'consulted'; verb: VerbId; target?: Id }
  | { kind: 'spoke'; target?: Id; whispered: boolean }
  | { kind: 'asked'; target: Id; topic?: Id }
  | { kind: 'shrugged'; target: Id; topic?: Id }
  | { kind: 'answered'; target: Id }
  | { kind: 'told'; target: Id; claim: Claim; basis: Basis; from?: Id; whispered: boolean }
  | { kind: 'accused'; target: Id; claim: Claim; basis: Basis }
  | { kind: 'lied'; target: Id; claim: Claim; success: boolean }
  | { kind: 'doubted'; target: Id; claim: Claim }
  | { kind: 'caught-lie'; target: Id; claim: Claim }
  | { kind: 'pleaded'; target: Id; manner: Manner; plea: Plea; success: boolean }
  | { kind: 'proposed'; target: Id; manner: Manner; plea: Plea }
  | { kind: 'took'; item: Id }
  | { kind: 'dropped'; item: Id; into?: Id }
  | { kind: 'stashed'; item: Id; place: Id }
  | { kind: 'gave'; target: Id; item: Id }
  | { kind: 'paid'; target: Id; coins: number }
  | { kind: 'obliged'; target: Id }
  | { kind: 'ordered'; target: Id }
  | { kind: 'clanged'; item: Id; success: boolean }
  | { kind: 'doused'; item: Id; place: Id; success: boolean }
  | { kind: 'darkened' | 'relit'; place: Id }
  | { kind: 'dosed'; target: Id; item: Id; success: boolean }
  | { kind: 'planted'; target: Id; item: Id; success: boolean }
  | { kind: 'stole'; item: Id; from: Id; success: boolean }
  | { kind: 'pickpocketed'; target: Id; coins: number; success: boolean }
  | { kind: 'unlocked'; item: Id; withKey: boolean; success: boolean }
  | { kind: 'opened' | 'locked' | 'found-open' | 'appraised'; item: Id }
  | { kind: 'hid'; success: boolean }
  | { kind: 'distracted'; target: Id; success: boolean }
  | { kind: 'tumbled'; success: boolean }
  | { kind: 'brawled'; target: Id; success: boolean }
  | { kind: 'watched'; target?: Id; success: boolean }
  | { kind: 'spotted'; target: Id }
  | { kind: 'searched'; target: Id; found: Id[]; success: boolean }
  | { kind: 'sized-up'; target: Id; success: boolean }
  | { kind: 'learnt'; claim: Claim; item?: Id }
  | { kind: 'missed'; item: Id }
  | { kind: 'alarmed'; item: Id }
  | { kind: 'balked'; intent: Intent }
  | { kind: 'read-mind'; target: Id; client: Id; thought?: { intent?: Intent; reason?: Reason } }
  | { kind: 'sensed'; target: Id }
  | { kind: 'foresaw'; client: Id; visions: Vision[] }
  | { kind: 'gaze-failed' | 'ink-faded' }
  | { kind: 'fated' | 'fulfilled'; doom: Doom }
  | { kind: 'suffered'; mishap: Mishap }
  | { kind: 'hearing' | 'vanished' }
  | { kind: 'judged'; target?: Id; arrested: boolean; grounds: Grounds[] }
  | { kind: 'glimpsed'; what: 'whisper' | 'fumble' }
  | { kind: 'tale'; target?: Id; happening: TaleData }
  // An author's words, like a speaker's, are input that the rules pass along untouched.
  | { kind: 'narrated'; text: string; heading?: boolean }
);

/** One witness's part in a verdict. */
export interface Grounds {
  witness: Id;
  claim: Claim;
}

export type DeedOf<Kind extends Deed['kind']> = Deed & { kind: Kind };

/** An event as one person perceived it. */
export interface Percept {
  round: number;
  deed: Deed;
  speech?: string;
  /** How it was done, when that was improvised. */
  stunt?: string;
  roll?: Roll;
}

export interface Event extends Percept {
  /** Those who perceived all of it. */
  witnesses: Id[];
  /** Those who only saw that something was going on. */
  glimpsers: Id[];
}

/** The actor of whatever no person does. */
export const NARRATOR: Id = 'tavern';

export function perceive(event: Event, id: Id): Percept | undefined {
  const { round, deed, speech, stunt, roll } = event;
  if (event.witnesses.includes(id)) return { round, deed, speech, stunt, roll };
  if (!event.glimpsers.includes(id)) return undefined;
  const what = ['spoke', 'told', 'pleaded', 'proposed'].includes(deed.kind) ? 'whisper' : 'fumble';
  return { round, deed: { kind: 'glimpsed', actor: deed.actor, what } };
}
