import { entry, type Id } from '../id.ts';
import type { Intent } from '../intent.ts';
import { ROOM } from '../perception.ts';
import { isKind, itemsOfKind } from '../stage.ts';
import { refuseUnlessCarrying, type Verb } from '../verb.ts';
import { type View, withinReach } from '../view.ts';

/** A treasure goes back where it belongs, if that is here and the actor can get it open. */
export function restingPlace(view: View, { target }: Intent): Id | undefined {
  if (!isKind(view.stage, target, 'treasure')) return undefined;
  const mayOpen = view.stage.cast[view.self.id]?.role === 'host';
  return itemsOfKind(view.stage, 'container').find(
    (container) => withinReach(view, container) && (mayOpen || view.self.seenOpen.includes(container)),
  );
}

export const drop: Verb = {
  cost: 'round',
  offers: ({ carrying }) => carrying.map((target) => ({ verb: 'drop', target })),
  refuse: (view, { target }) => refuseUnlessCarrying(view, target),
  approaches: restingPlace,
  resolve({ world, actor, view, intent, target: item, show }) {
    const into = restingPlace(view, intent);
    entry(world.things, item).spot = into ? { inside: into } : { place: actor.place, hidden: false };
    show({ kind: 'dropped', actor: actor.id, item, into }, ROOM);
    return true;
  },
};
