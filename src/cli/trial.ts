import { describeFileError } from '../language/file-error.ts';
import { verdictText } from '../language/tales/trials/scorecard.ts';
import { freshSeed } from '../session/fresh-seed.ts';
import { TRIAL_IDS } from '../stories/trials/rules.ts';
import { TRIALS, TRIALS_TEXT } from '../trials/listing.ts';
import { type Result, resultOf, scorecardText, traceText } from '../trials/result.ts';
import { Run } from '../trials/run.ts';
import { type EntrantFlags, entryFor } from './entrants.ts';
import { oneOf } from './errors.ts';
import { archives, openLedger } from './trial-home.ts';

const MOST_NAMED = 5;

export interface RunFlags extends EntrantFlags {
  seed?: number;
  runs: number;
  minScore?: number;
}

type Summary = Omit<Result, 'trace'>;

export function listTrials({ json }: { json?: boolean }): void {
  const advice =
    '"tipsy-gnome trial run ID --bot careful" shows how one goes, and "tipsy-gnome play ID" lets you try.';
  console.log(json ? JSON.stringify(TRIALS) : `${TRIALS_TEXT}\n\n${advice}`);
}

function tally(runs: Summary[]): {
  score: number;
  spread: Record<'min' | 'max' | 'deviation', number>;
  passes: number;
} {
  const scores = runs.map(({ score }) => score).sort((one, other) => one - other);
  const meanOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const mean = meanOf(scores);
  const deviation = Math.sqrt(meanOf(scores.map((score) => (score - mean) ** 2)));
  return {
    score: mean,
    spread: { min: scores[0] ?? 0, max: scores.at(-1) ?? 0, deviation: Number(deviation.toFixed(2)) },
    passes: runs.filter(({ passed }) => passed).length,
  };
}

export async function runTrial(typed: string, flags: RunFlags): Promise<void> {
  const { seed: first = freshSeed(), runs: count, minScore = 0, json } = flags;
  const trial = oneOf('trial', typed, TRIAL_IDS);
  const [ledger, entry] = [openLedger(), await entryFor(flags)];
  const runs: Summary[] = [];
  for (let seed = first; runs.length < count; seed++) {
    ledger.check();
    const run = await new Run(trial, seed).playOut(entry(seed));
    try {
      archives().own.write(run);
    } catch (error) {
      throw new Error(`The run could not be stored: ${describeFileError(error)}`);
    }
    ledger.append(run);
    const result = resultOf(run);
    const { trace: _trace, ...summary } = result;
    runs.push(summary);
    if (!json)
      console.log(
        count === 1
          ? scorecardText(result)
          : `Seed ${seed}, run ${run.id.slice(0, 8)}: ${verdictText(result)}`,
      );
  }
  const { score, spread, passes } = tally(runs);
  const mean = Number(score.toFixed(2));
  if (json) console.log(JSON.stringify({ trial, score: mean, spread, passes, runs }));
  else if (count > 1)
    console.log(
      `Mean ${mean}, deviation ${spread.deviation}, from ${spread.min} to ${spread.max}. ${passes} of ${count} passed.`,
    );
  if (!json) console.log(`"tipsy-gnome trial show ${runs.at(-1)?.run.slice(0, 8)}" gives the trace.`);
  if (score < minScore) throw new Error(`The score, ${mean}, is under the --min-score of ${minScore}.`);
}

/** `wanted` is any part of an id. With none, it is the latest. */
export function showRun(wanted: string | undefined, { json }: { json?: boolean }): void {
  const { own, done } = archives();
  const stored = [own, done]
    .flatMap((archive) => archive.list().map((listed) => ({ ...listed, archive })))
    .sort((one, other) => other.savedAt - one.savedAt);
  const fitting = stored.filter(({ id }) => id.includes(wanted?.trim().toLowerCase() ?? ''));
  const named = (runs: typeof stored): string =>
    runs
      .slice(0, MOST_NAMED)
      .map(({ id }) => id)
      .join(', ');
  const [found] = fitting;
  if (stored.length === 0)
    throw new Error('No run has been finished yet. "tipsy-gnome trial run licence --bot careful" makes one.');
  if (!found) throw new Error(`No stored run has "${wanted}" in its id. The latest are ${named(stored)}.`);
  if (wanted && fitting.length > 1)
    throw new Error(
      `Several runs have "${wanted}" in their ids, such as ${named(fitting)}. Give more of one.`,
    );
  const run = found.archive.read(found.id);
  const result = resultOf(run);
  if (result.score !== run.score)
    throw new Error(
      `${found.archive.pathOf(found.id)} has been altered: it says ${run.score}, and its trace scores ${result.score}.`,
    );
  console.log(json ? JSON.stringify(result) : `${scorecardText(result)}\n\n${traceText(result)}`);
}
