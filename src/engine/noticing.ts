import { believedWith, charges, forget, GRAVITY, learn, whereabouts } from './beliefs.ts';
import { chance } from './chance.ts';
import { type Claim, locates } from './claims.ts';
import { disprove } from './hearsay.ts';
import { entry, type Id } from './id.ts';
import { HOUSE, only, record } from './perception.ts';
import { best } from './ranking.ts';
import { isKind, isPlayer, sameRoom } from './stage.ts';
import { wantOf } from './wants.ts';
import { firstTime, is, isDark, type Present, placeOfItem, trustIn, type World } from './world.ts';

function see(world: World, person: Present, claim: Claim): void {
  learn(person, claim, { how: 'saw' }, world.round);
}

function noticePeople(world: World, person: Present): void {
  for (const other of Object.values(world.people)) {
    if (other === person) continue;
    if (
      other.place &&
      sameRoom(world.stage, person.place, other.place) &&
      !is(other, 'hidden', world.round)
    ) {
      see(world, person, { kind: 'at', thing: other.id, place: other.place });
    } else if (sameRoom(world.stage, person.place, believedWith(person, other.id) ?? null)) {
      forget(person, ({ claim }) => locates(claim) === other.id);
    }
  }
}

/** With no witness to go on, a keeper blames whoever they thought worst of, or whoever stood nearest. */
function guessCulprit(world: World, keeper: Present, item: Id): void {
  const held = charges(world.stage, keeper);
  if (held.some(({ claim }) => claim.kind === 'took')) return;
  const suspects = Object.values(world.stage.cast).filter(({ id, role }) => !role && id !== keeper.id);
  const suspect = best(suspects, ({ id }) => {
    const rumours = held.reduce(
      (total, { claim }) => total + (claim.who === id ? GRAVITY[claim.kind] : 0),
      0,
    );
    const nearby = Number(believedWith(keeper, id) === keeper.place);
    return rumours + nearby - trustIn(keeper, id) + chance(world.seed, 'guess', id);
  });
  if (suspect) learn(keeper, { kind: 'took', who: suspect.id, item }, { how: 'guessed' }, world.round);
}

export function miss(world: World, person: Present, item: Id): void {
  disprove(world, person, (claim) => locates(claim) === item);
  see(world, person, { kind: 'missing', item });
  record(world, { kind: 'missed', actor: person.id, item }, only(person.id));
  const minding = wantOf(person, 'guard') !== undefined || world.stage.cast[person.id]?.role === 'host';
  if (!minding || !isKind(world.stage, item, 'treasure') || isPlayer(world.stage, person.id)) return;
  guessCulprit(world, person, item);
  record(world, { kind: 'alarmed', actor: person.id, item }, HOUSE);
}

function noticeContainer(world: World, person: Present, container: Id): void {
  const open = entry(world.things, container).open === true;
  if (open === person.seenOpen.includes(container)) return;
  if (open) record(world, { kind: 'found-open', actor: person.id, item: container }, only(person.id));
  else person.seenOpen = person.seenOpen.filter((item) => item !== container);
}

function noticeItem(world: World, person: Present, item: Id, attentive: boolean): void {
  const { spot } = entry(world.things, item);
  const believed = believedWith(person, item);
  if (spot && 'holder' in spot && spot.holder === person.id) {
    see(world, person, { kind: 'has', who: person.id, item });
    return;
  }
  if (believed === person.id) miss(world, person, item);
  if (!attentive) return;

  const inPlainSight = spot && ('inside' in spot || ('place' in spot && !spot.hidden));
  if (inPlainSight && placeOfItem(world, item) === person.place) {
    const everGone = person.spent.includes(`missed ${item}`);
    if ('inside' in spot && !everGone)
      disprove(world, person, (claim) => claim.kind === 'took' && claim.item === item);
    if (whereabouts(person, item)?.source.how === 'told') {
      disprove(world, person, (claim) => claim.kind === 'has' && claim.item === item);
    }
    see(world, person, { kind: 'at', thing: item, place: 'inside' in spot ? spot.inside : spot.place });
    if (isKind(world.stage, item, 'container')) noticeContainer(world, person, item);
  } else if (
    believed &&
    isKind(world.stage, believed, 'container') &&
    placeOfItem(world, believed) === person.place
  ) {
    firstTime(person, `missed ${item}`);
    miss(world, person, item);
  } else if (believed === person.place && whereabouts(person, item)?.source.how === 'saw') {
    if (!spot || !('place' in spot) || spot.place !== person.place) miss(world, person, item);
  }
}

/** Brings a person's beliefs up to date with what is in front of them. The inattentive miss the details. */
export function lookAround(world: World, person: Present, onPurpose = false): void {
  const { round } = world;
  const dulled =
    is(person, 'distracted', round) || is(person, 'drowsy', round) || isDark(world, person.place);
  noticePeople(world, person);
  for (const item in world.things) noticeItem(world, person, item, onPurpose || !dulled);
}
