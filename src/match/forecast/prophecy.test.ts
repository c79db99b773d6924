import { describe, expect, test } from 'vitest';
import { bindFate } from '../../rules/foresight/fate.ts';
import { readDoom } from '../../rules/foresight/read-doom.ts';
import { figure, howMany, nightOf, playerView, seeds, type, waitUntil } from '../../testing/nights.ts';
import { staged } from '../../testing/staged.ts';

const CALLINGS = ['rogue', 'guard', 'seer', 'charlatan'];
const visionsOf = ({ world }) => world.people.player.visions.at(-1);
const isTheft = ({ actor, intent, success }) => actor === 'homie' && intent.verb === 'steal' && success;

test.each(CALLINGS)(
  'a %s who gets a vision and then waits sees every foreseen event happen at its time',
  (calling) => {
    for (const seed of seeds(howMany(10, 1000))) {
      const night = type(waitUntil(nightOf(seed, calling), 1 + (seed % 12)), 'see the future');
      expect(visionsOf(night)).toHaveLength(3);
      expect(waitUntil(night).world.chronicle).toEqual(expect.arrayContaining(visionsOf(night)));
    }
  },
);

test('a vision can be averted, and a second gaze shows it', () => {
  const night = staged({ part: 'seer', dice: { homie: 20 } }, 'see the future');
  expect(visionsOf(night).some(isTheft)).toBe(true);
  type(night, "read homie's mind", 'persuade homie to give up');
  expect(visionsOf(type(night, 'see the future')).some(isTheft)).toBe(false);
  expect(waitUntil(night).world.chronicle.some(isTheft)).toBe(false);
});

describe('a written fate comes true on at least 70% of the nights on which it otherwise would not have', () => {
  const did = (kind, fields) => (deed) =>
    kind.split('|').includes(deed.kind) &&
    deed.success !== false &&
    Object.entries(fields).every(([name, value]) => deed[name] === value);
  test.each([
    ['Homie steals the gem', did('stole|took', { actor: 'homie', item: 'gem' })],
    ['Tansy steals the gem', did('stole|took', { actor: 'tansy', item: 'gem' })],
    ['WZA takes the tome', did('took', { actor: 'wza', item: 'tome' })],
    ['Tansy opens the case', did('unlocked', { actor: 'tansy' })],
    ['WZA opens the case', did('unlocked', { actor: 'wza' })],
    ['Homie gives the gem to Bob', did('gave', { actor: 'homie', item: 'gem', target: 'bob' })],
    ['Bob gives the key to me', did('gave', { actor: 'bob', item: 'key', target: 'player' })],
    ['WZA goes to the cellar', did('moved', { actor: 'wza', to: 'cellar' })],
    ['Homie leaves', did('left', { actor: 'homie' })],
    [
      'Bob attacks Homie',
      (deed) => deed.kind === 'brawled' && deed.actor === 'bob' && deed.target === 'homie',
    ],
    ['Tansy accuses WZA', did('accused', { actor: 'tansy', target: 'wza' })],
    [
      'Homie befriends Bob',
      (deed) => did('pleaded', { actor: 'homie', target: 'bob' })(deed) && deed.plea.kind === 'trust',
    ],
    [
      'Homie confesses',
      (deed) =>
        deed.kind === 'told' &&
        deed.actor === 'homie' &&
        deed.claim.who === 'homie' &&
        deed.claim.secret?.sort !== 'price',
    ],
    ['WZA orders a drink', did('ordered', { actor: 'wza' })],
  ])('%s', (sentence, isTheDeed) => {
    const happens = (night) => waitUntil(night).world.log.some(({ deed }) => isTheDeed(deed));
    const otherwiseNot = seeds(howMany(30, 300)).filter((seed) => !happens(nightOf(seed, 'seer')));
    const fated = otherwiseNot.filter((seed) =>
      happens(type(nightOf(seed, 'seer'), `change the future: ${sentence}`)),
    );
    expect(figure(`fate, ${sentence}`, fated.length / otherwiseNot.length)).toBeGreaterThanOrEqual(0.7);
  });
});

test('fate shows in the dice, for its subject and against whoever hinders them', () => {
  const night = nightOf(1, 'guard');
  bindFate(night.world, 'player', readDoom('Homie steals the gem', playerView(night)));
  const rolls = waitUntil(type(night, 'watch homie'), 6).world.log.flatMap(({ roll }) => roll ?? []);
  expect(rolls.find(({ actor }) => actor === 'player').disadvantage).toContain('fate');
  expect(rolls.find(({ actor }) => actor === 'homie').advantage).toContain('fate');
});

test('a fate has its price, paid by somebody other than its subject, and there are two a night', () => {
  const night = type(
    nightOf(1, 'seer'),
    'change the future: WZA orders a drink',
    'change the future: WZA goes to the attic',
  );
  const sufferers = night.world.log.flatMap(({ deed }) => (deed.kind === 'suffered' ? deed.actor : []));
  expect(sufferers).toHaveLength(2);
  expect(sufferers).not.toContain('wza');
  expect(() => type(night, 'change the future: Homie leaves')).toThrow('fates-spent');
});
