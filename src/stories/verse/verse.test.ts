import { expect, test } from 'vitest';
import { BOTS } from '../../match/forecast/bots.ts';
import { playOut } from '../../match/forecast/simulate.ts';
import { shippedSetup } from '../../testing/context.ts';
import {
  figure,
  howMany,
  openerOf,
  playerOf,
  playerView,
  seeds,
  sessionOf,
  type,
  waitUntil,
} from '../../testing/nights.ts';
import { openNight } from '../night.ts';
import { deskOf } from './desk.ts';
import { CRITERIA, flawsIn } from './flaws.ts';
import { gradeOf } from './grade.ts';
import { rhyme, soundOf } from './sounds.ts';

const open = await openerOf('verse');
const { aids, setup: usual } = open(1, 'poet');

function on(text, part = 'poet') {
  return openNight(
    { ...shippedSetup({ scenario: 'verse', part, seed: 1 }), drawn: { ...usual.drawn, saying: { text } } },
    aids,
  );
}

const SAYING = 'A borrowed candle burns the fastest.';
const SOUND = [
  'I lent my neighbour Ned a light',
  'To see him safely home.',
  'He burned it down in half a night',
  'And then he took my comb.',
];
const BETTER = [
  'A borrowed candle burns the best,',
  'Says Bob, who lends them by the score;',
  'The fastest goes to some poor guest,',
  'Who always comes to ask for more.',
];
const faultsOf = (night) => {
  const desk = deskOf(playerView(night));
  return flawsIn(desk.draft, desk).map(({ of }) => of);
};

test('a draft that was handed in is taken back by "undo", with its round', async () => {
  const session = sessionOf(on(SAYING));
  await session.send('one fish / two fish');
  await session.send('undo');
  expect([session.frame().view.round, deskOf(session.frame().view).slate]).toEqual([1, []]);
});

async function judged(lines) {
  const session = sessionOf(on(SAYING));
  const turn = await session.send(lines.join(' / '));
  return turn.lines.flatMap(({ tone, text }) => (tone === 'learnt' ? text : []));
}

test.each([
  ['three lines', SOUND.slice(0, 3), /^Form: it has 3 lines/],
  ['five lines', [...SOUND, 'I never saw it more.'], /^Form: it has 5 lines/],
  [
    'a line said twice',
    [SOUND[0], SOUND[1], SOUND[0], 'And burned my only comb.'],
    /^Form: line 3 has been said/,
  ],
  ['gibberish', SOUND.with(0, 'zxcv qwer asdf hjkl'), /^Form: line 1 is not made of words/],
  [
    'no grammar',
    ['candle table money cat', 'candle table money hat', 'friend coin gold blue', 'friend coin gold shoe'],
    /^Form: that is a list/,
  ],
  ['no rhyme', SOUND.with(3, 'And then he took my hat.'), /^Rhyme: “hat” does not rhyme with “home”/],
  ['a rhyme for the eye alone', SOUND.with(3, 'And said he wanted some.'), /^Rhyme: “some”/],
  ['nothing of the saying', SOUND.with(2, 'He wandered off into the night'), /^Saying: .*“borrowed”/],
  [
    'false lore',
    SOUND.with(0, 'The gem is green by candlelight'),
    /^Lore: “green” in line 1 is false\. .*blue/,
  ],
  ['false lore of a person', SOUND.with(0, 'I lent Homie the elf a light'), /^Lore: “elf” in line 1/],
  ['an insult', SOUND.with(3, 'The stupid little gnome.'), /^Tone: “stupid”/],
])('a poem with %s is sent back for that, and nothing else', async (_name, lines, reason) => {
  expect(await judged(lines)).toEqual([expect.stringMatching(reason)]);
});

test.each(
  [
    SOUND,
    [
      'Ask me for candles, and I will say no,',
      'An ugly thing, a stub.',
      'For fools will lend, and watch it go',
      'To light another pub.',
    ],
    [
      "Don't borrow candles from a friend,",
      "They're always at their shortest end;",
      'The blue gem gives a steadier glow,',
      'As Bob, and the wizard, and Homie all know.',
    ],
    [
      'THE CANDLE THAT I BORROWED',
      'HAD SUCH A LOVELY COLOUR',
      'BUT NOW IT IS TOMORROW',
      'AND EVERYTHING IS DULLER',
    ],
    [
      'A café candle, burning low,',
      'Recalls to me a memory',
      'Of red wine, and the gem, and tea',
      'With Tansy, very long ago.',
    ],
  ].map((lines) => [lines]),
)('a sound poem has no fault found with it (%#)', async (lines) => {
  const { lines: told } = await sessionOf(on(SAYING)).send(lines.join(' / '));
  expect(told.filter(({ tone }) => tone === 'learnt')).toEqual([]);
  expect(told.find(({ tone }) => tone === 'tally').text).toMatch(/marks it ([5-9]|10) out of 10/);
});

test.each([
  ['through', 'blue', true],
  ['time', 'mine', true],
  ['ale', 'tales', true],
  ['Tansy', 'pansy', true],
  ['though', 'cough', false],
  ['night', 'night', false],
  ['singing', 'falling', false],
])('%s and %s rhyme: %s', (one, other, expected) => {
  expect(rhyme(soundOf(one, aids.pronounce), soundOf(other, aids.pronounce))).toBe(expected);
});

test('a poem is typed a line at a time, mended by number, and performed with better odds for being good', async () => {
  const session = sessionOf(on(SAYING));
  for (const line of SOUND.with(3, 'And then he took my hat.')) await session.send(line);
  expect(session.frame().view.round).toBe(2);
  await session.send(`4: ${SOUND[3]}`);
  await session.send('offer');
  // That brings on the rival, whom a better draft sees off.
  await session.send(BETTER.join(' / '));
  const [good] = session.frame().suggestions;
  const [bad] = sessionOf(waitUntil(type(on(SAYING), 'one fish / two fish'), 6)).frame().suggestions;
  expect([good.command, bad.command]).toEqual(['perform', 'perform']);
  expect(good.odds).toBeGreaterThan(bad.odds + 0.5);
  expect((await session.send('perform')).rolls[0].roll.skill).toBe('Performance');
  expect(session.frame().finale.won).toBe(true);
});

test("the offline poet's next draft mends what was named, and a good critic always gets a faultless one in time", () => {
  const named = new Set();
  const drafts = seeds(howMany(60, 1000)).map((seed) => {
    const night = type(open(seed, 'critic'), 'hear the poem');
    expect(faultsOf(night)).toHaveLength(2);
    let count = 1;
    for (let [fault] = faultsOf(night); fault; [fault] = faultsOf(night), count++) {
      named.add(fault);
      expect(faultsOf(type(night, `note ${fault}`))).not.toContain(fault);
    }
    expect(type(night, 'approve').world.verdicts.wza.won).toBe(true);
    return count;
  });
  expect([...named].sort()).toEqual(CRITERIA.toSorted());
  expect(figure('verse, most drafts', Math.max(...drafts))).toBeLessThanOrEqual(5);
});

test("a note in the critic's own words is understood, and one with no fault behind it still changes the poem", async () => {
  const night = seeds(30)
    .map((seed) => type(open(seed, 'critic'), 'hear the poem'))
    .find((each) => faultsOf(each).includes('rhyme'));
  expect(faultsOf(type(night, "Your second line doesn't rhyme, Bob."))).not.toContain('rhyme');
  const before = deskOf(playerView(night)).draft.lines;
  expect(deskOf(playerView(type(night, 'It wants more feeling.'))).draft.lines).not.toEqual(before);
  expect(await sessionOf(night).send('I really like this one')).toMatchObject({ accepted: false });
});

test.each([
  ['lore', (flaw) => `Since when is it ${flaw.word}?`],
  ['tone', (flaw) => `You can't say ${flaw.word} in here`],
  ['tone', () => "the rhyme is fine but it's rude"],
  ['saying', () => 'what has that got to do with anything?'],
])('a note on %s need not name it', (of, noteOn) => {
  const night = seeds(30)
    .map((seed) => type(open(seed, 'critic'), 'hear the poem'))
    .find((each) => faultsOf(each).includes(of));
  const desk = deskOf(playerView(night));
  expect(
    faultsOf(type(night, noteOn(flawsIn(desk.draft, desk).find((flaw) => flaw.of === of)))),
  ).not.toContain(of);
});

test('approving a flawed poem loses; and when the rounds are gone it is performed as it is', () => {
  expect(type(open(1, 'critic'), 'hear the poem', 'nothing wrong with it').world.verdicts.wza).toEqual({
    id: 'soft-touch',
    won: false,
  });
  const { world } = type(open(1, 'critic', 2), 'hear the poem', 'note taste', 'note taste');
  expect(world.chronicle.filter(({ actor }) => actor === 'bob').map(({ intent }) => intent.verb)).toEqual([
    'propose',
    'propose',
    'perform',
  ]);
  expect(world.verdicts.wza.won).toBe(false);
});

test("the offline poet can write on anybody's saying", () => {
  for (const text of ['It is a capital mistake to theorize.', '知者不言', 'So be it.']) {
    const night = on(text, 'audience');
    playOut(night, playerOf(night), BOTS.informed());
    expect(night.world.marks).toEqual(expect.arrayContaining(['approved', 'faultless']));
  }
});

test('one word over and over is no poem, and is marked far below one', () => {
  const markOf = (lines) => {
    const desk = deskOf(playerView(type(on(SAYING), lines.join(' / '))));
    return gradeOf(desk.draft, desk).mark;
  };
  const pudding = ['The pudding pudding pudding on the plate', 'The candle candle candle on the gate'];
  expect(markOf([...pudding, ...pudding.map((line) => line.replace('on', 'by'))])).toBeLessThanOrEqual(
    markOf(SOUND) - 4,
  );
});

test('a sound first draft is answered by a rival, and must be matched', async () => {
  const session = sessionOf(on(SAYING));
  const { lines } = await session.send(SOUND.join(' / '));
  expect(lines.map(({ text }) => text).join(' ')).toMatch(/out of 10.*beer mat.*answer it with a new draft/);
  expect(session.frame().finale).toBeUndefined();
});
