import { percent } from '../../language/odds.ts';
import type { BotName } from '../../match/forecast/bots.ts';
import { simulateWeeks } from '../../match/forecast/play-week.ts';
import { simulate as playNights } from '../../match/forecast/simulate.ts';
import type { Context } from '../context.ts';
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
  json?: boolean;
}

export async function simulate(
  context: Context,
  scenario: string | undefined,
  { nights, as: part, bot, seed, turns, json }: SimulateFlags,
): Promise<void> {
  const setup = setupFor(context, { scenario, part, seed, turns });
  notATrial(setup.scenario);
  tuneV8();
  const { week } = setup;
  const tally = week
    ? simulateWeeks(week, await playableWeek(context, week), bot, nights)
    : playNights(setup, bot, nights, await offlineOpener(setup));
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
