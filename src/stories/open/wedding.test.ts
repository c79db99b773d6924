import { describe, expect, test } from 'vitest';
import { waitUntil } from '../../testing/nights.ts';
import { type Move, staged } from '../../testing/staged.ts';

const FAVOURS = ['crispin-provided', 'bob-paid', 'tansy-backed'];
/** The rounds in which the turn is answered, the cup is in the bride's hands, and the toast is over. */
const [TURN, SERVED, TOASTED] = [7, 9, 11];

/** Whoever means to poison the cup manages it. */
const DICE = { crispin: 20, homie: 20, ottoline: 20 };

function begun(part: string, twist: string, ...moves: Move[]) {
  return staged({ scenario: 'wedding', part, dealt: [twist], dice: DICE }, ...moves);
}

function played(part: string, twist: string, ...moves: Move[]) {
  return waitUntil(begun(part, twist, ...moves)).world;
}

const fetching = (place: string, item: string): Move[] => [
  `go to the ${place}`,
  `take the ${item}`,
  'go to the hearth',
];
const DANCE = [...fetching('kitchen', 'mustard'), 'wake the groom'];

describe('each calling has two ways to win', () => {
  test.each<[string, string, string, string, Move[]]>([
    [
      'rogue',
      'has her sign the draft',
      'nephew',
      'pay-the-bearer',
      [
        ...fetching('attic', 'draft'),
        TURN + 1,
        'slip the draft under the will',
        'knock the cup from her hand',
      ],
    ],
    [
      'rogue',
      'seals it while she is down',
      'nephew',
      'pay-the-bearer',
      [...fetching('attic', 'draft'), TOASTED, 'seal the draft with her ring'],
    ],
    [
      'guard',
      'refills the cup and gets a confession',
      'nephew',
      'a-quiet-word',
      [
        'search the hearth',
        'go to the kitchen',
        'sniff the cup',
        { marked: 'smelt' },
        'rinse and refill the cup',
        SERVED,
        'go to the hearth',
        'confront crispin with the label',
      ],
    ],
    [
      'guard',
      'spills the cup and gets a conviction',
      'hired-hand',
      'gnome-taken',
      [
        ({ world }) =>
          world.log.push({
            ...world.log[0],
            witnesses: [],
            deed: { kind: 'acted', actor: 'homie', action: 'poison-cup', success: true },
          }),
        3,
        'go to the cellar',
        'search the cellar',
        'go to the hearth',
        SERVED,
        'knock the cup from her hand',
        17,
        'show brack the note',
      ],
    ],
    [
      'seer',
      'uses the letters',
      'nephew',
      'socks',
      [
        ...fetching('attic', 'letters'),
        SERVED,
        'offer to be her taster',
        12,
        'show crispin the letters',
        'coach crispin through a speech',
        'send the captain home',
      ],
    ],
    [
      'seer',
      'lets Crispin save her',
      'hired-hand',
      'socks',
      ["test crispin's nose", SERVED, 'send crispin to smell her cup', TOASTED, 'send the captain home'],
    ],
    [
      'charlatan',
      'turns out to be family',
      'nephew',
      'residuary',
      [
        'go to the kitchen',
        'ask tansy about ottoline',
        'take the mustard',
        'go to the hearth',
        TURN + 1,
        "claim to be verity's child",
        TOASTED,
        'revive the bride',
      ],
    ],
    [
      'charlatan',
      'earns a legacy',
      'rehearsal',
      'residuary',
      [SERVED, 'knock the cup from her hand', 'ask to be remembered in the will'],
    ],
  ])('the %s %s', (part, _, twist, id, moves) => {
    expect(played(part, twist, ...moves).verdicts?.player).toEqual({ id, won: true });
  });
});

describe('her one favour', () => {
  test.each<[string, string, Move[]]>([
    ['crispin-provided', 'a-peg', ["test crispin's nose", ...DANCE, 'ask her to give crispin a post']],
    ['bob-paid', 'paid-in-full', ['take the demand', ...DANCE, "ask her to pay bob's debt"]],
    [
      'tansy-backed',
      'in-yellow',
      [
        'go to the kitchen',
        'take the tart',
        'take the mustard',
        'go to the hearth',
        'wake the groom',
        "ask her to back tansy's kitchen",
      ],
    ],
  ])('can be %s', (mark, ending, moves) => {
    const { marks, verdicts } = played('guard', 'nephew', ...moves);
    expect(marks.filter((each) => FAVOURS.includes(each))).toEqual([mark]);
    expect(marks.includes('crispin-cut-off')).toBe(mark !== 'crispin-provided');
    expect(verdicts?.player?.id).toBe(ending);
  });

  test('must be earned', () => {
    expect(() => begun('guard', 'nephew', 'take the demand', "ask her to pay bob's debt")).toThrow('lacking');
  });

  test('is never two', () => {
    const first = ['take the demand', "test crispin's nose", ...DANCE, TURN + 1, "ask her to pay bob's debt"];
    expect(() => begun('guard', 'nephew', ...first, 'ask her to give crispin a post')).toThrow('lacking');
  });
});

describe('the other endings', () => {
  test.each<[string, string, boolean, Move[]]>([
    ['cruet', 'rehearsal', true, [SERVED, 'knock the cup from her hand']],
    ['nephew-taken', 'nephew', true, ['search the hearth', 17, 'show brack the label']],
    ['full-marks', 'rehearsal', true, []],
    ['wrong-nephew', 'hired-hand', true, []],
    [
      'unsigned',
      'rehearsal',
      true,
      ['go to the cellar', 'take the mushroom', 'go to the hearth', SERVED, 'drug the cup'],
    ],
    [
      'ashes',
      'rehearsal',
      false,
      ['go to the hearth', 'burn the will', SERVED, 'knock the cup from her hand'],
    ],
  ])('%s', (ending, twist, isCutOff, moves) => {
    const { marks, verdicts } = played('rogue', twist, ...moves);
    expect(verdicts?.player).toEqual({ id: ending, won: false });
    expect(marks.includes('crispin-cut-off')).toBe(isCutOff);
  });
});
