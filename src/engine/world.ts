import type { Account, Lead } from './acquaintance.ts';
import type { Agreement } from './agreements.ts';
import type { Belief } from './beliefs.ts';
import type { Claim } from './claims.ts';
import type { Doom } from './doom.ts';
import type { Act, Event, Percept, Vision } from './events.ts';
import { entry, type Id } from './id.ts';
import type { Intent } from './intent.ts';
import type { Offer, StoryData } from './offers.ts';
import type { Decision } from './requests.ts';
import { hasFeature, itemsOfKind, placesInRoom, type Stage } from './stage.ts';
import type { Want } from './wants.ts';

export type Status = 'hidden' | 'distracted' | 'drowsy' | 'merry' | 'wary' | 'poised' | 'senseless';
export type Power = 'read_minds' | 'see_future' | 'change_future';

export interface Talk {
  round: number;
  speaker: Id;
  listener: Id;
  words: string;
}

export interface Choice {
  label: string;
  intent: Intent;
}

/** Everything here is known to the person, so a view can show it whole. */
export interface Person {
  id: Id;
  /** Null before they arrive and after they go. */
  place: Id | null;
  gone?: 'left' | 'arrested';
  /** Where they drift back to. */
  haunt: Id;
  goal: string;
  coins: number;
  charges: Record<Power, number>;
  /** The last round in which each condition holds. */
  conditions: Partial<Record<Status, number>>;
  watching?: { target: Id; until: number; openly: boolean; follows?: boolean };
  wants: Want[];
  price: { item?: Id; coins?: number };
  beliefs: Belief[];
  /** From -3 to 3. */
  trust: Record<Id, number>;
  agreements: Agreement[];
  /** The last round for which they have been sent, or asked, to stay where they are. */
  staysUntil?: number;
  /** What each stranger has given out about themselves, oldest first. */
  accounts: Record<Id, Account[]>;
  /** What they might ask each person about next. */
  leads: Record<Id, Lead[]>;
  /** What a model has made up for them, or wants remembered. No rule reads it. */
  canon: string[];
  /** Containers that were open when last seen. */
  seenOpen: Id[];
  /** How each thing that they tried last went, by `intentKey`. */
  attempts: Record<string, { round: number; success: boolean; odds: number }>;
  /** Each different thing that they have done or tried. */
  done: Pick<Act, 'intent' | 'success'>[];
  /** The story's marks that they have seen set, or unset. */
  marks: Record<string, boolean>;
  /** Kindnesses and payments that count once a night. */
  spent: string[];
  linesOfTalk: number;
  recent: Percept[];
  said: string[];
  /** What has passed between them and the players, which outlasts `recent`. */
  talks: Talk[];
  /** Every gaze that they heard, oldest first. */
  visions: Vision[][];
  /** In a scripted story: the moves that a player may choose from, and the part that an agent is given. */
  choices?: Choice[];
  cue?: Intent;
  /** In a story with moves of its own: those that are open to them, and what they know of its business. */
  offers?: Offer[];
  notes?: StoryData;
}

export type Spot = { place: Id; hidden: boolean } | { holder: Id } | { inside: Id } | null;

export interface Thing {
  spot: Spot;
  open?: boolean;
  /** What a close look teaches. */
  reveals?: Claim;
}

export interface Fate {
  doom: Doom;
  author: Id;
  round: number;
  fulfilled?: number;
}

export interface Verdict {
  id: Id;
  won: boolean;
  /** The member of their crew who won it for them. */
  thanksTo?: Id;
}

/** A whole night, as plain JSON. */
export interface World {
  seed: number;
  /** The round being played, from 1. */
  round: number;
  stage: Stage;
  people: Record<Id, Person>;
  things: Record<Id, Thing>;
  /** Places where the light is out, and the last round for which it will be. */
  darkened: Record<Id, number>;
  fates: Fate[];
  /** What a story has noted for its own conditions to test. */
  marks: string[];
  /** Whatever else a story keeps, which may be secret. */
  plot?: StoryData;
  /** How far the round has got, so that a forecast can carry on from the middle of one. */
  turn: { phase: 'players' | 'agents'; queue: { actor: Id; decision: Decision }[] };
  log: Event[];
  chronicle: Act[];
  /** Whether the story has called an end, which comes with the round's. */
  isCutShort?: boolean;
  /** By player. Present once the night is over. */
  verdicts?: Record<Id, Verdict>;
}

export type Present = Person & { place: Id };

export function personOf(world: World, id: Id): Person {
  return entry(world.people, id);
}

export function isPresent(person: Person): person is Present {
  return person.place !== null;
}

export function present(world: World): Present[] {
  return Object.values(world.people).filter(isPresent);
}

export function inRoom(world: World, place: Id | null): Present[] {
  const room = placesInRoom(world.stage, place);
  return Object.values(world.people).filter((person): person is Present => room.includes(person.place as Id));
}

export function is(person: Person, condition: Status, round: number): boolean {
  return (person.conditions[condition] ?? 0) >= round;
}

export function trustIn(person: Person, other: Id): number {
  return person.trust[other] ?? 0;
}

export function shiftTrust(person: Person, other: Id, by: number): void {
  person.trust[other] = Math.max(-3, Math.min(3, trustIn(person, other) + by));
}

/** True the first time that it is asked for each occasion. */
export function firstTime(person: Person, occasion: string): boolean {
  if (person.spent.includes(occasion)) return false;
  person.spent.push(occasion);
  return true;
}

export function holderOf(world: World, item: Id): Id | undefined {
  const spot = world.things[item]?.spot;
  return spot && 'holder' in spot ? spot.holder : undefined;
}

export function carriedBy({ things }: World, id: Id): Id[] {
  const carried: Id[] = [];
  for (const item in things) {
    const { spot } = things[item] as Thing;
    if (spot && 'holder' in spot && spot.holder === id) carried.push(item);
  }
  return carried;
}

/** The place where an item really is, whoever or whatever holds it. */
export function placeOfItem(world: World, item: Id): Id | null {
  const spot = world.things[item]?.spot;
  if (!spot) return null;
  if ('holder' in spot) return personOf(world, spot.holder).place;
  return 'inside' in spot ? placeOfItem(world, spot.inside) : spot.place;
}

/** The place that an id names, or else where that person or item really is. */
export function placeOf(world: World, id: Id): Id | null {
  return id in world.stage.places
    ? id
    : id in world.people
      ? personOf(world, id).place
      : placeOfItem(world, id);
}

export function isDark(world: World, place: Id): boolean {
  if ((world.darkened[place] ?? 0) >= world.round) return true;
  if (!hasFeature(world.stage, place, 'dark')) return false;
  return !itemsOfKind(world.stage, 'light').some((item) => placeOfItem(world, item) === place);
}

/** Percepts, lines, claims, attempts, visions, offers and notes never change once made, so only the lists of them are copied. */
export function copyPerson(person: Person): Person {
  const {
    beliefs,
    attempts,
    done,
    recent,
    said,
    talks,
    visions,
    offers: _offers,
    notes: _notes,
    ...changing
  } = person;
  return Object.assign({ ...person }, structuredClone(changing), {
    beliefs: beliefs.map(({ claim, source, round }) => ({ claim, source, round })),
    attempts: { ...attempts },
    done: [...done],
    recent: [...recent],
    said: [...said],
    talks: [...talks],
    visions: [...visions],
  });
}

/** A copy that can be played on. The stage and past events never change, so they are shared. */
export function copyWorld(world: World): World {
  const { stage, log, chronicle, people, ...changing } = world;
  const copies = Object.fromEntries(Object.values(people).map((person) => [person.id, copyPerson(person)]));
  return { ...world, ...structuredClone(changing), people: copies, log: [...log], chronicle: [...chronicle] };
}
