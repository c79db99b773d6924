import { capitalise, listOf } from '../../language/template.ts';
import { present } from '../../stories/trials/errand.ts';
import type { TrialId } from '../../stories/trials/rules.ts';
import { errandOf } from '../../stories/trials/rules.ts';
import type { Abandoned, Batch, RunSummary } from './batch.ts';
import { runName } from './batch.ts';

const MOST_NAMED = 3;

/** What a batch must reach. */
export interface Gates {
  minScore?: number;
  minEach?: number;
  require?: string[];
}

export function rulesOf(trials: TrialId[]): string[] {
  return ['success', ...trials.flatMap((trial) => errandOf(trial).rubric.rules.map(({ id }) => id))];
}

export function breachesIn({ score, marks }: RunSummary, { minEach = 0, require = [] }: Gates): string[] {
  return present(
    score < minEach && `scored ${score}, under the --min-each of ${minEach}`,
    marks.flatMap(({ id, verdict }) =>
      require.includes(id) && verdict !== 'won' ? `did not keep the required rule "${id}"` : [],
    ),
  );
}

export function meanBreach({ score, runs }: Batch, { minScore = 0 }: Gates): string | undefined {
  if (runs.length === 0 || score >= minScore) return undefined;
  return `The score, ${score}, is under the --min-score of ${minScore}.`;
}

function abandonedText(failure: Abandoned, batch: Batch['trial']): string {
  return `${capitalise(runName(failure, batch))} was abandoned at step ${failure.step}, and is not scored. ${failure.error}`;
}

function firstFew(complaints: string[]): string[] {
  const more = complaints.length - MOST_NAMED;
  return present(complaints.slice(0, MOST_NAMED), more > 0 && `And ${more} more.`);
}

/** Why a batch fails. With none, it passes. */
export function complaintsOf(batch: Batch, gates: Gates): string[] {
  const breaches = batch.runs.flatMap((run) => {
    const why = breachesIn(run, gates);
    return why.length > 0 ? `${capitalise(runName(run, batch.trial))} ${listOf(why)}.` : [];
  });
  return present(
    firstFew(batch.failures.map((failure) => abandonedText(failure, batch.trial))),
    firstFew(breaches),
    meanBreach(batch, gates),
  );
}
