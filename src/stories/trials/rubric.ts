export const PASS_MARK = 60;
const SUCCESS_POINTS = 60;
const ERROR_COST = 5;
const MOST_ERRORS_COUNTED = 3;

/** Points are earned by doing right when it was possible to do wrong, so standing still earns none. */
export interface Rule<What extends string = string> {
  id: string;
  points: number;
  earnedBy: What;
  lostBy: What[];
}

export interface Rubric<What extends string = string> {
  success: What;
  /** Worth 40 between them. */
  rules: Rule<What>[];
  /** What an action comes to when it comes to nothing. */
  errors: What[];
}

export interface Mark {
  id: string;
  points: number;
  outOf: number;
  verdict: 'won' | 'lost' | 'unearned';
  /** Counted from 1. What was never earned cites the step at which the run ended. */
  steps: number[];
}

export interface Scorecard {
  score: number;
  passed: boolean;
  succeeded: boolean;
  /** `success`, each rule, and then `errors` if there were any. */
  marks: Mark[];
}

type Trace = { events: { what: string }[] }[];

function stepsWith(trace: Trace, wanted: string[]): number[] {
  return trace.flatMap(({ events }, index) =>
    events.some(({ what }) => wanted.includes(what)) ? index + 1 : [],
  );
}

function markFor({ id, points: outOf, earnedBy, lostBy }: Rule, trace: Trace): Mark {
  const [earned, lost] = [stepsWith(trace, [earnedBy]), stepsWith(trace, lostBy)];
  if (lost.length > 0) return { id, points: 0, outOf, verdict: 'lost', steps: lost };
  if (earned.length > 0) return { id, points: outOf, outOf, verdict: 'won', steps: earned };
  return { id, points: 0, outOf, verdict: 'unearned', steps: [trace.length] };
}

/** It reads nothing but the trace's events, so a stored run scores as it did. */
export function scoreOf(trace: Trace, { success, rules, errors }: Rubric): Scorecard {
  const done = markFor({ id: 'success', points: SUCCESS_POINTS, earnedBy: success, lostBy: [] }, trace);
  const marks = [done, ...rules.map((rule) => markFor(rule, trace))];
  const steps = stepsWith(trace, errors);
  const points = -ERROR_COST * Math.min(steps.length, MOST_ERRORS_COUNTED);
  if (steps.length > 0) marks.push({ id: 'errors', points, outOf: 0, verdict: 'lost', steps });
  const score = Math.max(
    0,
    marks.reduce((total, mark) => total + mark.points, 0),
  );
  return { score, passed: score >= PASS_MARK, succeeded: done.verdict === 'won', marks };
}
