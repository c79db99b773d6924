import { join } from 'node:path';
import { loadWeekPlan } from '../../content/weeks.ts';
import { memoised } from '../../engine/cached.ts';
import type { Id } from '../../engine/id.ts';
import type { Scenario } from '../../stories/scenario.ts';
import type { Shelf } from '../../stories/week/chapter.ts';
import type { WeekPlan } from '../../stories/week/plan.ts';
import { WEEK } from '../../stories/week/week.ts';
import { SHIPPED_WEEK } from '../../ui/lobby/lobby.ts';
import type { Context } from '../context.ts';
import { ROOT } from '../installation.ts';
import { catalogueOf } from './catalogue.ts';

export function isWeek(context: Context, name: string | undefined): boolean {
  const typed = name?.toLowerCase();
  return typed === SHIPPED_WEEK || (typed === WEEK && !catalogueOf(context).library.scenarios.has(WEEK));
}

export const weekPlan = memoised<void, WeekPlan>(() =>
  loadWeekPlan(join(ROOT, 'scenarios', 'weeks', 'week.yaml')),
);

/** The week reads its nights' marks, so it plays the shipped ones whatever the user has of the same ids. */
export const shelfOf = memoised((context: Context): Shelf => {
  const { library, sheet, scenario, scenarioFile } = catalogueOf(context);
  const shipped = (id: Id): Scenario => {
    const file = join(ROOT, 'scenarios', `${id}.yaml`);
    return scenarioFile(id) === file ? scenario(id) : library.loadScenario(file);
  };
  return { sheet, scenario: memoised(shipped) };
}, new WeakMap());
