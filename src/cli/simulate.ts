import type { BotName } from '../forecast/bots.ts';
import { simulate as playNights } from '../forecast/simulate.ts';
import { percent } from '../language/odds.ts';
import { billingFor, notATrial } from './library.ts';
import { offlineOpener } from './sayings.ts';
import { tuneV8 } from './tune-v8.ts';

export interface SimulateFlags {
  nights: number;
  as?: string;
  bot: BotName;
  seed: number;
  turns?: number;
  json?: boolean;
}

export async function simulate(
  scenario: string | undefined,
  { nights, as: part, bot, seed, turns, json }: SimulateFlags,
): Promise<void> {
  const billing = billingFor({ scenario, part, seed, turns });
  notATrial(billing.scenario);
  tuneV8();
  const tally = playNights(billing, bot, nights, await offlineOpener(billing));
  if (json) {
    console.log(JSON.stringify(tally));
    return;
  }
  const seat = Object.values(billing.players)[0]?.part;
  console.log(
    `${billing.scenario.title}: the ${bot} bot, as ${seat}, won ${tally.wins} of ${nights} nights (${percent(tally.wins / nights)}).\n`,
  );
  for (const [id, count] of Object.entries(tally.endings).sort((one, other) => other[1] - one[1])) {
    console.log(`${String(count).padStart(6)} ${percent(count / nights).padStart(4)}  ${id}`);
  }
}
