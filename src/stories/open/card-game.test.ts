import { describe, expect, test } from 'vitest';
import { read } from '../../rules/reading/read.ts';
import { playerView, waitUntil } from '../../testing/nights.ts';
import { effects, staged } from '../../testing/staged.ts';

const atTable = (part, twist, ...moves) => staged({ scenario: 'card-game', part, dealt: [twist] }, ...moves);
const verdict = (night) => waitUntil(night).world.verdicts.player;
const marksOf = (night) => waitUntil(night).world.marks;
const broken = effects({ mark: 'word-broken' });

const WIN_MARKER = ['play a hand with sculley', 'study sculley for a tell', "call sculley's bluff"];
const WIN_NOTE = ['play a hand with grist', 'bluff grist'];
const FETCH_PACK = ['go to the attic', 'search the attic', 'go to the hearth'];

describe('each calling has two ways to win', () => {
  test.each([
    [
      'rogue',
      'by tell and bluff',
      'pricked',
      'both-papers',
      [...WIN_NOTE, ...WIN_MARKER, 9, 'pay him eight coins to go away'],
    ],
    [
      'rogue',
      'by pinpricks and luck',
      'pricked',
      'both-papers',
      [
        3,
        'take the queen',
        'play a hand with grist',
        10,
        'play a hand with sculley',
        'read the backs of the cards',
        'play grist for the note',
      ],
    ],
    [
      'guard',
      'by catching the cheat',
      'beer-mats',
      'shown-up',
      [
        3,
        'go to the cellar',
        'take the beer mat',
        'go to the hearth',
        10,
        'play a hand with grist',
        'catch grist in the act',
      ],
    ],
    [
      'guard',
      'by proof at the hearing',
      'pricked',
      'witness',
      [3, 'take the queen', 11, 'accuse sculley of cheating', 16, 'show the queen to brack'],
    ],
    [
      'seer',
      'by announcing both tells',
      'partners',
      'no-game',
      [
        3,
        'go to the garden',
        'take the letter',
        'go to the hearth',
        11,
        'set the partners at odds',
        'announce both tells',
      ],
    ],
    [
      'seer',
      'by a promise kept',
      'beer-mats',
      'marker-ash',
      [
        'play a hand with sculley',
        'promise homie',
        "call sculley's bluff",
        'burn the marker',
        10,
        'study grist',
      ],
    ],
    [
      'charlatan',
      'by selling both tells',
      'pricked',
      'both-sides',
      [
        'play sculley',
        'play grist',
        'study sculley',
        'study grist',
        10,
        "sell grist's tell",
        "sell sculley's tell",
      ],
    ],
    [
      'charlatan',
      'by selling both papers',
      'pricked',
      'both-sides',
      [...WIN_NOTE, ...WIN_MARKER, 9, 'cut the cards, with care', 'sell the note', 'sell the marker'],
    ],
  ])('the %s, %s', (part, _route, twist, ending, moves) => {
    expect(verdict(atTable(part, twist, ...moves))).toMatchObject({ id: ending, won: true });
  });
});

describe('what the week remembers', () => {
  test.each([
    ['marker-burnt', 'by the fire', [...WIN_MARKER, 'burn the marker']],
    ['marker-burnt', 'by giving it to Homie', [...WIN_MARKER, 'give the marker to homie']],
    ['note-burnt', 'by the fire', [...WIN_NOTE, 'burn the note']],
    ['note-burnt', 'by giving it to Bob', [...WIN_NOTE, 'give the note to bob']],
    ['sculley-robbed', 'by the stacked pack', ['play sculley', ...FETCH_PACK, 'cheat sculley']],
    [
      'sculley-robbed',
      'by palming the marker',
      [{ at: { who: 'sculley', place: 'attic' } }, 'palm the marker'],
    ],
    [
      'sculley-robbed',
      'by showing him up',
      ['play sculley', 3, 'take the queen', 'catch sculley in the act'],
    ],
    ['promise-broken', 'by selling what was to burn', [2, 'promise bob', ...WIN_NOTE, 'sell the note']],
  ])('%s, %s', (mark, _route, moves) => {
    expect(marksOf(atTable('rogue', 'pricked', ...moves))).toContain(mark);
  });

  test.each(['pricked', 'beer-mats', 'partners'])('an idle night sets none of it, with %s', (twist) => {
    const marks = marksOf(atTable('guard', twist));
    for (const mark of ['marker-burnt', 'note-burnt', 'sculley-robbed', 'word-broken'])
      expect(marks).not.toContain(mark);
  });

  test('winning the marker fairly leaves no grudge', () => {
    expect(marksOf(atTable('seer', 'pricked', ...WIN_MARKER, 'burn the marker'))).not.toContain(
      'sculley-robbed',
    );
  });
});

test.each([
  [
    'two-fires',
    'pricked',
    [...WIN_NOTE, 'burn the note', 'play sculley', 'play for the marker', 'burn the marker'],
  ],
  ['note-ash', 'pricked', [...WIN_NOTE, 'burn the note']],
  ['forsworn', 'pricked', [2, 'promise homie']],
  ['sold-on', 'pricked', [...WIN_NOTE, 'sell the note']],
  ['one-paper', 'pricked', [...WIN_NOTE, 9, '!invent a precedent', 'demand a rematch for the note']],
  [
    'recalled',
    'beer-mats',
    [
      3,
      'go to the cellar',
      'take the beer mat',
      'go to the bar',
      11,
      'accuse grist of cheating',
      16,
      'show the beer mat to brack',
    ],
  ],
  ['sharper', 'pricked', ['play sculley', ...FETCH_PACK, 11, '!cheat sculley']],
  ['last-hand', 'partners', []],
  ['folded', 'pricked', ['leave the tavern']],
])('the night can end in %s', (ending, twist, moves) => {
  expect(verdict(atTable('rogue', twist, ...moves)).id).toBe(ending);
});

describe('a player who has broken their word', () => {
  test.each(['bluff grist', 'promise homie', 'promise bob'])('is refused "%s"', (move) => {
    expect(() => atTable('rogue', 'pricked', broken, 'play grist', move)).toThrow('lacking');
  });

  test('is told why, and may play after paying in advance', () => {
    const night = atTable('rogue', 'pricked', broken, 'play grist', 'pay in advance', 'bluff grist');
    expect(night.world.log.some(({ speech }) => speech?.includes('no credit'))).toBe(true);
    expect(night.world.marks).toContain('note-won');
    expect(night.world.people.player.coins).toBe(3);
  });
});

describe('the table is understood', () => {
  const view = playerView(atTable('rogue', 'pricked', 'play sculley'));

  test.each([
    ['I sit down across from Grist and play a hand', 'hand', 'grist'],
    ['I watch Grist closely for a tell', 'study', 'grist'],
    ['I call Sculley', 'call', 'sculley'],
    ['I cheat Grist', 'cheat', 'grist'],
    ['I toss the note into the fire', 'burn-note', undefined],
    ['I toss the marker into the fire', 'burn-marker', undefined],
    ['I give Bob my word', 'promise-bob', undefined],
    ['I give Homie my word', 'promise-homie', undefined],
    ['steal the note', 'palm-note', undefined],
    ['I want to play for the marker', 'play-marker', undefined],
  ])('%s', (line, action, target) => {
    const { intent } = read(line, view);
    expect([intent?.action, intent?.target]).toEqual([action, target]);
  });
});
