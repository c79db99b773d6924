import { describe, expect, test } from 'vitest';
import { type Move, staged, WHEN_PRESSED } from '../../testing/staged.ts';

const THE_END = Number.POSITIVE_INFINITY;
const AFTER_THE_TURN = 10;
const CAMPAIGN_MARKS = ['ferrymen-broken', 'linnet-safe', 'linnet-taken', 'wza-right', 'wza-wrong'];

/** Leaves Linnet and the player in the attic, which has been searched, as round 10 begins. */
const PAST_THE_ALPHABET = [8, 'smuggle linnet to the attic', AFTER_THE_TURN];

function play(part: string, moves: Move[], twist = 'pie-boy') {
  const staging = { part, scenario: 'fugitive', dealt: [twist], meanwhile: WHEN_PRESSED };
  return staged(staging, ...moves, THE_END).world;
}

const ROUTES = [
  {
    part: 'rogue',
    route: 'ships her out with the empties',
    ending: 'empties',
    moves: [
      'take linnet to the cellar',
      'talk linnet out of the ledger',
      'drill holes in a barrel',
      5,
      'bury linnet in the coal',
      11,
      'smuggle linnet to the garden',
      14,
      'smuggle linnet to the cellar',
      'send linnet off on the dray',
    ],
  },
  {
    part: 'rogue',
    route: 'shames Homie into loosening the skylight, and takes her over the roofs',
    twist: 'homie-sold',
    ending: 'slates',
    moves: [
      'search the hearth',
      'confront homie',
      'go to the attic',
      11,
      'shut linnet in the trunk',
      'talk linnet out of the ledger',
      14,
      'see linnet off over the roofs',
    ],
  },
  {
    part: 'guard',
    route: 'wears the coat as bait',
    ending: 'landed',
    moves: [
      'smuggle linnet to the garden',
      "borrow linnet's coat",
      ...PAST_THE_ALPHABET,
      11,
      'smuggle linnet to the garden',
      'wear the coat as bait',
      14,
      'hide linnet in the washing',
    ],
  },
  {
    part: 'guard',
    route: "finds the Well-Wisher's letter, and uses his signal",
    twist: 'well-wisher',
    ending: 'landed',
    moves: [
      'search the bar',
      'send pottle after a false trail',
      'confront pottle',
      'go to the garden',
      8,
      'hoot twice',
      AFTER_THE_TURN,
      'go to the attic',
      14,
      'shut linnet in the trunk',
    ],
  },
  {
    part: 'seer',
    route: 'has Pottle arrest a bolster',
    ending: 'to-the-letter',
    moves: [
      "borrow linnet's coat",
      'stall pottle',
      'go to the attic',
      'make a dummy',
      11,
      'smuggle linnet to the cellar',
      'go to the bar',
      14,
      'let pottle arrest the dummy',
    ],
  },
  {
    part: 'seer',
    route: 'is arrested in her place',
    ending: 'to-the-letter',
    moves: [
      "borrow linnet's coat",
      'stall pottle',
      11,
      'send pottle after a false trail',
      14,
      'give myself up in the coat',
    ],
  },
  {
    part: 'charlatan',
    route: 'sells a belfry and a list of fish',
    ending: 'both-sides',
    moves: [
      'smuggle linnet to the garden',
      'forge a ledger',
      'go to the bar',
      5,
      'sell pottle a false tip',
      'go to the garden',
      ...PAST_THE_ALPHABET,
      11,
      'smuggle linnet to the garden',
      'sell tench the sham',
      14,
      'smuggle linnet to the cellar',
    ],
  },
  {
    part: 'charlatan',
    route: 'really sells her, cuts her loose, and sells a sham besides',
    ending: 'both-sides',
    moves: [
      3,
      'betray linnet',
      'cut linnet loose',
      'go to the cellar',
      'smuggle linnet to the garden',
      'forge a ledger',
      ...PAST_THE_ALPHABET,
      11,
      'smuggle linnet to the garden',
      'sell tench the sham',
      14,
      'smuggle linnet to the cellar',
    ],
  },
];

const OUTLAST = [11, 'smuggle linnet to the cellar', 14, 'smuggle linnet to the garden'];

const NIGHTS = [
  { night: 'doing nothing', marks: ['linnet-taken', 'wza-right'], moves: [] },
  {
    night: 'keeping a room ahead',
    marks: ['linnet-safe'],
    moves: ['smuggle linnet to the garden', ...PAST_THE_ALPHABET, ...OUTLAST],
  },
  {
    night: 'burning the coat, with nothing in writing',
    marks: ['linnet-taken'],
    moves: ["borrow linnet's coat", 'burn the coat'],
  },
  {
    night: 'burning the coat, and reading WZA his own words',
    marks: ['linnet-taken', 'wza-wrong'],
    moves: ["borrow linnet's coat", 'get the prophecy in writing', 'burn the coat', 'tell wza he was wrong'],
  },
  {
    night: 'sending the coat over the roofs, and reading WZA his own words',
    marks: ['linnet-safe', 'wza-wrong'],
    moves: [
      'get the prophecy in writing',
      'stall pottle',
      'go to the attic',
      'open the skylight',
      11,
      'shut linnet in the trunk',
      14,
      'see linnet off over the roofs',
      'go to the hearth',
      'show wza that he was wrong',
    ],
  },
  {
    night: 'handing over the ledger, sworn',
    marks: ['ferrymen-broken', 'linnet-safe'],
    moves: [
      'smuggle linnet to the garden',
      'borrow the ledger',
      "take linnet's statement",
      'go to the bar',
      'lay the ledger before the captain',
      'go to the garden',
      ...PAST_THE_ALPHABET,
      ...OUTLAST,
    ],
  },
];

describe('the fugitive', () => {
  test.each(ROUTES)('the $part $route', ({ part, moves, twist, ending }) => {
    expect(play(part, moves, twist).verdicts?.player).toMatchObject({ id: ending, won: true });
  });

  test('the captain is not offered a ledger that has no key to it', () => {
    const moves = [
      'smuggle linnet to the cellar',
      'borrow the ledger',
      'go to the bar',
      'hand in the ledger',
    ];
    expect(() => play('guard', moves)).toThrow('"hand in the ledger" was refused: lacking');
  });

  test.each(NIGHTS)('$night leaves $marks', ({ moves, marks }) => {
    const world = play('guard', moves);
    expect(CAMPAIGN_MARKS.filter((mark) => world.marks.includes(mark))).toEqual(marks);
  });
});
