import type { WeekStage } from '../../match/forecast/play-week.ts';
import { openNight } from '../../stories/night.ts';
import type { Aids } from '../../stories/story-rules.ts';
import type { Week } from '../../stories/week/week.ts';
import type { Context } from '../context.ts';
import { aidsFor, withHouseSaying } from './sayings.ts';
import { shelfOf } from './week.ts';

/** With no `aids`, a poem is not listened to, which an idle poet never needs. */
export function weekStage(context: Context, aids?: Aids): WeekStage {
  return { ...shelfOf(context), open: (setup) => openNight(withHouseSaying(setup), aids) };
}

/** With all that any of its nights needs, for a bot that plays them. */
export async function playableWeek(context: Context, { plan }: Week): Promise<WeekStage> {
  const aids = await Promise.all(
    plan.days.map(({ scenario }) => aidsFor({ scenario: shelfOf(context).scenario(scenario) })),
  );
  return weekStage(context, Object.assign({}, ...aids));
}
