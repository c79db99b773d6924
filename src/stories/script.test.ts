import { describe, expect, test } from 'vitest';
import { BOTS } from '../match/forecast/bots.ts';
import { playBotMove } from '../match/forecast/simulate.ts';
import { howMany, nightOf, playerView, seeds, type } from '../testing/nights.ts';

describe.each([
  ['wizard-and-gem', 11],
  ['mind-reader', 9],
])('%s', (scenario, steps) => {
  test(`has ${steps} titled steps of two to four choices, and reaches every ending, won and lost`, () => {
    const verdicts = seeds(howMany(150, 1000)).map((seed) => {
      const night = nightOf(seed, ['rogue', 'guard', 'seer', 'charlatan'][seed % 4], scenario);
      const bot = BOTS.random();
      while (!night.world.verdicts) {
        expect([2, 3, 4]).toContain(playerView(night).self.choices.length);
        playBotMove(night, 'player', bot);
      }
      expect(night.world.log.filter(({ deed }) => deed.heading)).toHaveLength(steps);
      return night.world.verdicts.player;
    });
    const endings = nightOf(1, 'rogue', scenario).setup.scenario.endings.map(({ id }) => id);
    expect(new Set(verdicts.map(({ id }) => id))).toEqual(new Set(endings));
    expect(new Set(verdicts.map(({ won }) => won))).toEqual(new Set([true, false]));
  });

  test('ends differently with the same choices and other dice', () => {
    const endings = seeds(30).map((seed) => {
      const night = nightOf(seed, 'guard', scenario);
      while (!night.world.verdicts) playBotMove(night, 'player', (view) => view.self.choices[0].intent);
      return night.world.verdicts.player.id;
    });
    expect(new Set(endings).size).toBeGreaterThan(1);
  });

  test('refuses what is not a choice', () => {
    expect(() => type(nightOf(1, 'rogue', scenario), 'attack bob')).toThrow('off-script');
  });
});

test("the wizard's vision is of a brawl, as the script would go without his warning", () => {
  for (const seed of seeds(20)) {
    const night = nightOf(seed, 'guard', 'wizard-and-gem');
    while (night.world.round < 7) playBotMove(night, 'player', (view) => view.self.choices.at(-1).intent);
    const verbs = night.world.people.player.visions[0].map(({ actor, intent }) => `${actor} ${intent.verb}`);
    expect(verbs).toEqual(expect.arrayContaining(['homie attack', 'homie steal']));
  }
});
