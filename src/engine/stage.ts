import { memoised } from './cached.ts';
import type { Condition } from './conditions.ts';
import type { DeclaredAction, DeclaredFact } from './declared.ts';
import { entry, type Id } from './id.ts';
import type { VerbId } from './intent.ts';
import type { Rulebook } from './rulebook.ts';
import { passiveScore, type Sheet, type Skill } from './skills.ts';

export interface Named {
  id: Id;
  /** As it stands in a sentence: "Ada", "the yard". */
  name: string;
  aliases: string[];
  description: string;
}

export interface Place extends Named {
  /** Places that share a room are in sight and earshot of each other. */
  room: Id;
  within: 'at' | 'in' | 'on';
  features: ('dark' | 'exit' | 'wall')[];
  /** What is said of things that are only there to be looked at, by their names. */
  scenery?: Record<string, string>;
}

// biome-ignore lint/suspicious/noEmptyInterface: the rules say what each kind is for
export interface ItemKinds {}

export type ItemKind = keyof ItemKinds;

export interface ItemTraits {
  /** Where it is, is news. */
  notable?: boolean;
  /** It is hard to beg, and changes hands out of sight. */
  precious?: boolean;
  /** Nobody can name it until they have come across it. */
  obscure?: boolean;
  /** It cannot be carried. */
  fixed?: boolean;
}

export interface Item extends Named, ItemTraits {
  kind: ItemKind;
  /** For a key: the containers that it fits. By default, all. */
  opens?: Id[];
  /** The item that may be passed off as this one. */
  replica?: Id;
  /** The item that this one is taken for, while it lies in a container. */
  mimics?: Id;
}

export type Pronouns = 'he' | 'she' | 'they';

/** What anybody could tell about a person by spending an evening in the same room. */
export interface Figure extends Named {
  pronouns: Pronouns;
  sheet: Sheet;
  player: boolean;
  /** Played by an agent that knows nothing of the game, so that nobody can foresee what they will do. */
  outsider?: boolean;
  /** What they are in the story, for its own rules. */
  role?: string;
  /** Whether they sell drinks, and so are the one to answer a remark to the room. */
  serves?: boolean;
  /** Whether they can open any lock here. */
  keyholder?: boolean;
  /** Not one of the story's own people, and so known to nobody. */
  isStranger?: boolean;
  /** Where anybody would tell a stranger to look for them. */
  usualPlace?: Id;
  /** What they charge to read a mind or the future for somebody else. */
  fee?: number;
}

/** The public part of a night, which is replaced and never changed. No seed alters it, so it gives nothing away. */
export interface Stage {
  title: string;
  rounds: number;
  /** Minutes after noon, and so less than zero in the morning. */
  opensAt: number;
  minutesPerRound: number;
  places: Record<Id, Place>;
  items: Record<Id, Item>;
  cast: Record<Id, Figure>;
  withheld: VerbId[];
  /** The item that the story turns on, as it is known to everybody. */
  prize?: Id;
  /** The setting's own wordings, by the keys of those that they replace. */
  words?: Record<string, string[]>;
  actions: Record<Id, DeclaredAction>;
  facts: Record<Id, DeclaredFact>;
  /** For each mark that a beat sets, what those beats wait for. */
  triggers: Record<string, Condition[]>;
  /** Advice for a player, each given once, when its condition first seems to hold. */
  hints: { id: Id; when: Condition; text: string }[];
  rules: Rulebook;
  /** Which kind of story it is. The rules never ask. */
  story?: string;
  /** Whether it is open to several players, who may come in at any time. */
  shared?: boolean;
  /** Set when other nights follow: what they and this one are called, and the items that are kept between them. */
  sequel?: { tonight: string; nights: string[]; keeps: Id[] };
}

export function named(stage: Stage, id: Id): Named | undefined {
  return stage.cast[id] ?? stage.items[id] ?? stage.places[id];
}

export function sameRoom(stage: Stage, one: Id | null, other: Id | null): boolean {
  if (one === null || other === null) return false;
  return one === other || stage.places[one]?.room === entry(stage.places, other).room;
}

// A forecast asks these of one stage thousands of times.
const roomsOn = memoised(
  (stage: Stage) =>
    memoised((place: Id | null) =>
      Object.keys(stage.places).filter((other) => sameRoom(stage, place, other)),
    ),
  new WeakMap(),
);
const kindsOn = memoised(
  (stage: Stage) =>
    memoised((kind: ItemKind) => Object.keys(stage.items).filter((id) => isKind(stage, id, kind))),
  new WeakMap(),
);

export function placesInRoom(stage: Stage, place: Id | null): readonly Id[] {
  return roomsOn(stage)(place);
}

export function hasFeature(stage: Stage, place: Id | null, feature: Place['features'][number]): boolean {
  return place !== null && stage.places[place]?.features.includes(feature) === true;
}

export function isKind(stage: Stage, id: Id | undefined, kind: ItemKind): boolean {
  return id !== undefined && stage.items[id]?.kind === kind;
}

export function itemsOfKind(stage: Stage, kind: ItemKind): readonly Id[] {
  return kindsOn(stage)(kind);
}

export function isPlayer(stage: Stage, id: Id): boolean {
  return stage.cast[id]?.player === true;
}

export function isOutsider(stage: Stage, id: Id): boolean {
  return stage.cast[id]?.outsider === true;
}

export function passiveOf(stage: Stage, id: Id, skill: Skill): number {
  return passiveScore(entry(stage.cast, id).sheet, skill);
}

export function exitOf(stage: Stage): Id | undefined {
  return Object.keys(stage.places).find((place) => hasFeature(stage, place, 'exit'));
}

export function itemIs(stage: Stage, id: Id | undefined, trait: keyof ItemTraits): boolean {
  return id !== undefined && stage.items[id]?.[trait] === true;
}

export function serverOf(stage: Stage): Id | undefined {
  return Object.values(stage.cast).find((figure) => figure.serves)?.id;
}
