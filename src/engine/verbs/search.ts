import { believedWith, forget, learn } from '../beliefs.ts';
import { edges, skillCheck } from '../checks.ts';
import { drawRetort } from '../conversation.ts';
import { readIfClue, receive, study } from '../deeds.ts';
import { disprove } from '../hearsay.ts';
import type { Id } from '../id.ts';
import { type Intent, intentKey } from '../intent.ts';
import { only, ROOM, record } from '../perception.ts';
import type { Step } from '../requests.ts';
import { DC } from '../skills.ts';
import { hasFeature, isKind, itemsOfKind, passiveOf, sameRoom } from '../stage.ts';
import { type Attempt, atEachPerson, refuseUnlessInSight, theTarget, type Verb } from '../verb.ts';
import { withinReach } from '../view.ts';
import { carriedBy, holderOf, personOf, placeOfItem, shiftTrust, type World } from '../world.ts';

function hiddenAt(world: World, place: Id): Id[] {
  return Object.entries(world.things)
    .filter(([, { spot }]) => spot && 'place' in spot && spot.place === place && spot.hidden)
    .map(([id]) => id);
}

function rummage({ world, actor, target, success, show }: Attempt): void {
  const found = success ? hiddenAt(world, target) : [];
  for (const item of found) receive(world, actor, item);
  show({ kind: 'searched', actor: actor.id, target, found, success }, ROOM);
  for (const item of found) readIfClue(world, actor, item);
  if (!success) return;
  disprove(
    world,
    actor,
    (claim) =>
      claim.kind === 'at' &&
      claim.place === target &&
      claim.thing in world.things &&
      placeOfItem(world, claim.thing) !== target,
  );
}

/** Looking into a container is looking at what it holds. */
function examine({ world, actor, target, success, show }: Attempt): void {
  const inHand = holderOf(world, target) === actor.id;
  show({ kind: 'searched', actor: actor.id, target, found: [], success }, inHand ? only(actor.id) : ROOM);
  const inside = Object.keys(world.things).filter((item) => believedWith(actor, item) === target);
  for (const item of success ? [target, ...inside] : []) {
    const sound = !study(world, actor, item) && isKind(world.stage, item, 'treasure');
    if (sound) record(world, { kind: 'appraised', actor: actor.id, item }, only(actor.id));
  }
}

function* frisk({ world, actor, target, success, show }: Attempt): Step {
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
  for (const item of found.filter((id) => isKind(world.stage, id, 'treasure'))) {
    receive(world, actor, item);
    for (const id of event.witnesses) {
      learn(personOf(world, id), { kind: 'took', who: target, item }, { how: 'saw' }, world.round);
    }
    record(world, { kind: 'took', actor: actor.id, item }, ROOM);
  }
}

/** Rummages through a place, examines an item, or turns out somebody's pockets. */
export const search: Verb = {
  cost: 'round',
  offers: (view) => [
    ...[...Object.keys(view.stage.places), ...itemsOfKind(view.stage, 'treasure')].map(
      (target): Intent => ({ verb: 'search', target }),
    ),
    ...atEachPerson(view, 'search'),
  ],
  complete: (view, intent) => (intent.target ? intent : { ...intent, target: view.self.place ?? undefined }),
  refuse(view, { target }) {
    if (target === undefined || hasFeature(view.stage, target, 'exit'))
      return { why: 'needs', what: 'place' };
    if (view.stage.cast[target]) return refuseUnlessInSight(view, target);
    const near = view.stage.places[target]
      ? sameRoom(view.stage, view.self.place, target)
      : withinReach(view, target);
    return near ? undefined : { why: 'absent', id: target };
  },
  approaches: theTarget,
  check(view, intent) {
    const target = intent.target as Id;
    const { stage, self } = view;
    const inHand = view.carrying.includes(target);
    const dc = stage.cast[target]
      ? passiveOf(stage, target, 'Sleight of Hand')
      : stage.items[target] && !inHand
        ? DC.medium
        : DC.easy;
    const secondLook = !stage.cast[target] && self.attempts[intentKey(intent)]?.success === false;
    return skillCheck(
      view,
      intent,
      stage.cast[target] ? ['Perception', 'Investigation'] : ['Investigation', 'Perception'],
      dc,
      {
        modifiers: secondLook ? [{ name: 'second look', value: 5 }] : [],
        advantage: edges({ 'in hand': inHand }),
        disadvantage: edges({ dark: view.dark.includes(self.place ?? '') }),
      },
    );
  },
  *resolve(attempt) {
    const { stage } = attempt.world;
    if (stage.cast[attempt.target]) yield* frisk(attempt);
    else if (stage.places[attempt.target]) rummage(attempt);
    else examine(attempt);
    return attempt.success;
  },
};
