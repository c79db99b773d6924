import { believedWith } from '../beliefs.ts';
import { readIfClue, receive } from '../deeds.ts';
import { entry } from '../id.ts';
import { miss } from '../noticing.ts';
import { ROOM } from '../perception.ts';
import { isKind } from '../stage.ts';
import { theTarget, type Verb } from '../verb.ts';
import { itemsWithinReach, withinReach } from '../view.ts';
import { wantOf } from '../wants.ts';
import { holderOf, placeOfItem } from '../world.ts';

export const take: Verb = {
  cost: 'round',
  offers: (view) => itemsWithinReach(view).map((target) => ({ verb: 'take', target })),
  // Helping oneself to what is in somebody's keeping is stealing, whatever one calls it.
  complete(view, intent) {
    const keeper = intent.target && believedWith(view.self, intent.target);
    const mayOpen = isKind(view.stage, keeper, 'container') && view.stage.cast[view.self.id]?.role === 'host';
    const kept = keeper && keeper !== view.self.id && !view.stage.places[keeper] && !mayOpen;
    return kept ? { ...intent, verb: 'steal' } : intent;
  },
  refuse(view, intent) {
    const { target } = intent;
    if (target === undefined || !view.stage.items[target]) return { why: 'needs', what: 'item' };
    if (view.carrying.includes(target)) return { why: 'carrying', id: target };
    if (!withinReach(view, target)) return { why: 'absent', id: target };
    if (isKind(view.stage, target, 'container')) return { why: 'fixed', id: target };
    return take.complete?.(view, intent).verb === 'steal' ? { why: 'kept', id: target } : undefined;
  },
  approaches: theTarget,
  resolve({ world, actor, target: item, show }) {
    const { spot } = entry(world.things, item);
    const lockedAway =
      spot && 'inside' in spot && !wantOf(actor, 'guard') && world.stage.cast[actor.id]?.role !== 'host';
    if (holderOf(world, item) || lockedAway || placeOfItem(world, item) !== actor.place) {
      miss(world, actor, item);
      return false;
    }
    receive(world, actor, item);
    show({ kind: 'took', actor: actor.id, item }, ROOM);
    readIfClue(world, actor, item);
    return true;
  },
};
