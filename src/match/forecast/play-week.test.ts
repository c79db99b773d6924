import { describe, expect, test } from 'vitest';
import { figure, howMany, seeds } from '../../testing/nights.ts';
import { shippedWeekStage, weekOf } from '../../testing/weeks.ts';
import { omenOf, omenOfLast, playWeekOut } from './play-week.ts';

const stage = await shippedWeekStage();
const causes = new Set();

describe.each(['rogue', 'guard', 'seer', 'charlatan'])("a %s's week", (part) => {
  function saved(bot, count) {
    const stood = seeds(count).filter(
      (seed) => !omenOfLast(playWeekOut(weekOf(seed, part), stage, bot)).burns,
    );
    return figure(`week, ${part}, ${bot} bot, saved`, stood.length / count);
  }

  test('burns when it is idled through', () => {
    const omens = seeds(howMany(6, 300)).map((seed) => omenOf(weekOf(seed + 6 * part.length, part), stage));
    for (const { by } of omens) causes.add(by);
    expect(omens.filter(({ burns, by }) => !burns || !by)).toEqual([]);
  });

  test('is seldom saved at random', () => {
    expect(saved('random', howMany(3, 300))).toBeLessThanOrEqual(0.1);
  });

  test('is often saved by the informed bot, and often not', () => {
    // Of six weeks, all that can be asked is that they are not all alike.
    const share = saved('informed', howMany(6, 300));
    expect(share).toBeGreaterThanOrEqual(howMany(1 / 6, 0.4));
    expect(share).toBeLessThanOrEqual(howMany(5 / 6, 0.75));
  });
});

test('the fire has at least four causes', () => {
  expect(figure('week, culprits in idle weeks', causes.size)).toBeGreaterThanOrEqual(4);
});
