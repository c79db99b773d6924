import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { readBytes, textOfBytes } from '../../content/read-file.ts';
import { writeWhole } from '../../files/write-file.ts';
import { clean } from '../../language/clean.ts';
import { describeFileError } from '../../language/file-error.ts';
import { capitalise } from '../../language/template.ts';
import { freshSeed } from '../../match/fresh-seed.ts';
import type { Abandoned, Batch, RunSummary } from '../../match/trials/batch.ts';
import { batchText, runName, tallyOf } from '../../match/trials/batch.ts';
import type { Earlier } from '../../match/trials/comparison.ts';
import { compare, earlierIn } from '../../match/trials/comparison.ts';
import type { Gates } from '../../match/trials/gates.ts';
import { complaintsOf, rulesOf } from '../../match/trials/gates.ts';
import { junitOf } from '../../match/trials/junit.ts';
import type { Ledger } from '../../match/trials/ledger.ts';
import { TRIALS, TRIALS_TEXT } from '../../match/trials/listing.ts';
import type { Entrant } from '../../match/trials/observation.ts';
import { type Result, resultOf, scorecardText, traceText } from '../../match/trials/result.ts';
import { Run } from '../../match/trials/run.ts';
import type { TrialId } from '../../stories/trials/rules.ts';
import { TRIAL_IDS } from '../../stories/trials/rules.ts';
import { verdictText } from '../../stories/trials/scorecard.ts';
import type { Context } from '../context.ts';
import { oneOf, UsageError } from '../errors.ts';
import { type EntrantFlags, entrantsFor } from '../wiring/entrants.ts';
import { archives, openLedger } from '../wiring/trial-home.ts';

const MOST_NAMED = 5;
/** Ten thousand runs of every trial come to less. */
const MOST_MEGABYTES = 64;

export interface RunFlags extends EntrantFlags, Gates {
  seed?: number;
  runs?: number;
  label?: string;
  against?: string;
  junit?: string;
}

type Deal = Pick<Result, 'trial' | 'seed'>;

export function listTrials(context: Context, { json }: { json?: boolean }): void {
  const advice =
    '"tipsy-gnome trial run ID --bot careful" shows how one goes, and "tipsy-gnome play ID" lets you try.';
  context.print(json ? JSON.stringify(TRIALS) : `${TRIALS_TEXT}\n\n${advice}`);
}

/** With no seed or count of its own, a comparison plays the earlier result's seeds again. */
function dealsFor(trials: TrialId[], { seed, runs }: RunFlags, earlier?: Earlier): Deal[] {
  const before = earlier?.runs.filter(({ trial }) => trials.includes(trial));
  if (before?.length === 0) throw new UsageError(`The --against file has no run of ${trials.join()}.`);
  if (before && seed === undefined && runs === undefined) return before;
  const first = seed ?? before?.[0]?.seed ?? freshSeed();
  return trials.flatMap((trial) =>
    Array.from({ length: runs ?? 1 }, (_, index) => ({ trial, seed: first + index })),
  );
}

async function attempt(
  context: Context,
  { trial, seed }: Deal,
  entrant: Entrant,
  ledger: Ledger,
): Promise<RunSummary | Abandoned> {
  ledger.check();
  const run = Run.begin(trial, seed);
  const stored = await run.playOut(entrant).catch((error: Error) => error);
  if (stored instanceof Error)
    return { trial, seed, step: run.observation.step, error: clean(stored.message) };
  try {
    archives(context).own.write(stored);
  } catch (error) {
    throw new Error(`The run could not be stored: ${describeFileError(error)}`);
  }
  ledger.append(stored);
  const { trace: _trace, ...summary } = resultOf(stored);
  return summary;
}

function progressText(outcome: RunSummary | Abandoned, batch: Batch['trial']): string {
  const name = capitalise(runName(outcome, batch));
  return 'error' in outcome
    ? `${name}: not scored`
    : `${name}, run ${outcome.run.slice(0, 8)}: ${verdictText(outcome)}`;
}

function writeReport(path: string, xml: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeWhole(path, xml);
  } catch (error) {
    throw new Error(`The --junit file could not be written: ${describeFileError(error)}`);
  }
}

export async function runTrial(context: Context, typed: string, given: RunFlags): Promise<void> {
  const trial = oneOf('trial', typed, [...TRIAL_IDS, 'all' as const]);
  const trials = trial === 'all' ? TRIAL_IDS : [trial];
  const flags = { ...given, require: given.require?.map((rule) => oneOf('rule', rule, rulesOf(trials))) };
  const file = flags.against && context.path(flags.against);
  const earlier = file ? earlierIn(textOfBytes(readBytes(file, MOST_MEGABYTES), file), file) : undefined;
  const deals = dealsFor(trials, flags, earlier);
  const [ledger, { entry, agent }] = [openLedger(context), await entrantsFor(context, flags)];
  const runs: RunSummary[] = [];
  const failures: Abandoned[] = [];
  const batchSoFar = (): Batch => ({
    trial,
    label: flags.label,
    agent,
    ...tallyOf(runs),
    runs,
    failed: failures.length,
    failures,
    against: earlier && compare(runs, earlier),
  });
  try {
    for (const deal of deals) {
      const outcome = await attempt(context, deal, entry(deal.seed), ledger);
      if ('error' in outcome) failures.push(outcome);
      else runs.push(outcome);
      if (!flags.json)
        context.print(
          deals.length > 1 || 'error' in outcome ? progressText(outcome, trial) : scorecardText(outcome),
        );
    }
  } finally {
    // Those that were finished may have cost a model's calls.
    if (runs.length + failures.length > 0)
      context.print(flags.json ? JSON.stringify(batchSoFar()) : batchText(batchSoFar()));
  }
  if (flags.junit) writeReport(context.path(flags.junit), junitOf(batchSoFar(), flags));
  const complaints = complaintsOf(batchSoFar(), flags);
  if (complaints.length > 0) throw new Error(complaints.join('\n'));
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
