import { edges, furtiveCheck, skillCheck } from '../checks.ts';
import { furtively, putOnGuard, study, turnEveryHead } from '../deeds.ts';
import type { Check } from '../dice.ts';
import { NARRATOR } from '../events.ts';
import { entry, type Id } from '../id.ts';
import type { Intent } from '../intent.ts';
import { only, ROOM, record } from '../perception.ts';
import type { Refusal } from '../refusals.ts';
import { DC } from '../skills.ts';
import { hasFeature, type ItemKind, itemsOfKind } from '../stage.ts';
import { type Attempt, refuseUnlessCarrying, refuseUnlessInSight, type Verb } from '../verb.ts';
import { believedPlace, faceIn, itemsWithinReach, type View, withinReach } from '../view.ts';
import { inRoom, personOf } from '../world.ts';
import { challenge } from './steal.ts';
import { take } from './take.ts';

const DARK_ROUNDS = 2;
const DROWSY_ROUNDS = 5;

interface Use {
  refuse(view: View, item: Id, intent: Intent): Refusal | undefined;
  check?(view: View, item: Id, intent: Intent): Check;
  resolve(attempt: Attempt): void;
}

/** Carried, or lying where it can be picked up and put down again. */
function refuseUnlessHandy(view: View, target: Id): Refusal | undefined {
  return view.carrying.includes(target) ? undefined : take.refuse?.(view, { verb: 'take', target });
}

const USES: Partial<Record<ItemKind, Use>> = {
  din: {
    refuse: (view, item) =>
      refuseUnlessHandy(view, item) ?? (view.others.length ? undefined : { why: 'alone' }),
    check: (view, _item, intent) =>
      skillCheck(view, intent, ['Performance', 'Deception', 'Athletics'], DC.easy + 2, {
        disadvantage: edges({ wary: view.others.some((face) => face.conditions.includes('wary')) }),
      }),
    resolve({ world, actor, target, success, show }) {
      show({ kind: 'clanged', actor: actor.id, item: target, success }, ROOM);
      if (success) turnEveryHead(world, actor);
    },
  },
  light: {
    refuse(view, item) {
      const place = believedPlace(view, item) ?? null;
      if (hasFeature(view.stage, place, 'dark')) return { why: 'no-use', id: item };
      return (
        refuseUnlessHandy(view, item) ??
        (place && view.dark.includes(place) ? { why: 'already-so', id: item } : undefined)
      );
    },
    check: (view, item, intent) =>
      furtiveCheck(view, intent, item, DC.easy, { modifiers: [{ name: 'one breath', value: 4 }] }),
    resolve(attempt) {
      const { world, actor, target, success, show } = attempt;
      const { place } = actor;
      show({ kind: 'doused', actor: actor.id, item: target, place, success }, furtively(attempt));
      if (!success) return;
      world.darkened[place] = world.round + DARK_ROUNDS;
      record(
        world,
        { kind: 'darkened', actor: NARRATOR, place },
        only(...inRoom(world, place).map(({ id }) => id)),
      );
    },
  },
  sedative: {
    refuse: (view, item, { on }) => refuseUnlessCarrying(view, item) ?? refuseUnlessInSight(view, on),
    check: (view, _item, intent) =>
      furtiveCheck(view, intent, intent.on as Id, DC.easy, {
        advantage: edges({ drinking: faceIn(view, intent.on)?.conditions.includes('merry') }),
      }),
    resolve(attempt) {
      const { world, actor, intent, target: item, success, show } = attempt;
      const victim = personOf(world, intent.on as Id);
      show({ kind: 'dosed', actor: actor.id, target: victim.id, item, success }, furtively(attempt));
      if (!success) return;
      victim.conditions.drowsy = world.round + DROWSY_ROUNDS;
      entry(world.things, item).spot = null;
      actor.beliefs = actor.beliefs.filter(({ claim }) => claim.kind !== 'has' || claim.item !== item);
    },
  },
  container: {
    refuse: (view, item) => (withinReach(view, item) ? undefined : { why: 'absent', id: item }),
    resolve({ world, actor, target: item, show }) {
      entry(world.things, item).open = false;
      putOnGuard(world, actor);
      show({ kind: 'locked', actor: actor.id, item }, ROOM);
    },
  },
  clue: {
    refuse: refuseUnlessCarrying,
    resolve: ({ world, actor, target }) => void study(world, actor, target),
  },
};

function howToUse(view: View, { target }: Intent): Use | undefined {
  const kind = target && view.stage.items[target]?.kind;
  return kind ? USES[kind] : undefined;
}

export const use: Verb = {
  cost: 'round',
  quiet: true,
  offers: (view) =>
    itemsWithinReach(view)
      .flatMap((target): Intent[] =>
        view.stage.items[target]?.kind === 'sedative'
          ? view.others.map(({ id }) => ({ verb: 'use', target, on: id }))
          : [{ verb: 'use', target }],
      )
      .filter((intent) => use.complete?.(view, intent).verb === 'use'),
  complete(view, intent) {
    const { target = '' } = intent;
    const kind = view.stage.items[target]?.kind;
    if (kind === 'key' || kind === 'picks')
      return { verb: 'unlock', target: itemsOfKind(view.stage, 'container')[0] };
    if (kind === 'container' && !view.self.seenOpen.includes(target)) return { verb: 'unlock', target };
    if (kind === 'scrying' && view.carrying.includes(target)) return { verb: 'see_future' };
    return kind === 'sedative' ? intent : { ...intent, on: undefined };
  },
  refuse(view, intent) {
    const { target } = intent;
    if (target === undefined || !view.stage.items[target]) return { why: 'needs', what: 'item' };
    const how = howToUse(view, intent);
    if (how) return how.refuse(view, target, intent);
    return refuseUnlessCarrying(view, target) ?? { why: 'no-use', id: target };
  },
  approaches: (_view, { on, target }) => on ?? target,
  check: (view, intent) => howToUse(view, intent)?.check?.(view, intent.target as Id, intent),
  *resolve(attempt) {
    const { world, view, intent } = attempt;
    howToUse(view, intent)?.resolve(attempt);
    const dosing = world.log.at(-1);
    if (dosing?.deed.kind === 'dosed') yield* challenge(world, dosing, intent.on);
    return attempt.success;
  },
};
