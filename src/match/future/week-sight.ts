import { setImmediate as breathe } from 'node:timers/promises';
import type { Omen, Week } from '../../stories/week/week.ts';
import type { WeekStage } from '../forecast/play-week.ts';
import { omenOfLast, playWeek } from '../forecast/play-week.ts';

/** The week's vision, worked out a round at a time, so that keys are heard meanwhile. */
export async function foreseeWeek(week: Week, stage: WeekStage): Promise<Omen> {
  const moves = playWeek(week, stage, 'idle');
  for (;;) {
    await breathe();
    const { done, value } = moves.next();
    if (done) return omenOfLast(value);
  }
}
