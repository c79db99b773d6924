import {
  ANYONE,
  type Condition,
  type Conditions,
  type Scope,
  scopeOf,
  seems,
} from '../../engine/conditions.ts';
import { declaredAction } from '../../engine/declared.ts';
import type { Effect } from '../../engine/effects.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import { doneMark } from '../common/marks.ts';
import type { Options } from '../planning/plan.ts';
import { stealthily } from '../planning/tactics.ts';
import { mayDo, needsOf, rolesFor, siteOf, targetsOf } from './needs.ts';
import { ordinaryWays } from './ordinary-ways.ts';

// Works back from a wanted condition to the next step, by the planner's own beliefs alone.

const DEEPEST = 5;

interface Search {
  view: View;
  scope: Scope;
  /** The actions that this step is for, so that none is planned for its own sake. */
  within: Id[];
}

/** Whether an effect, with these roles, would bring a condition about. */
type Serves<Name extends keyof Conditions> = (
  wanted: Conditions[Name],
  effect: Effect,
  goal: Scope,
  deed: Scope,
) => boolean;

const SERVED_BY: { [Name in keyof Conditions]?: Serves<Name> } = {
  marked: (mark, effect) => effect.mark === mark,
  holds: ({ who, item }, { put }, goal, deed) =>
    put?.item === goal.who(item) && deed.who(put.at) === goal.who(who),
  coins: ({ who }, { pay }, goal, deed) => deed.who(pay?.to ?? '') === goal.who(who),
  at: ({ who, place }, { move }, goal, deed) =>
    deed.who(move?.who ?? '') === goal.who(who) && move?.to === place,
  left: (who, { leave = '' }, goal, deed) => deed.who(leave) === goal.who(who),
  senseless: (who, { senseless }, goal, deed) => deed.who(senseless?.who ?? '') === goal.who(who),
  knows: ({ who, fact }, { learn }, goal, deed) =>
    learn?.fact === fact && learn.who.map(deed.who).includes(goal.who(who)),
  trusts: (wanted, { trust }, goal, deed) =>
    trust !== undefined &&
    trust.by > 0 &&
    deed.who(trust.who) === goal.who(wanted.who) &&
    deed.who(trust.in) === goal.who(wanted.in),
};

function byActions(search: Search, serves: (effect: Effect, deed: Scope) => boolean): Options {
  const { view } = search;
  const ways = Object.entries(view.stage.actions).flatMap(([id, action]) =>
    targetsOf(view, action)
      .filter((target) =>
        action.success.some((effect) => serves(effect, scopeOf(rolesFor(view.self.id, target)))),
      )
      .flatMap((target) => waysToDo(view, id, target, search.within)),
  );
  return readyFirst(ways);
}

/** A beat that waits for one thing and then brings about another is as good as an action. */
function byBeats(search: Search, mark: string): Options {
  const { view, within } = search;
  if (within.includes(`#${mark}`)) return [];
  return (view.stage.triggers[mark] ?? []).flatMap((when) =>
    stepsTowards(when, { ...search, within: [...within, `#${mark}`] }),
  );
}

/** Of several ways to one end, a deed that can be done now comes before getting ready for another. */
function readyFirst(options: Options): Options {
  const isReady = (option: Options[number]): number =>
    Number(Boolean(option && (option.verb === 'act' || option.poised)));
  return options.toSorted((one, other) => isReady(other) - isReady(one));
}

function waysTo<Name extends keyof Conditions>(
  name: Name,
  wanted: Conditions[Name],
  search: Search,
): Options {
  const { view, scope } = search;
  const serves = SERVED_BY[name] as Serves<Name> | undefined;
  const { any, not, marked, did } = { [name]: wanted } as Condition;
  if (any) return readyFirst(any.flatMap((each) => stepsTowards(each, search)));
  if (not) return undoing(not, search);
  if (did?.action)
    return scope.who(did.who) === view.self.id || did.who === ANYONE
      ? waysToDo(view, did.action, did.target && scope.who(did.target), search.within)
      : [];
  return [
    ...(serves ? byActions(search, (effect, deed) => serves(wanted, effect, scope, deed)) : []),
    ...(marked ? byBeats(search, marked) : []),
    ...ordinaryWays({ [name]: wanted }, view, scope),
  ];
}

function undoing({ marked, any = [] }: Condition, search: Search): Options {
  const isSet = marked && seems({ marked }, search.view, search.scope.roles, false);
  return [
    ...(isSet ? byActions(search, ({ unmark }) => unmark === marked) : []),
    ...any.flatMap((each) => undoing(each, search)),
  ];
}

type Part = [keyof Conditions, Conditions[keyof Conditions]];

/** Standing in the right place, and leaving, are for when all else is ready. */
const LAST: (keyof Conditions)[] = ['near', 'at', 'here', 'left'];

function partsIn({ all = [], ...rest }: Condition): Part[] {
  return [...(Object.entries(rest) as Part[]), ...all.flatMap(partsIn)];
}

function stepsTowards(condition: Condition, search: Search): Options {
  const { view, scope } = search;
  const unmet = partsIn(condition).filter(
    ([name, value]) => !seems({ [name]: value }, view, scope.roles, false),
  );
  const ways = (parts: Part[]): Options[] =>
    parts.map(([name, value]) => waysTo(name, value, search).filter(Boolean));
  const preparations = ways(unmet.filter(([name]) => !LAST.includes(name)));
  return (preparations.length > 0 ? preparations : ways(unmet)).flat();
}

/** The next steps towards doing a declared action, best first. */
export function waysToDo(view: View, id: Id, target: Id | undefined, within: Id[] = []): Options {
  const action = declaredAction(view.stage, id);
  if (!action || !mayDo(view.self, action) || within.includes(id) || within.length >= DEEPEST) return [];
  const scope = scopeOf(rolesFor(view.self.id, target));
  const intent: Intent = { verb: 'act', action: id, target };
  if (action.once && seems({ marked: doneMark(id) }, view, scope.roles)) return [];
  if (!seems(needsOf(id, action), view, scope.roles, false))
    return stepsTowards(needsOf(id, action), { view, scope, within: [...within, id] });
  return action.check?.furtive ? stealthily(view, intent, siteOf(action, target) ?? view.self.id) : [intent];
}

/** The next steps towards a condition, best first. None when it seems to hold, or no way to it is known. */
export function waysToBring(view: View, condition: Condition): Options {
  return stepsTowards(condition, { view, scope: scopeOf(rolesFor(view.self.id, undefined)), within: [] });
}
