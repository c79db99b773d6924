import { alertness } from './attention.ts';
import { learn } from './beliefs.ts';
import { hasTrait, ruleFor } from './deed-rule.ts';
import { dieFor, type Roll } from './dice.ts';
import { type Deed, type Event, NARRATOR, perceive } from './events.ts';
import { entry, type Id } from './id.ts';
import { remember, rememberSaying } from './memory.ts';
import { DC, skillBonus } from './skills.ts';
import { isPlayer, sameRoom } from './stage.ts';
import { conditionsOf } from './view.ts';
import { is, isDark, type Person, type Present, personOf, present, type World } from './world.ts';

/** How far a deed carries. */
export type Reach =
  | { to: 'only'; people: Id[] }
  | { to: 'room'; also?: Id }
  | { to: 'house' }
  | { to: 'ear'; listener: Id }
  | { to: 'the alert'; stealth: number; accomplices?: Id[] };

export const ROOM: Reach = { to: 'room' };
export const HOUSE: Reach = { to: 'house' };
export const only = (...people: Id[]): Reach => ({ to: 'only', people });

type Clarity = 'full' | 'partial' | 'none';

/** Beating an onlooker by less than this leaves them with the feeling that they missed something. */
const NEAR_MISS = 2;
const UNSUSPECTED = 5;

function overhears(world: World, observer: Present, speaker: Present): Clarity {
  const { round } = world;
  if (is(observer, 'distracted', round) || is(observer, 'drowsy', round)) return 'none';
  if (observer.place !== speaker.place) return 'partial';
  if (is(observer, 'hidden', round) || observer.watching?.target === speaker.id) return 'full';
  const bonus = skillBonus(entry(world.stage.cast, observer.id).sheet, 'Perception');
  return dieFor(world, observer.id, 'overhear', speaker.id) + bonus >= DC.hard ? 'full' : 'partial';
}

function notices(world: World, observer: Present, actor: Present, stealth: number): Clarity {
  const { id, place, watching } = observer;
  const onlooker = { id, place, conditions: conditionsOf(observer, world.round), watching: watching?.target };
  // Nobody shields their hands from eyes that they do not know are on them. A player who has won that much misses nothing.
  const isCovert = watching?.target === actor.id && !watching.openly;
  if (isCovert && isPlayer(world.stage, id)) return 'full';
  const unsuspected = isCovert ? UNSUSPECTED : 0;
  const margin =
    stealth -
    unsuspected -
    alertness(world.stage, onlooker, actor.id, actor.place, isDark(world, actor.place));
  if (margin < 0) return 'full';
  return margin < NEAR_MISS ? 'partial' : 'none';
}

/** The one function that decides who perceives what. */
function clarityFor(world: World, observer: Present, actorId: Id, reach: Reach): Clarity {
  if (reach.to === 'only') return reach.people.includes(observer.id) ? 'full' : 'none';
  if (observer.id === actorId) return 'full';
  if (is(observer, 'senseless', world.round)) return 'none';
  if (reach.to === 'house') return 'full';
  const actor = personOf(world, actorId) as Present;
  const near = (place: Id): boolean => sameRoom(world.stage, observer.place, place);
  if (reach.to === 'room') return near(actor.place) || (reach.also && near(reach.also)) ? 'full' : 'none';
  if (!near(actor.place)) return 'none';
  if (reach.to === 'ear') return observer.id === reach.listener ? 'full' : overhears(world, observer, actor);
  return reach.accomplices?.includes(observer.id) ? 'full' : notices(world, observer, actor, reach.stealth);
}

function drawLessons(world: World, witness: Person, deed: Deed): void {
  const rule = ruleFor(world.stage, deed);
  for (const claim of rule.shows(deed, witness, world)) learn(witness, claim, { how: 'saw' }, world.round);
  rule.affects?.(deed, witness, world);
}

export interface Trimmings {
  speech?: string;

  roll?: Roll;
}

/** Makes a deed part of the night: logs it, and lets whoever perceived it remember and learn from it. */
export function record(
  world: World,
  deed: Deed,
  reach: Reach,
  { speech: words, roll }: Trimmings = {},
): Event {
  // An agent chooses its line before the round, and may have had to use it since. It is not said twice.
  const stale = words && !isPlayer(world.stage, deed.actor) && world.people[deed.actor]?.said.includes(words);
  const speech = stale ? undefined : words;
  const event: Event = { round: world.round, deed, speech, roll, witnesses: [], glimpsers: [] };
  if (world.stage.shared && (reach.to === 'room' || reach.to === 'house')) event.isOpen = true;
  world.log.push(event);
  const speaker = world.people[deed.actor];
  if (speech && speaker && !isPlayer(world.stage, deed.actor)) rememberSaying(speaker, speech);
  const observers = present(world);
  for (const observer of observers) {
    const clarity = clarityFor(world, observer, deed.actor, reach);
    if (clarity !== 'none') (clarity === 'full' ? event.witnesses : event.glimpsers).push(observer.id);
  }
  if (event.glimpsers.length > 0)
    event.glimpse = hasTrait(world.stage, deed, 'spoken') ? 'whisper' : 'fumble';
  for (const observer of observers) {
    const percept = perceive(event, observer.id);
    if (!percept) continue;
    remember(world.stage, observer, percept);
    drawLessons(world, observer, percept.deed);
  }
  return event;
}

/** Words, if there are any, that go with no deed of their own. */
export function remark(world: World, actor: Id, speech: string | undefined, reach: Reach = ROOM): void {
  if (speech) record(world, { kind: 'spoke', actor, whispered: false }, reach, { speech });
}

export function narrateTo(world: World, id: Id, text: string | undefined): void {
  if (text) record(world, { kind: 'narrated', actor: NARRATOR, text }, only(id));
}

/** Words that no player can hear change nothing, so nobody is asked for them. */
export function hasAudience(world: World, event: Event): boolean {
  return event.witnesses.some((id) => isPlayer(world.stage, id));
}
