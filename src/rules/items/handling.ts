import { learn } from '../../engine/beliefs.ts';
import { entry, type Id } from '../../engine/id.ts';
import { only, type Reach, ROOM, record } from '../../engine/perception.ts';
import { isKind } from '../../engine/stage.ts';
import type { Person, World } from '../../engine/world.ts';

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

export function moveCoins(from: Person, to: Person, coins: number): void {
  from.coins -= coins;
  to.coins += coins;
}

export function pay(world: World, payer: Person, payee: Person, coins: number, reach: Reach = ROOM): void {
  const amount = Math.min(coins, payer.coins);
  if (amount === 0) return;
  moveCoins(payer, payee, amount);
  record(world, { kind: 'paid', actor: payer.id, target: payee.id, coins: amount }, reach);
}
