import { describe, expect, test } from 'vitest';
import { openNight } from '../../stories/night.ts';
import { nightOf, playerView, seeds, type, waitUntil } from '../../testing/nights.ts';
import { effects } from '../../testing/staged.ts';
import { read } from '../reading/read.ts';

const { setup } = nightOf(1);
const { turn } = setup.scenario;

/** The night just after this card has been dealt, with coins to spend and the gem in hand. */
function faced(id, part = 'rogue') {
  const cards = turn.cards.filter((card) => card.id === id).map((card) => ({ ...card, when: undefined }));
  const base = nightOf(1, part).setup;
  const night = openNight({ ...base, scenario: { ...base.scenario, turn: { round: 1, cards } } });
  effects({ put: { item: 'gem', at: 'player' } }, { pay: { to: 'player', coins: 20 } })(night);
  return type(night, 'wait');
}
const outcomeOf = ({ world }) => world.log.findLast(({ deed }) => deed.kind === 'chose')?.deed;

test('the deck has at least eight cards, and idle nights are dealt many of them', () => {
  expect(turn.cards.length).toBeGreaterThanOrEqual(8);
  const dealt = seeds(30).map(
    (seed) =>
      waitUntil(nightOf(seed, 'guard'), turn.round + 1).world.log.find(({ deed }) => deed.kind === 'turned')
        .deed.text,
  );
  expect(new Set(dealt).size).toBeGreaterThanOrEqual(5);
});

describe.each(turn.cards)('$id', ({ id, options, otherwise }) => {
  test.each(options)(
    'can be answered with "$label", or any of its examples',
    ({ id: option, label, examples }) => {
      const night = faced(id);
      for (const line of examples)
        expect(read(line, playerView(night)).intent, line).toEqual({ verb: 'choose', picks: [option] });
      expect(outcomeOf(type(night, label)).label).toBe(label);
      expect(playerView(night).self.dilemma).toBeUndefined();
    },
  );

  test.each(['wait', 'hide'])('takes its default on "%s"', (move) => {
    expect(outcomeOf(type(faced(id), move)).label).toBe(otherwise.label);
  });
});

test.each([
  ['collector', 'I step between Homie and the ferryman and tell him to get lost', 'face'],
  ['collector', 'i count eight coins into the ferryman’s hand', 'pay'],
  ['assessor', '*kneels and scratches the dog behind the ears*', 'sausage'],
  ['flood', "I roll up my sleeves and go down to save Bob's ale", 'bail'],
  ['flood', 'Bail!', 'bail'],
])('the %s is answered by "%s"', (id, line, option) => {
  expect(read(line, playerView(faced(id))).intent).toEqual({ verb: 'choose', picks: [option] });
});

test('a line about the newcomer that is none of the options asks which, and one about anything else is read as ever', () => {
  const view = playerView(faced('collector'));
  expect(read('I marry the ferryman', view).text).toMatch(/^Which is it\? Pay the eight coins · /);
  expect(read('go to the attic', view).intent).toEqual({ verb: 'move', target: 'attic' });
  expect(read("I won't pay the ferryman", view).intent?.verb).not.toBe('choose');
});

test('a choice lapses when its cause is gone', () => {
  const night = faced('assessor');
  night.world.people.player.dilemma.when = { holds: { who: 'player', item: 'gem' } };
  expect(outcomeOf(type(night, 'give homie the gem')).text).toContain('empty pocket');
});
