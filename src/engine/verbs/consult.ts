import type { VerbId } from '../intent.ts';
import { only } from '../perception.ts';
import { sameRoom } from '../stage.ts';
import { atEachPerson, type Verb } from '../verb.ts';
import { itemsWithinReach, withinReach } from '../view.ts';

/** A verb that only reads out what the actor already knows. */
export function consult(verb: VerbId): Verb {
  return {
    cost: 'free',
    quiet: true,
    offers: () => [{ verb }],
    resolve({ actor, intent, show }) {
      show({ kind: 'consulted', actor: actor.id, verb, target: intent.target }, only(actor.id));
      return true;
    },
  };
}

export const look: Verb = {
  ...consult('look'),
  offers: (view) => [
    { verb: 'look' },
    ...atEachPerson(view, 'look'),
    ...itemsWithinReach(view).map((target) => ({ verb: 'look' as const, target })),
  ],
  refuse(view, { target }) {
    if (target === undefined || target === view.self.id) return undefined;
    const inSight = view.stage.places[target]
      ? sameRoom(view.stage, view.self.place, target)
      : withinReach(view, target);
    return inSight ? undefined : { why: 'absent', id: target };
  },
};
