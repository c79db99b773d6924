import type * as z from 'zod';
import type { Id } from './id.ts';
import type { Stage } from './stage.ts';
import type { View } from './view.ts';
import type { World } from './world.ts';

/** In a scenario file, the player whom a condition or a text is about. */
export const PLAYER: Id = 'player';

/** Whom the stand-in names of a scenario file mean just now. */
export interface Roles {
  player?: Id;
  actor?: Id;
  target?: Id;
}

/** Each system of rules adds its own. */
export interface Conditions {
  all: Condition[];
  any: Condition[];
  not: Condition;
}

/** Holds when everything in it holds, so an empty one always does. */
export type Condition = { [Name in keyof Conditions]?: Conditions[Name] };

export interface Scope {
  roles: Roles;
  /** Reads an id as a scenario file means it. */
  who(id: Id): Id;
}

export interface ConditionRule<Value> {
  holds(value: Value, world: World, scope: Scope): boolean;
  /** The same by somebody's own beliefs. Undefined when they cannot tell. */
  seems(value: Value, view: View, scope: Scope): boolean | undefined;
}

export type ConditionRules<Of> = { [Name in keyof Of]: ConditionRule<Of[Name]> };

export function scopeOf(roles: Roles): Scope {
  return { roles, who: (id) => (Object.hasOwn(roles, id) && roles[id as keyof Roles]) || id };
}

function partsOf(condition: Condition | undefined, { rules }: Stage): [ConditionRule<unknown>, unknown][] {
  return Object.entries(condition ?? {}).map(([name, value]) => [
    rules.conditions[name as keyof Conditions],
    value,
  ]);
}

export function holds(condition: Condition | undefined, world: World, roles: Roles): boolean {
  const scope = scopeOf(roles);
  return partsOf(condition, world.stage).every(([rule, value]) => rule.holds(value, world, scope));
}

export function allOf(answers: (boolean | undefined)[]): boolean | undefined {
  return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
}

function negated(answer: boolean | undefined): boolean | undefined {
  return answer === undefined ? undefined : !answer;
}

export function seems(condition: Condition | undefined, view: View, roles: Roles): boolean | undefined {
  const scope = scopeOf(roles);
  return allOf(partsOf(condition, view.stage).map(([rule, value]) => rule.seems(value, view, scope)));
}

export const CONNECTIVES: ConditionRules<Pick<Conditions, 'all' | 'any' | 'not'>> = {
  all: {
    holds: (conditions, world, { roles }) => conditions.every((each) => holds(each, world, roles)),
    seems: (conditions, view, { roles }) => allOf(conditions.map((each) => seems(each, view, roles))),
  },
  any: {
    holds: (conditions, world, { roles }) => conditions.some((each) => holds(each, world, roles)),
    seems: (conditions, view, { roles }) =>
      negated(allOf(conditions.map((each) => negated(seems(each, view, roles))))),
  },
  not: {
    holds: (condition, world, { roles }) => !holds(condition, world, roles),
    seems: (condition, view, { roles }) => negated(seems(condition, view, roles)),
  },
};

/** What the fields of a schema's shape hold. */
export type ValuesOf<Shape> = { [Name in keyof Shape]: z.output<Shape[Name]> };
