import type { Attempt } from '../../engine/action.ts';
import { forget, learn } from '../../engine/beliefs.ts';
import { disprove } from '../../engine/hearsay.ts';
import type { Id } from '../../engine/id.ts';
import { ROOM, record } from '../../engine/perception.ts';
import type { Step } from '../../engine/requests.ts';
import { isKind, type Stage } from '../../engine/stage.ts';
import { carriedBy, personOf, shiftTrust } from '../../engine/world.ts';
import { receive } from '../items/handling.ts';
import { drawRetort } from '../talk/conversation.ts';
import { judgeOf } from './judgement.ts';

export function* frisk({ world, actor, target, success, show }: Attempt): Step {
  const found = success ? carriedBy(world, target) : [];
  const event = show({ kind: 'searched', actor: actor.id, target, found, success }, ROOM);
  shiftTrust(personOf(world, target), actor.id, -1);
  yield* drawRetort(world, event, target);
  if (!success) return;
  disprove(
    world,
    actor,
    (claim) => claim.kind === 'has' && claim.who === target && !found.includes(claim.item),
  );
  forget(actor, ({ claim }) => claim.kind === 'has' && claim.who === target && !found.includes(claim.item));
  // At a hearing, what is found is the judge's to hold.
  const taker = (actor.hearing && judgeOf(world)) || actor;
  for (const item of found.filter((id) => isKind(world.stage, id, 'treasure'))) {
    receive(world, taker, item);
    for (const id of event.witnesses) {
      learn(personOf(world, id), { kind: 'took', who: target, item }, { how: 'saw' }, world.round);
    }
    record(world, { kind: 'took', actor: taker.id, item }, ROOM);
  }
}

export function holdsLoot(stage: Stage, items: Id[]): boolean {
  return items.some((item) => isKind(stage, item, 'treasure'));
}
