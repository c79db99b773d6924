import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { text } from 'node:stream/consumers';
import { Worker } from 'node:worker_threads';
import { percent } from '../../language/odds.ts';
import type { BotName } from '../../match/forecast/bots.ts';
import { simulateWeeks } from '../../match/forecast/play-week.ts';
import type { Tally } from '../../match/forecast/simulate.ts';
import { simulate as playNights } from '../../match/forecast/simulate.ts';
import type { Context } from '../context.ts';
import { BIN } from '../installation.ts';
import { tuneV8 } from '../tune-v8.ts';
import { notATrial, setupFor } from '../wiring/booking.ts';
import { playableWeek } from '../wiring/omen.ts';
import { offlineOpener } from '../wiring/sayings.ts';

export interface SimulateFlags {
  nights: number;
  as?: string;
  bot: BotName;
  seed: number;
  turns?: number;
  jobs?: number;
  json?: boolean;
}

/** A thread takes a second or two to get up to speed, and about 100 MB. */
const LEAST_SHARE = { nights: 150, weeks: 10 };
const MOST_JOBS = 8;

/** The same command, for some of the seeds. */
async function inThread(
  { home }: Context,
  scenario: string | undefined,
  flags: SimulateFlags,
): Promise<Tally> {
  const options = Object.entries({ ...flags, jobs: 1 }).flatMap(([name, value]) =>
    name === 'json' ? [] : `--${name}=${value}`,
  );
  const argv = ['simulate', '--json', ...options, '--', ...(scenario ? [scenario] : [])];
  const worker = new Worker(BIN, { argv, env: { TIPSY_GNOME_HOME: home }, stdout: true });
  const [printed, [code]] = await Promise.all([text(worker.stdout), once(worker, 'exit')]);
  if (code !== 0) throw new Error(`The nights from seed ${flags.seed} could not be played.`);
  return JSON.parse(printed);
}

function sumOf(tallies: Tally[]): Tally {
  const sum: Tally = { nights: 0, wins: 0, endings: {} };
  for (const { nights, wins, endings } of tallies) {
    sum.nights += nights;
    sum.wins += wins;
    for (const [id, count] of Object.entries(endings)) sum.endings[id] = (sum.endings[id] ?? 0) + count;
  }
  return sum;
}

export async function simulate(
  context: Context,
  scenario: string | undefined,
  flags: SimulateFlags,
): Promise<void> {
  const { nights, as: part, bot, seed, turns, json } = flags;
  const setup = setupFor(context, { scenario, part, seed, turns });
  notATrial(setup.scenario);
  tuneV8();
  const { week } = setup;
  const worthwhile = Math.floor(nights / LEAST_SHARE[week ? 'weeks' : 'nights']) || 1;
  const jobs = Math.min(nights, flags.jobs ?? Math.min(worthwhile, availableParallelism(), MOST_JOBS));
  const share = Math.floor(nights / jobs);
  const own = nights - share * (jobs - 1);
  const others = Array.from({ length: jobs - 1 }, (_, index) =>
    inThread(context, scenario, { ...flags, seed: seed + own + index * share, nights: share }),
  );
  const first = week
    ? simulateWeeks(week, await playableWeek(context, week), bot, own)
    : playNights(setup, bot, own, await offlineOpener(setup));
  const tally = sumOf([first, ...(await Promise.all(others))]);
  if (json) {
    context.print(JSON.stringify(tally));
    return;
  }
  const seat = Object.values(setup.players)[0]?.part;
  context.print(
    `${(week?.plan ?? setup.scenario).title}: the ${bot} bot, as ${seat}, won ${tally.wins} of ${nights} ${week ? 'weeks' : 'nights'} (${percent(tally.wins / nights)}).\n`,
  );
  for (const [id, count] of Object.entries(tally.endings).sort((one, other) => other[1] - one[1])) {
    context.print(`${String(count).padStart(6)} ${percent(count / nights).padStart(4)}  ${id}`);
  }
}
