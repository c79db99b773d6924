import { describe, expect, test } from 'vitest';
import { sharedSetup } from '../../cli/wiring/shared-setup.ts';
import { SHIPPED, shippedSetup } from '../../testing/context.ts';
import { figure, howMany } from '../../testing/nights.ts';
import { simulate } from './simulate.ts';

const CALLINGS = ['rogue', 'guard', 'seer', 'charlatan'];

describe.each(['wedding', 'card-game', 'fugitive', 'fire'])('%s', (scenario) => {
  function winRate(part, bot, nights) {
    const { wins } = simulate(shippedSetup({ scenario, part, seed: 1 }), bot, nights);
    return figure(`${scenario}, ${part}, ${bot} bot, wins`, wins / nights);
  }

  test.each(CALLINGS)('is won by a %s who is informed, and by no other', (part) => {
    expect(winRate(part, 'idle', howMany(10, 300))).toBeLessThanOrEqual(0.1);
    for (const bot of ['random', 'spam'])
      expect(winRate(part, bot, howMany(7, 300))).toBeLessThanOrEqual(0.15);
    // Twenty nights can miss the true rate by a fifth.
    const informed = winRate(part, 'informed', howMany(20, 300));
    expect(informed).toBeGreaterThanOrEqual(howMany(0.45, 0.6));
    expect(informed).toBeLessThanOrEqual(howMany(0.95, 0.9));
  });

  test('has three twists, a turn and six endings, in 12 to 16 rounds, and can be hosted', () => {
    const { deals, turn, endings, rounds } = sharedSetup(SHIPPED, scenario).scenario;
    expect(deals.twist).toHaveLength(3);
    expect(turn.cards.length).toBeGreaterThanOrEqual(4);
    expect(endings.length).toBeGreaterThanOrEqual(6);
    expect(rounds).toSatisfy((count) => count >= 12 && count <= 16);
  });
});
