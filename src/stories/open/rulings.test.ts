import { describe, expect, test } from 'vitest';
import { believedWith } from '../../engine/beliefs.ts';
import { refusalOf } from '../../engine/moves.ts';
import { holderOf, is } from '../../engine/world.ts';
import { commandFor } from '../../language/commands.ts';
import { BOTS } from '../../match/forecast/bots.ts';
import { playOut } from '../../match/forecast/simulate.ts';
import { figure, howMany, nightOf, seeds, sessionOf } from '../../testing/nights.ts';
import { staged } from '../../testing/staged.ts';

const rulings = Object.entries(nightOf(1).world.stage.actions);
const intentOf = (action, { target }) => ({ verb: 'act', action, target: target && 'bob' });
const holding =
  (item) =>
  ({ world }) => {
    world.things[item].spot = { holder: 'player' };
  };
const PREPARATIONS = {
  'smoke-out': ['go to the hearth'],
  'open-keg': ['go to the cellar'],
  'leave-decoy': [holding('decoy'), ({ world }) => (world.things.case.open = true), 'look'],
  'eat-mushroom': [holding('mushroom')],
};

test('the tavern has at least thirty', () => {
  expect(rulings.length).toBeGreaterThanOrEqual(30);
});

test.each(rulings)('%s is told in its own words, whichever way the die falls', async (action, declared) => {
  const told = [];
  for (const die of declared.check ? [20, 1] : [20]) {
    const session = sessionOf(staged({}, ...(PREPARATIONS[action] ?? []), { dice: { player: die } }));
    const turn = await session.send(commandFor(intentOf(action, declared), session.frame().view));
    const text = turn.lines.map((line) => line.text).join(' ');
    const wording = die === 20 ? declared.deed.text : declared.deed.failed;
    expect(turn.intent).toMatchObject({ verb: 'act', action });
    expect(text).toContain(
      wording.split(/\[\w+\]|\{[^}]*\}/).toSorted((one, other) => other.length - one.length)[0],
    );
    expect(text).not.toMatch(/[{}[\]]/);
    told.push(text);
  }
  expect(new Set(told).size).toBe(told.length);
});

describe('in the heist', () => {
  test('a spilt drink takes Bob’s eye off the lock', () => {
    const { world } = staged({}, 'spill a drink on bob');
    expect(is(world.people.bob, 'distracted', world.round)).toBe(true);
  });

  test('a forged note, or a running keg, gets Bob out of the room', () => {
    expect(staged({}, 'forge a note for bob').world.people.bob.place).toBe('garden');
    expect(staged({}, 'go to the cellar', 'knock the bung out of a keg', 'wait').world.people.bob.place).toBe(
      'cellar',
    );
  });

  test('a false gem in the case keeps the theft from being noticed', () => {
    const { world } = staged(
      { dice: { homie: 1 } },
      'make a false gem',
      'forge a note for bob',
      ({ world }) => {
        world.things.case.open = true;
        world.things.gem.spot = { holder: 'player' };
      },
      'look',
      'leave the false gem in the case',
      8,
    );
    expect([holderOf(world, 'gem'), believedWith(world.people.bob, 'gem')]).toEqual(['player', 'case']);
  });

  test('smashing the case opens it, and everybody knows who did', () => {
    const { world } = staged({}, 'smash the case');
    expect(world.things.case.open).toBe(true);
    expect(world.people.bob.beliefs.map(({ claim }) => claim)).toContainEqual(
      expect.objectContaining({ action: 'smash-case', who: 'player' }),
    );
  });

  test('whoever tails somebody goes where they go', () => {
    const { world } = staged({}, 'tail bob', 'forge a note for bob');
    expect([world.people.bob.place, world.people.player.place]).toEqual(['garden', 'garden']);
  });

  test('characters use them too', () => {
    const used = seeds(12).flatMap((seed) => {
      const night = nightOf(seed);
      playOut(night, 'player', BOTS.idle());
      return night.world.chronicle.flatMap(({ intent }) => intent.action ?? []);
    });
    expect(new Set(used).size).toBeGreaterThanOrEqual(3);
  });
});

test.each(['rogue', 'guard', 'seer', 'charlatan'])(
  'no ruling, repeated, wins for the %s more than the spam bot may',
  (calling) => {
    const shares = rulings.map(([action, declared]) => {
      const nights = seeds(howMany(3, 100));
      // Each night it is worked on whoever will still stand for it.
      const habit = (view) =>
        [undefined, ...view.others.map(({ id }) => id)]
          .map((target) => ({ verb: 'act', action, target: declared.target && target }))
          .find((intent) => !refusalOf(view, intent)) ?? { verb: 'wait' };
      return [
        action,
        nights.filter((seed) => playOut(nightOf(seed, calling), 'player', habit).won).length / nights.length,
      ];
    });
    const all = shares.map(([, share]) => share);
    figure(`${calling}, best ruling repeated, wins`, Math.max(...all));
    // A slice is too small to judge each by itself.
    expect(all.reduce((sum, share) => sum + share) / all.length).toBeLessThanOrEqual(0.15);
    expect(shares.filter(([, share]) => share > howMany(0.7, 0.15))).toEqual([]);
  },
);
