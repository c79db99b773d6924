import { describe, expect, test } from 'vitest';
import { RULES } from '../rules/rulebook.ts';
import { nightOf, playerView, seeds, type } from '../testing/nights.ts';
import { oddsOf, rollCheck } from './dice.ts';
import { checkOf, legalMoves } from './moves.ts';
import { abilityModifier, passiveScore, proficiencyBonus } from './skills.ts';

const ROLLS = 100_000;
const plain = {
  skill: 'Stealth',
  modifiers: [{ name: 'DEX', value: 3 }],
  advantage: [],
  disadvantage: [],
  dc: 15,
};

function frequency(check) {
  let successes = 0;
  for (let index = 0; index < ROLLS; index++) {
    successes += rollCheck(
      check,
      { stage: { rules: RULES }, seed: index >> 5, round: index & 31 },
      'player',
      'hide',
    ).success;
  }
  return successes / ROLLS;
}

describe('stated odds match the frequency of 100,000 rolls', () => {
  test.each([
    ['a plain check', plain, 0.45],
    ['advantage', { ...plain, advantage: ['hidden'] }, 0.6975],
    ['disadvantage', { ...plain, disadvantage: ['dark'] }, 0.2025],
    [
      'two advantages against one disadvantage',
      { ...plain, advantage: ['hidden', 'fate'], disadvantage: ['dark'] },
      0.45,
    ],
    ['an opposed check', { ...plain, dc: 0, opponent: { id: 'bob', bonus: 3 } }, 0.525],
    ['a check that a natural 20 cannot save', { ...plain, dc: 25 }, 0],
    ['a check that a natural 1 cannot spoil', { ...plain, dc: 4 }, 1],
  ])('%s', (_name, check, odds) => {
    expect(oddsOf(check)).toBeCloseTo(odds, 10);
    expect(Math.abs(frequency(check) - odds)).toBeLessThan(0.005);
  });

  test('for one move of each verb on the opening menu', () => {
    const checks = new Map(
      legalMoves(playerView(nightOf(1))).flatMap(({ intent, check }) =>
        check ? [[intent.verb, check]] : [],
      ),
    );
    expect(checks.size).toBeGreaterThanOrEqual(14);
    for (const check of checks.values())
      expect(Math.abs(frequency(check) - oddsOf(check))).toBeLessThan(0.005);
  });
});

test('the check that is shown is the check that is rolled', () => {
  const night = nightOf(1);
  const shown = checkOf(playerView(night), { verb: 'unlock', target: 'case' });
  const { roll } = type(night, 'unlock case').world.log.find((event) => event.roll?.actor === 'player');
  expect(roll).toMatchObject(shown);
});

test('talk and looking about shift no die', () => {
  for (const seed of seeds(10)) {
    const diceAfter = (...commands) =>
      type(nightOf(seed), ...commands, 'distract bob').world.log.find((event) => event.roll).roll.dice;
    expect(diceAfter('look', 'ask bob about the gem', 'say hello')).toEqual(diceAfter());
  }
});

test("a tag's difficulty raises the DC and never lowers it, and its skill counts only where it fits", () => {
  const view = playerView(nightOf(1));
  const check = (extra) => checkOf(view, { verb: 'distract', target: 'bob', ...extra });
  expect([check({}).dc, check({ difficulty: 'easy' }).dc, check({ difficulty: 'very hard' }).dc]).toEqual([
    16, 16, 25,
  ]);
  expect([check({ skill: 'Performance' }).skill, check({ skill: 'Stealth' }).skill]).toEqual([
    'Performance',
    'Deception',
  ]);
});

test('modifiers follow 5e', () => {
  expect([8, 10, 15, 18].map(abilityModifier)).toEqual([-1, 0, 2, 4]);
  expect([1, 4, 5, 12, 17].map(proficiencyBonus)).toEqual([2, 2, 3, 4, 6]);
  expect(passiveScore(nightOf(1).world.stage.cast.bob.sheet, 'Perception')).toBe(16);
});
