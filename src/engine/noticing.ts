import { type Belief, forget, learn } from './beliefs.ts';
import { type Claim, keeperIn, locates } from './claims.ts';
import { disprove } from './hearsay.ts';
import { entry, type Id } from './id.ts';
import { only, record } from './perception.ts';
import { isKind, sameRoom } from './stage.ts';
import {
  firstTime,
  is,
  isDark,
  type Person,
  type Present,
  placeOfItem,
  type Spot,
  type Thing,
  type World,
} from './world.ts';

/** Finds that an item is not where it was believed to be.  */
export function miss(world: World, person: Present, item: Id): void {
  firstTime(person, `missed ${item}`);
  disprove(world, person, (claim) => locates(claim) === item);
  learn(person, { kind: 'missing', item }, { how: 'saw' }, world.round);
  record(world, { kind: 'missed', actor: person.id, item }, only(person.id));
  world.stage.rules.afterMissing(world, person, item);
}

/** `before` is where the thing was believed to be. Nearly always it is still there, and only the time is new. */
function see(world: World, person: Present, claim: Claim, before: Belief | undefined): void {
  if (before?.source.how === 'saw' && keeperIn(before.claim) === keeperIn(claim)) before.round = world.round;
  else learn(person, claim, { how: 'saw' }, world.round);
}

function noticePerson(world: World, person: Present, other: Person, before: Belief | undefined): void {
  const { id } = other;
  if (other.place && sameRoom(world.stage, person.place, other.place) && !is(other, 'hidden', world.round)) {
    see(world, person, { kind: 'at', thing: id, place: other.place }, before);
  } else if (before && sameRoom(world.stage, person.place, keeperIn(before.claim) ?? null)) {
    forget(person, (belief) => belief === before);
  }
}

function noticeLid(world: World, person: Present, container: Id): void {
  const open = entry(world.things, container).open === true;
  if (open === person.seenOpen.includes(container)) return;
  if (open) record(world, { kind: 'found-open', actor: person.id, item: container }, only(person.id));
  else person.seenOpen = person.seenOpen.filter((item) => item !== container);
}

function hasDecoy({ stage, things }: World, container: Id, item: Id): boolean {
  return Object.entries(things).some(
    ([id, { spot }]) =>
      stage.items[id]?.mimics === item && spot && 'inside' in spot && spot.inside === container,
  );
}

function noticeItem(world: World, person: Present, item: Id, spot: Spot, before: Belief | undefined): void {
  const here =
    spot !== null &&
    !('holder' in spot) &&
    ('place' in spot ? spot.place : placeOfItem(world, spot.inside)) === person.place;
  if (here && 'inside' in spot && world.stage.items[item]?.mimics) return;
  if (here && !('hidden' in spot && spot.hidden)) {
    // Anyone who saw it gone may well believe that it was taken and put back.
    const neverTaken = 'inside' in spot && !person.spent.includes(`missed ${item}`);
    if (neverTaken)
      disprove(
        world,
        person,
        (claim) => (claim.kind === 'took' || claim.kind === 'has') && claim.item === item,
      );
    see(
      world,
      person,
      { kind: 'at', thing: item, place: 'inside' in spot ? spot.inside : spot.place },
      before,
    );
    if (isKind(world.stage, item, 'container')) noticeLid(world, person, item);
    return;
  }
  const keeper = before && keeperIn(before.claim);
  if (!keeper || here) return;
  const emptied =
    isKind(world.stage, keeper, 'container') &&
    !hasDecoy(world, keeper, item) &&
    placeOfItem(world, keeper) === person.place;
  if (emptied || (keeper === person.place && before.source.how === 'saw')) miss(world, person, item);
}

/** Brings a person's beliefs up to date with what is in front of them. The inattentive miss the details. */
export function lookAround(world: World, person: Present, onPurpose = false): void {
  const { round } = world;
  if (is(person, 'senseless', round)) return;
  const attentive =
    onPurpose ||
    !(is(person, 'distracted', round) || is(person, 'drowsy', round) || isDark(world, person.place));
  const before = new Map<Id, Belief>();
  for (const belief of person.beliefs) {
    const thing = locates(belief.claim);
    if (thing) before.set(thing, belief);
  }

  for (const other of Object.values(world.people))
    if (other !== person) noticePerson(world, person, other, before.get(other.id));
  for (const item in world.things) {
    const { spot } = world.things[item] as Thing;
    const believed = before.get(item);
    if (spot && 'holder' in spot && spot.holder === person.id)
      see(world, person, { kind: 'has', who: person.id, item }, believed);
    else if (believed && keeperIn(believed.claim) === person.id) miss(world, person, item);
    else if (attentive && (spot || believed)) noticeItem(world, person, item, spot, believed);
  }
}
