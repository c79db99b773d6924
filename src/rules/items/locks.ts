import { believedWith } from '../../engine/beliefs.ts';
import type { Id } from '../../engine/id.ts';
import { best } from '../../engine/ranking.ts';
import { itemsOfKind, type Stage } from '../../engine/stage.ts';
import { type View, withinReach } from '../../engine/view.ts';

export function keysFor(stage: Stage, container: Id | undefined): Id[] {
  return itemsOfKind(stage, 'key').filter(
    (key) => stage.items[key]?.opens?.includes(container ?? '') ?? true,
  );
}

/** One that is being carried. */
export function keyFor({ stage, carrying }: View, container: Id | undefined): Id | undefined {
  return keysFor(stage, container).find((key) => carrying.includes(key));
}

/** The lock that is meant when none is named: one that is here and shut, if there is one. */
export function nearestLock(view: View): Id | undefined {
  const closeness = (id: Id): number =>
    4 * Number(withinReach(view, id)) +
    2 * Number(!view.self.seenOpen.includes(id)) +
    Number(keyFor(view, id) !== undefined);
  return best(itemsOfKind(view.stage, 'container'), closeness);
}

/** Whether the container that an item is believed to be in was open when last seen. */
export function isExposed({ self }: View, item: Id | undefined): boolean {
  return self.seenOpen.includes(believedWith(self, item ?? '') ?? '');
}
