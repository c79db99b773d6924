import { edges, furtiveCheck, skillCheck, watchOver } from '../checks.ts';
import { furtively } from '../deeds.ts';
import { entry, type Id } from '../id.ts';
import { only, ROOM, record } from '../perception.ts';
import { DC } from '../skills.ts';
import { isKind, itemsOfKind } from '../stage.ts';
import { theTarget, type Verb } from '../verb.ts';
import { carried, type View, withinReach } from '../view.ts';
import { challenge } from './steal.ts';

function owns(view: View): boolean {
  return view.stage.cast[view.self.id]?.role === 'host';
}

export const unlock: Verb = {
  cost: 'round',
  quiet: true,
  offers: ({ stage }) => itemsOfKind(stage, 'container').map((target) => ({ verb: 'unlock', target })),
  complete: (view, intent) =>
    intent.target ? intent : { ...intent, target: itemsOfKind(view.stage, 'container')[0] },
  refuse(view, { target }) {
    if (target === undefined || !isKind(view.stage, target, 'container'))
      return { why: 'needs', what: 'item' };
    if (!withinReach(view, target)) return { why: 'absent', id: target };
    return view.self.seenOpen.includes(target) ? { why: 'already-open', id: target } : undefined;
  },
  approaches: theTarget,
  check(view, intent) {
    const container = intent.target as Id;
    if (owns(view)) return undefined;
    if (carried(view, 'key'))
      return furtiveCheck(view, intent, container, 0, { modifiers: [{ name: 'key', value: 5 }] });
    // A lock takes minutes, so what matters is whether anyone sharp is looking all that while.
    const { alertness } = watchOver(view, container);
    const watched = alertness >= DC.medium;
    return skillCheck(
      view,
      intent,
      ["Thieves' tools"],
      Math.max(carried(view, 'picks') ? DC.medium : DC.hard, alertness),
      {
        advantage: edges({ unwatched: !watched }),
        disadvantage: edges({ watched }),
      },
    );
  },
  *resolve(attempt) {
    const { world, actor, view, target: item, success, show } = attempt;
    const container = entry(world.things, item);
    if (container.open) {
      record(world, { kind: 'found-open', actor: actor.id, item }, only(actor.id));
      return false;
    }
    container.open = success;
    if (owns(view)) {
      show({ kind: 'opened', actor: actor.id, item }, ROOM);
      return true;
    }
    const withKey = carried(view, 'key') !== undefined;
    yield* challenge(
      world,
      show({ kind: 'unlocked', actor: actor.id, item, withKey, success }, furtively(attempt)),
    );
    return success;
  },
};
