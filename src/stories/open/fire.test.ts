import { describe, expect, test } from 'vitest';
import { BOTS } from '../../match/forecast/bots.ts';
import { playOut } from '../../match/forecast/simulate.ts';
import { shippedSetup } from '../../testing/context.ts';
import { type Move, staged, WHEN_PRESSED } from '../../testing/staged.ts';
import { type Night, openNight } from '../night.ts';

const CULPRITS = {
  'by-grist': 'grist',
  'by-sculley': 'sculley',
  'by-crispin': 'crispin',
  'by-tansy': 'tansy',
  'by-wza': 'wza',
  'grudge-homie': 'homie',
  'grudge-tansy': 'tansy',
  'grudge-wza': 'wza',
};
const ALIGHT = { marked: 'alight' };

const toTheEnd = (night: Night) => playOut(night, 'player', WHEN_PRESSED);
const burntBy = ({ world }: Night) => world.marks.filter((mark) => mark.startsWith('burnt-by-'));
const play = (part: string, dealt: string[], ...moves: Move[]) =>
  staged({ scenario: 'fire', part, dealt, meanwhile: WHEN_PRESSED }, ...moves, toTheEnd);

/** Deals each of these causes, as a week would. */
function withCauses(causes: string[], seed: number): Night {
  const setup = shippedSetup({ scenario: 'fire', part: 'seer', seed, name: 'Ash' });
  const { cause = [], ...others } = setup.scenario.deals;
  const applied = cause.filter(({ id }) => causes.includes(id)).map((option) => [option.id, [option]]);
  const deals = { ...Object.fromEntries(applied), ...others };
  return openNight({ ...setup, scenario: { ...setup.scenario, deals } });
}

describe('the house is saved', () => {
  // biome-ignore format: a table
  const routes: [part: string, ending: string, dealt: string[], moves: Move[]][] = [
    ['rogue', 'cherubs', ['by-grist'], ['offer to have the cup engraved', 'go to the cellar', 'search the cellar', 'go to the bar', 'slip grist a dud flint']],
    ['rogue', 'marens-rain', ['by-sculley', 'marens-tank'], ['steal the cup', 'go to the attic', 'search the attic', 'go to the bar', ALIGHT, 'pull the chain']],
    ['guard', 'all-in-order', ['by-crispin'], ['go to the attic', 'search the attic', 'go to the bar', 'collar crispin']],
    ['guard', 'singed', ['by-tansy'], ['inspect the flues', 'go to the attic', 'inspect the rafters', 'go to the garden', 'fill the buckets', ALIGHT, 'douse the fire']],
    ['seer', 'surprised', ['by-wza'], ['toss a coin to surprise wza', 'go to the cellar', 'search the cellar', 'go to the hearth', 'show wza the ashes']],
    ['seer', 'heirs', ['grudge-homie', 'unread-speech'], ['take a lesson from ember', 'eat a candle flame in front of wza', 'search the bar', 'read the speech aloud']],
    ['charlatan', 'underwriter', ['grudge-wza'], ['sell bob fire insurance', 'sell homie fire insurance', 'sell ember fire insurance', 'search the hearth', 'buy wza off with a false note']],
    ['charlatan', 'return-engagement', ['by-grist', 'silk-flames'], ['bet wza that the house stands', 'go to the garden', 'search the garden', 'go to the bar', "show the room ember's silks", ALIGHT, 'ask ember to eat the fire']],
  ];

  test.each(routes)('by the %s, ending in %s', (part, id, dealt, moves) => {
    expect(play(part, dealt, ...moves).world.verdicts?.player).toEqual({ id, won: true });
  });

  test('by talking the culprit down', () => {
    const moves = ['go to the attic', 'search the attic', 'go to the bar', 'talk homie down'];
    expect(play('guard', ['grudge-homie'], ...moves).world.marks).not.toContain('fire');
  });

  test('but Ember is taken, if she is collared for it', () => {
    const moves = ['go to the attic', 'search the attic', 'go to the bar', 'collar ember'];
    const night = staged(
      { scenario: 'fire', part: 'guard', dealt: ['by-tansy', 'marens-tank'] },
      'go to the garden',
      'search the garden',
      ...moves,
      ALIGHT,
      'pull the chain',
    );
    expect(playOut(night, 'player', BOTS.idle())).toEqual({ id: 'ember-taken', won: false });
  });

  test.each([1, 2, 3])('when nobody has a reason, on seed %i', (seed) => {
    const night = withCauses([], seed);
    expect(playOut(night, 'player', BOTS.idle()).id).toBe('two-hundred');
    expect(night.world.marks).not.toContain('fire');
  });
});

describe('the house burns', () => {
  test.each(Object.entries(CULPRITS))('of %s, if the player only waits', (cause, culprit) => {
    const night = play('seer', [cause]);
    expect(night.world.marks).toContain('burnt');
    expect(burntBy(night)).toEqual([`burnt-by-${culprit}`]);
  });

  test('though the kindling has been taken', () => {
    expect(burntBy(play('rogue', ['by-crispin'], 'go to the attic', 'search the attic'))).toEqual([
      'burnt-by-crispin',
    ]);
  });

  test('though somebody innocent has been collared', () => {
    const moves = ['go to the attic', 'search the attic', 'go to the bar', 'collar homie'];
    expect(play('guard', ['by-crispin'], ...moves).world.marks).toContain('burnt');
  });

  test('by one hand, when several have a reason', () => {
    const night = withCauses(['by-grist', 'by-tansy', 'grudge-tansy', 'by-wza'], 1);
    playOut(night, 'player', BOTS.idle());
    expect(burntBy(night)).toHaveLength(1);
  });
});
