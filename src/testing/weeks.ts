import { playableWeek } from '../cli/wiring/omen.ts';
import type { BotName } from '../match/forecast/bots.ts';
import type { WeekStage } from '../match/forecast/play-week.ts';
import { playWeek } from '../match/forecast/play-week.ts';
import type { Night } from '../stories/night.ts';
import type { Week } from '../stories/week/week.ts';
import { WEEK } from '../stories/week/week.ts';
import { SHIPPED, shippedSetup } from './context.ts';

export function weekOf(seed: number, part = 'rogue'): Week {
  return shippedSetup({ scenario: WEEK, part, seed, name: 'Ash' }).week as Week;
}

export function shippedWeekStage(): Promise<WeekStage> {
  return playableWeek(SHIPPED, weekOf(1));
}

/** Every morning and night of a week, as a bot has played them. */
export function chaptersOf(week: Week, stage: WeekStage, bot: BotName): Night[] {
  return [...new Set(playWeek(week, stage, bot))];
}
