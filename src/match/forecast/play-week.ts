import { PLAYER } from '../../engine/conditions.ts';
import type { Id } from '../../engine/id.ts';
import type { Finale } from '../../stories/finale.ts';
import { finalesOf } from '../../stories/finale.ts';
import type { Night } from '../../stories/night.ts';
import type { Setup } from '../../stories/setup.ts';
import type { Shelf } from '../../stories/week/chapter.ts';
import { chapterOf } from '../../stories/week/chapter.ts';
import { omenIn } from '../../stories/week/omen.ts';
import { weekAfter } from '../../stories/week/town.ts';
import type { Omen, Week } from '../../stories/week/week.ts';
import { firstMorning } from '../../stories/week/week.ts';
import type { BotName } from './bots.ts';
import { BOTS } from './bots.ts';
import type { Tally } from './simulate.ts';
import { playBotMove } from './simulate.ts';

/** What a week is played from, with no I/O. */
export interface WeekStage extends Shelf {
  open(setup: Setup): Night;
}

/** A week from where it stands. It gives the night in hand after every move, and at last returns the final one. */
export function* playWeek(from: Week, stage: WeekStage, bot: BotName): Generator<Night, Night> {
  // A bot that follows the vision is shown only the first, which is three times as quick.
  const vision = bot === 'informed' ? omenOf(from, stage) : undefined;
  for (let week = from; ; ) {
    week = vision ? { ...week, omen: vision } : week;
    const night = stage.open(chapterOf(week, stage));
    // At a table, the rest stand idle.
    const [[lead = PLAYER], player] = [Object.keys(week.players), BOTS[bot]()];
    while (!night.world.verdicts) {
      playBotMove(night, lead, player);
      yield night;
    }
    const next = weekAfter(week, night.world);
    if (!next) return night;
    week = next;
  }
}

export function omenOfLast({ setup, world }: Night): Omen {
  return omenIn(setup.week as Week, world);
}

/** Gives the last night of a week, played out. */
export function playWeekOut(week: Week, stage: WeekStage, bot: BotName): Night {
  const moves = playWeek(week, stage, bot);
  for (;;) {
    const { done, value } = moves.next();
    if (done) return value;
  }
}

/** The rest of the week, by the real rules and the real dice, with the player standing idle. */
export function omenOf(week: Week, stage: WeekStage): Omen {
  return omenOfLast(playWeekOut(week, stage, 'idle'));
}

/** Plays a week for each of `weeks` seeds, counting up from its own. */
export function simulateWeeks(first: Week, stage: WeekStage, bot: BotName, weeks: number): Tally {
  const tally: Tally = { nights: weeks, wins: 0, endings: {} };
  for (let index = 0; index < weeks; index++) {
    const last = playWeekOut(firstMorning({ ...first, seed: first.seed + index }), stage, bot);
    const [[, { id, won }]] = finalesOf(last, 0) as [[Id, Finale]];
    tally.wins += Number(won);
    tally.endings[id] = (tally.endings[id] ?? 0) + 1;
  }
  return tally;
}
