import type { Onlooker } from './attention.ts';
import { believedWith } from './beliefs.ts';
import { chance } from './chance.ts';
import { thingIn } from './claims.ts';
import type { Id } from './id.ts';
import { type ItemKind, isKind, isPlayer, itemIs, placesInRoom, type Stage, sameRoom } from './stage.ts';
import {
  carriedBy,
  type Fate,
  inRoom,
  is,
  isDark,
  type Person,
  type Present,
  personOf,
  type Status,
  trustIn,
  type World,
} from './world.ts';

/** Somebody in sight. */
export interface Face extends Onlooker {
  /** How warmly they look back, from -3 to 3. */
  regard: number;
  /** How they get on with the others, which shows. Given only to a player. */
  regards?: Record<Id, number>;
}

/** All that one person knows. It is built up from their memory and their eyes, never cut down from the world. */
export interface View {
  round: number;
  stage: Stage;
  self: Person;
  carrying: Id[];
  others: Face[];
  /** The unlit places in this room. */
  dark: Id[];
  fates: Fate[];
  /** From 0 to 999, for breaking ties. Too coarse to give the seed away. */
  whim: number;
}

export function conditionsOf({ conditions }: Person, round: number): Status[] {
  const holding: Status[] = [];
  for (const condition in conditions)
    if ((conditions[condition as Status] ?? 0) >= round) holding.push(condition as Status);
  return holding;
}

function faceOf(other: Present, viewer: Id, round: number): Face {
  const { id, place, watching } = other;
  const staring = watching?.openly && watching.until >= round;
  const conditions = conditionsOf(other, round);
  return {
    id,
    place,
    conditions,
    watching: staring ? watching.target : undefined,
    regard: trustIn(other, viewer),
  };
}

export function viewOf(world: World, id: Id): View {
  const { round, stage } = world;
  const self = personOf(world, id);
  const others: Face[] = [];
  for (const other of inRoom(world, self.place))
    if (other !== self && !is(other, 'hidden', round)) others.push(faceOf(other, id, round));
  if (isPlayer(stage, id)) for (const face of others) face.regards = { ...personOf(world, face.id).trust };
  return {
    round,
    stage,
    self,
    carrying: carriedBy(world, id),
    others,
    dark: placesInRoom(stage, self.place).filter((place) => isDark(world, place)),
    // Players can read the file in which fates are written.
    fates: world.fates.filter(
      (fate) => isPlayer(stage, id) || fate.author === id || fate.doom.subject === id,
    ),
    whim: Math.floor(chance(world.seed, round, id, 'whim') * 1000),
  };
}

export function faceIn(view: View, id: Id | undefined): Face | undefined {
  return view.others.find((other) => other.id === id);
}

export function carried(view: View, kind: ItemKind): Id | undefined {
  return view.carrying.find((item) => isKind(view.stage, item, kind));
}

/** The place where a person or item is believed to be, through whatever is believed to hold it. */
export function believedPlace(view: View, id: Id): Id | undefined {
  if (id === view.self.id || view.carrying.includes(id)) return view.self.place ?? undefined;
  if (view.stage.places[id]) return id;
  const keeper = faceIn(view, id)?.place ?? believedWith(view.self, id);
  return keeper === undefined ? undefined : believedPlace(view, keeper);
}

/** Whether something is believed to be in this room. A round is time enough to cross it and act. */
export function withinReach(view: View, id: Id): boolean {
  if (view.stage.cast[id]) return faceIn(view, id) !== undefined;
  return sameRoom(view.stage, view.self.place, believedPlace(view, id) ?? null);
}

export function itemsWithinReach(view: View): Id[] {
  return Object.keys(view.stage.items).filter((item) => withinReach(view, item));
}

/** Whether the person has come across an item at all. Nobody can name what they have never heard of. */
export function knowsOf(view: View, id: Id): boolean {
  return (
    !itemIs(view.stage, id, 'obscure') ||
    view.carrying.includes(id) ||
    view.self.beliefs.some(({ claim }) => thingIn(claim) === id)
  );
}
