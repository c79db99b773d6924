import type { Attempt } from '../../engine/action.ts';
import type { Id } from '../../engine/id.ts';
import { ROOM, record } from '../../engine/perception.ts';
import type { View } from '../../engine/view.ts';
import { setMark } from '../common/marks.ts';

// A way out or a lock can be blocked, and a container broken. Each is a mark, so it is known only to those who saw.

export function blockedMark(id: Id): string {
  return `blocked ${id}`;
}

export function brokenMark(container: Id): string {
  return `broken ${container}`;
}

export function seemsBroken({ self }: View, container: Id | undefined): boolean {
  return self.marks[brokenMark(container ?? '')] === true;
}

/** Whoever meets an obstacle spends the round clearing it, where all can see. */
export function clearsObstacle({ world, actor }: Attempt, target: Id): boolean {
  if (!world.marks.includes(blockedMark(target))) return false;
  actor.conditions.hidden = undefined;
  const { witnesses } = record(world, { kind: 'unblocked', actor: actor.id, target }, ROOM);
  setMark(world, blockedMark(target), false, { witnesses });
  return true;
}
