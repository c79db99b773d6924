import type { WeekPlan } from '../stories/week/plan.ts';
import { weekPlanSchema } from '../stories/week/plan.ts';
import { readDocument } from './document.ts';

export function loadWeekPlan(file: string): WeekPlan {
  return readDocument(file, weekPlanSchema);
}
