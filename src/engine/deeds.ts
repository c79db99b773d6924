import { learn } from './beliefs.ts';
import { entry, type Id } from './id.ts';
import { lookAround } from './noticing.ts';
import { only, type Reach, ROOM, record } from './perception.ts';
import { isKind, passiveOf } from './stage.ts';
import type { Attempt } from './verb.ts';
import { inRoom, is, type Person, type Present, type World } from './world.ts';

// Changes to the world that several verbs, and the stories, bring about.

/** Long enough for whoever caused it to act twice. */
const DISTRACTION_ROUNDS = 2;
const WARY_ROUNDS = 6;

/** A furtive act is seen by those whom its roll does not beat; with no roll, passive Stealth stands in. */
export function furtively({ world, actor, roll }: Attempt): Reach {
  return { to: 'the alert', stealth: roll?.total ?? passiveOf(world.stage, actor.id, 'Stealth') };
}

export function walk(world: World, person: Present, to: Id, show = record.bind(null, world)): void {
  const from = person.place;
  person.place = to;
  person.watching = undefined;
  person.conditions.hidden = undefined;
  show({ kind: 'moved', actor: person.id, from, to }, { to: 'room', also: from });
  lookAround(world, person);
}

export function depart(person: Person, how: NonNullable<Person['gone']>): void {
  person.gone = how;
  person.place = null;
}

export function receive(world: World, person: Person, item: Id): void {
  entry(world.things, item).spot = { holder: person.id };
  learn(person, { kind: 'has', who: person.id, item }, { how: 'saw' }, world.round);
}

/** Teaches what there is to be learnt from a close look at an item. */
export function study(world: World, person: Person, item: Id): boolean {
  const claim = entry(world.things, item).reveals;
  if (!claim) return false;
  learn(person, claim, { how: 'saw' }, world.round);
  record(world, { kind: 'learnt', actor: person.id, claim, item }, only(person.id));
  return true;
}

export function readIfClue(world: World, person: Person, item: Id): void {
  if (isKind(world.stage, item, 'clue')) study(world, person, item);
}

export function pay(world: World, payer: Person, payee: Person, coins: number, reach: Reach = ROOM): void {
  const amount = Math.min(coins, payer.coins);
  if (amount === 0) return;
  payer.coins -= amount;
  payee.coins += amount;
  record(world, { kind: 'paid', actor: payer.id, target: payee.id, coins: amount }, reach);
}

export function distract(world: World, person: Person): void {
  person.conditions.distracted = world.round + DISTRACTION_ROUNDS;
  person.watching = undefined;
  putOnGuard(world, person);
}

/** Nobody falls for the same trick twice in an hour. */
export function putOnGuard(world: World, person: Person): void {
  person.conditions.wary = world.round + WARY_ROUNDS;
}

/** Somebody who is lying in wait is not taken in. */
export function turnEveryHead(world: World, actor: Present): void {
  for (const person of inRoom(world, actor.place))
    if (person !== actor && !is(person, 'hidden', world.round)) distract(world, person);
}
