import type * as z from 'zod';
import type { Id } from './id.ts';
import type { Stage } from './stage.ts';
import type { View } from './view.ts';
import type { World } from './world.ts';

/** In a scenario file, the player whom a condition or a text is about. */
export const PLAYER: Id = 'player';

export const ANYONE = 'anyone';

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
  /** What somebody takes to be so, of whatever they cannot tell. */
  assumed?: boolean;
}

export interface ConditionRule<Value> {
  holds(value: Value, world: World, scope: Scope): boolean;
  /** The same by somebody's own beliefs. Undefined when they cannot tell. */
  seems(value: Value, view: View, scope: Scope): boolean | undefined;
}

export type ConditionRules<Of> = { [Name in keyof Of]: ConditionRule<Of[Name]> };

export function scopeOf(roles: Roles, assumed?: boolean): Scope {
  return { roles, assumed, who: (id) => (Object.hasOwn(roles, id) && roles[id as keyof Roles]) || id };
}

function ruleNamed({ rules }: Stage, name: string): ConditionRule<unknown> {
  return rules.conditions[name as keyof Conditions];
}

export function holds(condition: Condition | undefined, world: World, roles: Roles): boolean {
  const scope = scopeOf(roles);
  for (const name in condition)
    if (!ruleNamed(world.stage, name).holds(condition[name as keyof Conditions], world, scope)) return false;
  return true;
}

export function allOf(answers: (boolean | undefined)[]): boolean | undefined {
  return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
}

function negated(answer: boolean | undefined): boolean | undefined {
  return answer === undefined ? undefined : !answer;
}

export function seems(
  condition: Condition | undefined,
  view: View,
  roles: Roles,
  assumed?: boolean,
): boolean | undefined {
  const scope = scopeOf(roles, assumed);
  return allOf(
    Object.entries(condition ?? {}).map(
      ([name, value]) => ruleNamed(view.stage, name).seems(value, view, scope) ?? assumed,
    ),
  );
}

export const CONNECTIVES: ConditionRules<Pick<Conditions, 'all' | 'any' | 'not'>> = {
  all: {
    holds: (conditions, world, { roles }) => conditions.every((each) => holds(each, world, roles)),
    seems: (conditions, view, { roles, assumed }) =>
      allOf(conditions.map((each) => seems(each, view, roles, assumed))),
  },
  any: {
    holds: (conditions, world, { roles }) => conditions.some((each) => holds(each, world, roles)),
    seems: (conditions, view, { roles, assumed }) =>
      negated(allOf(conditions.map((each) => negated(seems(each, view, roles, assumed))))),
  },
  not: {
    holds: (condition, world, { roles }) => !holds(condition, world, roles),
    seems: (condition, view, { roles, assumed }) => negated(seems(condition, view, roles, assumed)),
  },
};

/** What the fields of a schema's shape hold. */
export type ValuesOf<Shape> = { [Name in keyof Shape]: z.output<Shape[Name]> };
