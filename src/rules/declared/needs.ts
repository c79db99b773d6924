import { memoised } from '../../engine/cached.ts';
import { type Condition, type Roles, scopeOf, seems } from '../../engine/conditions.ts';
import type { DeclaredAction } from '../../engine/declared.ts';
import type { Id } from '../../engine/id.ts';
import type { Refusal } from '../../engine/refusals.ts';
import type { Stage } from '../../engine/stage.ts';
import { knowsOf, type View, withinReach } from '../../engine/view.ts';
import type { Person } from '../../engine/world.ts';
import { doneMark, marksSetBy } from '../common/marks.ts';

export function rolesFor(actor: Id, target: Id | undefined): Roles {
  return { actor, player: actor, target };
}

export function mayDo({ id, marks }: Person, { by }: DeclaredAction): boolean {
  return !by || by.some((part) => part === id || marks[`as-${part}`]);
}

/** All that must hold for an action to be done. */
export function needsOf(id: Id, { needs = {}, once, target }: DeclaredAction): Condition {
  const inReach: Condition[] = target ? [{ near: { who: 'actor', thing: 'target' } }] : [];
  return { all: [needs, ...inReach, ...(once ? [{ not: { marked: doneMark(id) } }] : [])] };
}

/** What the actor must go up to, in order to do it. */
export function siteOf({ needs }: DeclaredAction, target: Id | undefined): Id | undefined {
  return target ?? (needs?.near?.who === 'actor' ? needs.near.thing : undefined);
}

/** All that an action could be done to, wherever it is. */
export function targetsOf(view: View, { target }: DeclaredAction): (Id | undefined)[] {
  const { cast, items, places } = view.stage;
  if (!target) return [undefined];
  return Object.keys({ person: cast, item: items, place: places }[target]).filter(
    (id) => id !== view.self.id && knowsOf(view, id),
  );
}

export function marksIn({ marked, all = [], any = [], not }: Condition): string[] {
  return [...(marked ? [marked] : []), ...[...all, ...any, ...(not ? [not] : [])].flatMap(marksIn)];
}

/** Where the author has not said why, the first thing that is plainly wanting. */
export function refuseUnlessMet(
  view: View,
  id: Id,
  action: DeclaredAction,
  target: Id | undefined,
): Refusal | undefined {
  const roles = rolesFor(view.self.id, target);
  if (target && !withinReach(view, target)) return { why: 'absent', id: target };
  const isMet = (condition: Condition): boolean => seems(condition, view, roles, false) === true;
  if (isMet(needsOf(id, action))) return undefined;
  const marks = action.once ? [doneMark(id)] : marksSetBy(view.stage, id);
  if (marks.length > 0 && marks.every((marked) => isMet({ marked })))
    return { why: 'already-so', id: view.self.id };
  if (action.lacking) return { why: 'lacking', text: action.lacking };
  const { holds, near } = action.needs ?? {};
  if (holds?.who === 'actor' && !isMet({ holds }) && knowsOf(view, holds.item))
    return { why: 'not-carrying', id: scopeOf(roles).who(holds.item) };
  if (near?.who === 'actor' && !isMet({ near }) && knowsOf(view, near.thing))
    return { why: 'absent', id: scopeOf(roles).who(near.thing) };
  return { why: 'no-way' };
}

const crimesAmong = memoised(
  (actions: Stage['actions']) => Object.entries(actions).filter(([, { deed }]) => deed.crime),
  new WeakMap(),
);

export function declaredCrimes({ actions }: Stage): [Id, DeclaredAction][] {
  return crimesAmong(actions);
}
