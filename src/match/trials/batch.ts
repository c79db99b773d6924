import { cached } from '../../engine/cached.ts';
import { present } from '../../stories/trials/errand.ts';
import type { TrialId } from '../../stories/trials/rules.ts';
import type { Comparison } from './comparison.ts';
import { comparisonText } from './comparison.ts';
import type { Result } from './result.ts';

/** A result, as a batch lists it. */
export type RunSummary = Omit<Result, 'trace'>;

/** A run whose entrant could not be heard from. It has not done badly, and so is not scored. */
export interface Abandoned {
  trial: TrialId;
  seed: number;
  step: number;
  error: string;
}

export interface RuleRate {
  trial: TrialId;
  id: string;
  title: string;
  won: number;
  runs: number;
  rate: number;
}

export interface Tally {
  score: number;
  spread: Record<'min' | 'max' | 'deviation', number>;
  passes: number;
  rules: RuleRate[];
}

/** What `trial run --json` prints. Released, so it may only gain fields. */
export interface Batch extends Tally {
  trial: TrialId | 'all';
  label?: string;
  /** The name on its card. */
  agent?: string;
  runs: RunSummary[];
  failed: number;
  failures: Abandoned[];
  against?: Comparison;
}

export function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

export function rounded(value: number): number {
  return Number(value.toFixed(2));
}

function ratesOf(runs: RunSummary[]): RuleRate[] {
  const rates = new Map<string, RuleRate>();
  for (const { trial, marks } of runs)
    for (const { id, title, verdict } of marks.filter(({ outOf }) => outOf > 0)) {
      const rule = cached(rates, `${trial} ${id}`, () => ({ trial, id, title, won: 0, runs: 0, rate: 0 }));
      rule.won += Number(verdict === 'won');
      rule.rate = Number((rule.won / ++rule.runs).toFixed(4));
    }
  return [...rates.values()];
}

export function tallyOf(runs: RunSummary[]): Tally {
  const scores = runs.map(({ score }) => score).sort((one, other) => one - other);
  const mean = meanOf(scores);
  const deviation = Math.sqrt(meanOf(scores.map((score) => (score - mean) ** 2)));
  return {
    score: rounded(mean),
    spread: { min: scores[0] ?? 0, max: scores.at(-1) ?? 0, deviation: rounded(deviation) },
    passes: runs.filter(({ passed }) => passed).length,
    rules: ratesOf(runs),
  };
}

/** A batch of several trials has each seed more than once. */
export function runName({ trial, seed }: Pick<Result, 'trial' | 'seed'>, batch: Batch['trial']): string {
  return batch === 'all' ? `seed ${seed} of ${trial}` : `seed ${seed}`;
}

function ratesText({ rules, trial }: Batch): string[] {
  const nameOf = (rule: RuleRate): string => (trial === 'all' ? `${rule.trial}: ${rule.id}` : rule.id);
  const widest = Math.max(...rules.map((rule) => nameOf(rule).length));
  return rules.map(
    (rule) =>
      `  ${nameOf(rule).padEnd(widest)} ${`${rule.won} of ${rule.runs}`.padStart(10)}   ${rule.title}`,
  );
}

export function batchText(batch: Batch): string {
  const { score, spread, passes, runs, failed, label, agent, against } = batch;
  const who = [agent, label].filter(Boolean).join(', ');
  const figures = `Mean ${score}, deviation ${spread.deviation}, from ${spread.min} to ${spread.max}. ${passes} of ${runs.length} passed.`;
  return present(
    who !== '' && `On trial: ${who}.`,
    runs.length > 1 && [figures, ...ratesText(batch)],
    failed > 0 && `Not scored: ${failed}.`,
    against && comparisonText(against, batch.trial),
    runs.length > 0 && `"tipsy-gnome trial show ${runs.at(-1)?.run.slice(0, 8)}" gives the trace.`,
  ).join('\n');
}
