import { believedWith } from '../beliefs.ts';
import { furtiveCheck } from '../checks.ts';
import { halfOfPurse } from '../concessions.ts';
import { drawRetort } from '../conversation.ts';
import { furtively, putOnGuard, readIfClue, receive } from '../deeds.ts';
import type { Event } from '../events.ts';
import { entry, type Id } from '../id.ts';
import type { Intent } from '../intent.ts';
import { miss } from '../noticing.ts';
import { best } from '../ranking.ts';
import type { Step } from '../requests.ts';
import { DC } from '../skills.ts';
import { isKind, isPlayer } from '../stage.ts';
import { type Attempt, atEachPerson, refuseUnlessInSight, theTarget, type Verb } from '../verb.ts';
import { itemsWithinReach, type View, withinReach } from '../view.ts';
import { firstTime, personOf, placeOfItem, type World } from '../world.ts';

function difficulty(view: View, target: Id): number {
  const keeper = view.stage.cast[target] ? target : believedWith(view.self, target);
  if (keeper && view.stage.cast[keeper]) return DC.medium;
  const locked = keeper && isKind(view.stage, keeper, 'container') && !view.self.seenOpen.includes(keeper);
  return locked ? DC['very hard'] : DC.easy;
}

/** The agent with most right to object to what they just saw does so, and is on their guard from then on. */
export function* challenge(world: World, event: Event, victim?: Id): Step {
  const witnesses = event.witnesses.filter(
    (id) => id !== event.deed.actor && !personOf(world, id).conditions.hidden && !isPlayer(world.stage, id),
  );
  const standing = (id: Id): number => (id === victim ? 2 : Number(world.stage.cast[id]?.role !== undefined));
  const objector = best(witnesses, standing);
  if (objector === undefined) return;
  putOnGuard(world, personOf(world, objector));
  yield* drawRetort(world, event, objector);
}

function* pickPocket(attempt: Attempt): Step<boolean> {
  const { world, actor, target, success, show } = attempt;
  const victim = personOf(world, target);
  const coins = success && firstTime(victim, `robbed by ${actor.id}`) ? halfOfPurse(victim) : 0;
  victim.coins -= coins;
  actor.coins += coins;
  yield* challenge(
    world,
    show({ kind: 'pickpocketed', actor: actor.id, target, coins, success }, furtively(attempt)),
    target,
  );
  return success;
}

export const steal: Verb = {
  cost: 'round',
  quiet: true,
  offers: (view) => [
    ...itemsWithinReach(view)
      .filter(
        (item) =>
          isKind(view.stage, item, 'treasure') || view.stage.cast[believedWith(view.self, item) ?? ''],
      )
      .map((target): Intent => ({ verb: 'steal', target })),
    ...atEachPerson(view, 'steal'),
  ],
  complete: (_view, intent) => (intent.item ? { ...intent, target: intent.item, item: undefined } : intent),
  refuse(view, { target }) {
    if (target === undefined || view.stage.places[target]) return { why: 'needs', what: 'item' };
    if (view.stage.cast[target]) return refuseUnlessInSight(view, target);
    if (view.carrying.includes(target)) return { why: 'carrying', id: target };
    if (isKind(view.stage, target, 'container')) return { why: 'fixed', id: target };
    return withinReach(view, target) ? undefined : { why: 'absent', id: target };
  },
  approaches: theTarget,
  check: (view, intent) =>
    furtiveCheck(view, intent, intent.target as Id, difficulty(view, intent.target as Id)),
  *resolve(attempt) {
    const { world, actor, view, target: item, success, show } = attempt;
    if (world.stage.cast[item]) return yield* pickPocket(attempt);
    const from = believedWith(view.self, item) as Id;
    const { spot } = entry(world.things, item);
    const there = spot && placeOfItem(world, item) === actor.place && Object.values(spot).includes(from);
    if (!there) {
      miss(world, actor, item);
      return false;
    }
    if (success) receive(world, actor, item);
    const event = show({ kind: 'stole', actor: actor.id, item, from, success }, furtively(attempt));
    if (success) readIfClue(world, actor, item);
    yield* challenge(world, event, from);
    return success;
  },
};
