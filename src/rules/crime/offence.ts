import { believedWith } from '../../engine/beliefs.ts';
import type { Claim } from '../../engine/claims.ts';
import type { Deed, Event } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { best } from '../../engine/ranking.ts';
import type { Step } from '../../engine/requests.ts';
import { isPlayer, itemsOfKind } from '../../engine/stage.ts';
import { wantOf } from '../../engine/wants.ts';
import { type Person, personOf, shiftTrust, type World } from '../../engine/world.ts';
import { putOnGuard } from '../stealth/notice.ts';
import { drawRetort } from '../talk/conversation.ts';
import { guardOf } from './guarding.ts';
import { isAboveSuspicion } from './roles.ts';

/** What a witness makes of a try for an item. */
export function theft(world: World, thief: Id, item: Id, success: boolean): Claim[] {
  const has: Claim[] = success ? [{ kind: 'has', who: thief, item }] : [];
  // Somebody who is minding a treasure may pick it up without being a thief.
  if (guardOf(world.stage, personOf(world, thief), item)) return has;
  return [...has, { kind: success ? 'took' : 'tried', who: thief, item }];
}

/** Whoever it was done to thinks much the worse of the doer. So, by `weight`, does anybody who is minding the place. */
export function offend(
  world: World,
  witness: Person,
  actor: Id,
  victim: Id | undefined,
  weight: number,
): void {
  const minding = wantOf(witness, 'guard') !== undefined || isAboveSuspicion(world.stage, witness.id);
  const slight = victim === witness.id ? 2 : minding ? weight : 0;
  if (actor !== witness.id && slight > 0) shiftTrust(witness, actor, -slight);
}

export function takeOffence(deed: Deed, witness: Person, world: World): void {
  offend(world, witness, deed.actor, 'target' in deed ? deed.target : undefined, 1);
}

/** The agent with most right to object to what they just saw does so, and is on their guard from then on. */
export function* challenge(world: World, event: Event, victim?: Id): Step {
  const witnesses = event.witnesses.filter(
    (id) => id !== event.deed.actor && !personOf(world, id).conditions.hidden && !isPlayer(world.stage, id),
  );
  const right = (id: Id): number => (id === victim ? 2 : Number(world.stage.cast[id]?.role !== undefined));
  const objector = best(witnesses, right);
  if (objector === undefined) return;
  putOnGuard(world, personOf(world, objector));
  yield* drawRetort(world, event, objector);
}

/** What a witness makes of an attack on a container: a try for whatever treasure they believe to be in it. */
export function tampering(world: World, actor: Id, container: Id | undefined, witness: Person): Claim[] {
  return itemsOfKind(world.stage, 'treasure')
    .filter((item) => believedWith(witness, item) === container)
    .flatMap((item) => theft(world, actor, item, false));
}
