import { type Attempt, refuseUnlessCarrying, refuseUnlessInSight } from '../../engine/action.ts';
import { edges, furtiveCheck, skillCheck } from '../../engine/checks.ts';
import type { Check } from '../../engine/dice.ts';
import { entry, type Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { ROOM } from '../../engine/perception.ts';
import type { Refusal } from '../../engine/refusals.ts';
import { DC } from '../../engine/skills.ts';
import { hasFeature, type ItemKind, type Stage } from '../../engine/stage.ts';
import { believedPlace, faceIn, type View, withinReach } from '../../engine/view.ts';
import { personOf } from '../../engine/world.ts';
import { stockText } from '../../language/stock-words.ts';
import { darken, furtively, putOnGuard, turnEveryHead } from '../stealth/notice.ts';
import { study } from './handling.ts';
import { seemsBroken } from './obstacles.ts';
import { take } from './take.ts';

const DARK_ROUNDS = 2;

const DROWSY_ROUNDS = 5;

export interface Use {
  label(stage: Stage): string;
  refuse(view: View, item: Id, intent: Intent): Refusal | undefined;
  check?(view: View, item: Id, intent: Intent): Check;
  resolve(attempt: Attempt): void;
}

/** Carried, or lying where it can be picked up and put down again. */
function refuseUnlessHandy(view: View, target: Id): Refusal | undefined {
  return view.carrying.includes(target) ? undefined : take.refuse?.(view, { verb: 'take', target });
}

export const USES: Partial<Record<ItemKind, Use>> = {
  din: {
    label: (stage) => stockText(stage, 'label.din'),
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
    label: () => '[put] out {target}',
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
      if (success) darken(world, place, DARK_ROUNDS);
    },
  },
  sedative: {
    label: () => "[slip] {target} into {on's} drink",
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
    label: () => '[lock] {target}',
    refuse(view, id) {
      if (!withinReach(view, id)) return { why: 'absent', id };
      return seemsBroken(view, id) ? { why: 'broken', id } : undefined;
    },
    resolve({ world, actor, target: item, show }) {
      entry(world.things, item).open = false;
      putOnGuard(world, actor);
      show({ kind: 'locked', actor: actor.id, item }, ROOM);
    },
  },
  clue: {
    label: () => '[read] {target}',
    refuse: refuseUnlessCarrying,
    resolve: ({ world, actor, target }) => void study(world, actor, target),
  },
};
