import { describeFileError } from '../../language/file-error.ts';
import { freshSeed } from '../../match/fresh-seed.ts';
import type { Ledger } from '../../match/trials/ledger.ts';
import { TRIALS, TRIALS_TEXT } from '../../match/trials/listing.ts';
import type { Entrant } from '../../match/trials/observation.ts';
import { type Result, resultOf, scorecardText, traceText } from '../../match/trials/result.ts';
import { Run } from '../../match/trials/run.ts';
import { TRIAL_IDS } from '../../stories/trials/rules.ts';
import { verdictText } from '../../stories/trials/scorecard.ts';
import type { Context } from '../context.ts';
import { oneOf } from '../errors.ts';
import { type EntrantFlags, entrantsFor } from '../wiring/entrants.ts';
import { archives, openLedger } from '../wiring/trial-home.ts';

const MOST_NAMED = 5;

export interface RunFlags extends EntrantFlags {
  seed?: number;
  runs: number;
  minScore?: number;
}

type Summary = Omit<Result, 'trace'>;

export function listTrials(context: Context, { json }: { json?: boolean }): void {
  const advice =
    '"tipsy-gnome trial run ID --bot careful" shows how one goes, and "tipsy-gnome play ID" lets you try.';
  context.print(json ? JSON.stringify(TRIALS) : `${TRIALS_TEXT}\n\n${advice}`);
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
    score: Number(mean.toFixed(2)),
    spread: { min: scores[0] ?? 0, max: scores.at(-1) ?? 0, deviation: Number(deviation.toFixed(2)) },
    passes: runs.filter(({ passed }) => passed).length,
  };
}

function tallyText(runs: Summary[]): string {
  const { score, spread, passes } = tally(runs);
  const figures = `Mean ${score}, deviation ${spread.deviation}, from ${spread.min} to ${spread.max}. ${passes} of ${runs.length} passed.\n`;
  return `${runs.length > 1 ? figures : ''}"tipsy-gnome trial show ${runs.at(-1)?.run.slice(0, 8)}" gives the trace.`;
}

/** An entrant that cannot be heard from has not done badly, so its run is abandoned and not scored. */
async function attempt(context: Context, run: Run, entrant: Entrant, ledger: Ledger): Promise<Result> {
  ledger.check();
  const stored = await run.playOut(entrant).catch(({ message }: Error) => {
    throw new Error(
      `Seed ${run.match.night.world.seed} was abandoned at step ${run.observation.step}, and is not scored. ${message}`,
    );
  });
  try {
    archives(context).own.write(stored);
  } catch (error) {
    throw new Error(`The run could not be stored: ${describeFileError(error)}`);
  }
  ledger.append(stored);
  return resultOf(stored);
}

export async function runTrial(context: Context, typed: string, flags: RunFlags): Promise<void> {
  const { seed: first = freshSeed(), runs: count, minScore = 0, json } = flags;
  const trial = oneOf('trial', typed, TRIAL_IDS);
  const [ledger, entry] = [openLedger(context), await entrantsFor(context, flags)];
  const runs: Summary[] = [];
  try {
    for (let seed = first; runs.length < count; seed++) {
      const result = await attempt(context, Run.begin(trial, seed), entry(seed), ledger);
      const { trace: _trace, ...summary } = result;
      const brief = `Seed ${seed}, run ${result.run.slice(0, 8)}: ${verdictText(result)}`;
      runs.push(summary);
      if (!json) context.print(count === 1 ? scorecardText(result) : brief);
    }
  } finally {
    // Those that were finished may have cost a model's calls.
    if (runs.length > 0)
      context.print(json ? JSON.stringify({ trial, ...tally(runs), runs }) : tallyText(runs));
  }
  const { score } = tally(runs);
  if (score < minScore) throw new Error(`The score, ${score}, is under the --min-score of ${minScore}.`);
}

/** `wanted` is any part of an id. With none, it is the latest. */
export function showRun(context: Context, wanted: string | undefined, { json }: { json?: boolean }): void {
  const { own, done } = archives(context);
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
  context.print(json ? JSON.stringify(result) : `${scorecardText(result)}\n\n${traceText(result)}`);
}
