import { expect, test } from 'vitest';
import { chance } from '../../engine/chance.ts';
import { legalMoves } from '../../engine/moves.ts';
import { viewOf } from '../../engine/view.ts';
import { commandFor } from '../../language/commands.ts';
import { BOTS } from '../../match/forecast/bots.ts';
import { playOut } from '../../match/forecast/simulate.ts';
import { read } from '../../rules/reading/read.ts';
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
import { boardOf, proposal } from './board.ts';
import { allTheories, isTrueOf, theoriesFitting } from './logic.ts';
import { plotOf } from './plot.ts';

const open = await openerOf('mystery');
const QUESTIONS = ['question bob', 'question tansy', 'question brack'];
const saying = ({ culprit, means, motive }) => `I think it was ${culprit}, with the ${means}, for ${motive}`;
const verdictOf = (night) => night.world.verdicts?.[playerOf(night)];

test('every deal has one liar, one red herring, and true clues that leave only the truth, though no one of them does', () => {
  const truths = new Set();
  for (const seed of seeds(howMany(150, 1000))) {
    const { truth, clues, liar, board } = plotOf(open(seed, 'rogue').world);
    const herrings = clues.filter(({ fact }) => fact.form === 'hint');
    expect(clues.filter(({ fact }) => !isTrueOf(fact, truth)).map(({ source }) => source)).toEqual([liar]);
    expect(herrings).toHaveLength(1);
    expect(herrings[0].fact.suspect).not.toBe(truth.culprit);
    expect([4, 5]).toContain(clues.length - 2);
    expect(new Set(clues.map(({ source }) => source)).size).toBe(clues.length);
    // Worked out afresh: nothing found is false, and exactly one statement is.
    const broken = (theory) => clues.filter(({ fact }) => !isTrueOf(fact, theory));
    expect(
      allTheories(board.options).filter(
        (theory) => broken(theory).length === 1 && broken(theory)[0].isTestimony,
      ),
    ).toEqual([truth]);
    for (const clue of clues) {
      const left = theoriesFitting(board.options, [{ ...clue, honest: clue.source !== liar }]);
      // Caught in a lie, a witness who clears the culprit does name them, but not how or why.
      expect(left.length).toBeGreaterThan(1);
      expect(
        new Set(theoriesFitting(board.options, [clue]).map(({ culprit }) => culprit)).size,
      ).toBeGreaterThan(1);
    }
    truths.add(board.options.culprit.indexOf(truth.culprit) + 3 * board.options.means.indexOf(truth.means));
  }
  expect(truths.size).toBe(9);
});

test.each(['rogue', 'detective', 'partner'])(
  'as %s, a solver who sees only the board proves the truth in time',
  (part) => {
    const turns = seeds(howMany(25, 1000)).map((seed) => {
      const night = open(seed, part);
      playOut(night, playerOf(night), BOTS.informed());
      expect(night.world.marks).toContain('proved');
      return night.world.round;
    });
    expect(figure(`mystery, most turns as ${part}`, Math.max(...turns))).toBeLessThanOrEqual(8);
    figure(`mystery, mean turns as ${part}`, turns.reduce((sum, each) => sum + each) / turns.length);
  },
);

/** Names a theory that it has no grounds for, and sticks to it. */
const guesser = (seed) => (view) =>
  proposal(allTheories(boardOf(view).options)[Math.floor(chance(seed, 'guess') * 27)]);
/** Hears the witnesses, which is free, and then guesses among what they leave. */
const listener = (seed) => (view) => {
  const { options, clues } = boardOf(view);
  const left = theoriesFitting(options, clues);
  return (
    view.self.offers.find(({ intent }) => intent.verb === 'ask')?.intent ??
    proposal(left[Math.floor(chance(seed, 'guess') * left.length)])
  );
};

test.each([
  ['guessing', 'detective', guesser, 100],
  ['guessing after the witnesses', 'detective', listener, 100],
  ['idling', 'rogue', BOTS.idle, 10],
  ['random moves', 'rogue', BOTS.random, 25],
  ['random moves', 'partner', BOTS.random, 25],
])('%s as %s seldom wins', (name, part, bot, slice) => {
  const wins = seeds(howMany(slice, 1000)).map((seed) => {
    const night = open(seed, part);
    return playOut(night, playerOf(night), bot(seed)).won;
  });
  expect(
    figure(`mystery, ${name} as ${part}`, wins.filter(Boolean).length / wins.length),
  ).toBeLessThanOrEqual(0.15);
});

test('the truth is not solved until the partner agrees, and a wrong answer that is agreed loses', () => {
  const [night, other] = [open(1, 'detective'), open(1, 'detective')];
  const { truth, board } = plotOf(night.world);
  expect(verdictOf(type(night, saying(truth)))).toBeUndefined();
  expect(verdictOf(type(night, saying(truth)))).toEqual({ id: 'lucky', won: true });
  const wrong = { ...truth, motive: board.options.motive.find((motive) => motive !== truth.motive) };
  expect(verdictOf(type(other, saying(wrong), saying(wrong)))).toEqual({ id: 'miscarriage', won: false });
});

test('a theory may follow a denial, and one put as a question is not put', () => {
  const night = open(1, 'detective');
  const { truth } = plotOf(night.world);
  const other = ['bob', 'tansy'].find((id) => id !== truth.culprit);
  expect(read(`It wasn't ${other}, ${saying(truth)}`, playerView(night)).intent).toEqual(proposal(truth));
  expect(read(`${other} is lying and ${saying(truth)}`, playerView(night)).intent).toEqual(proposal(truth));
  expect(
    read(`Could it be ${truth.culprit}, with the ${truth.means}, for ${truth.motive}?`, playerView(night))
      .puzzle,
  ).toBe('incomplete');
});

test("a third party who backs the detective's theory gets the partner's verdict on it, and cannot settle it", () => {
  const { world } = type(open(3, 'guard'), 'wait', 'WZA is right');
  expect(
    world.chronicle
      .slice(-6)
      .flatMap(({ actor, intent }) => (intent.verb === 'wait' ? [] : `${actor} ${intent.verb}`)),
  ).toContain('homie object');
  expect(world.verdicts).toBeUndefined();
});

test('the partner never passes a theory that a clue contradicts, and says which clue', async () => {
  const night = open(2, 'detective');
  const { truth, clues, board } = plotOf(night.world);
  const find = clues.find(({ isTestimony, fact }) => !isTestimony && fact.form !== 'hint');
  const wrong = allTheories(board.options).find((theory) => !isTrueOf(find.fact, theory) && theory !== truth);
  const session = sessionOf(night);
  await session.send(`search the ${find.source}`);
  for (const _ of [1, 2])
    expect((await session.send(saying(wrong))).lines.at(-1)).toMatchObject({
      speaker: 'homie',
      text: expect.stringMatching(new RegExp(`the ${find.source} shows`, 'i')),
    });
  expect(verdictOf(night)).toBeUndefined();
});

test('the detective and the partner take turns, for as many as the limit allows', () => {
  const { world } = waitUntil(open(3, 'guard', 4));
  const turns = world.chronicle
    .filter(({ intent }) => intent.verb !== 'wait')
    .map(({ actor, intent }) => `${actor} ${intent.verb}`);
  expect(turns).toEqual(['wza propose', 'homie object', 'wza propose', 'homie object']);
  expect(world.verdicts.player.id).toBe('unsolved');
});

test("a mind gives up its own clue and no more, and the future nothing; nobody's view holds the truth", async () => {
  const night = seeds(20)
    .map((seed) => type(open(seed, 'detective'), "read tansy's mind"))
    .find((each) => boardOf(playerView(each)).clues.length > 0);
  const { clues, liar } = plotOf(night.world);
  expect(boardOf(playerView(night)).clues).toEqual([
    { ...clues.find(({ source }) => source === 'tansy'), honest: liar !== 'tansy' },
  ]);
  expect(await sessionOf(night).send('see the future')).toMatchObject({
    accepted: false,
    lines: [{ text: expect.stringContaining('clouded') }, expect.anything()],
  });
  for (const id of Object.keys(night.world.people)) {
    const seen = JSON.stringify(viewOf(night.world, id));
    const hidden = clues.filter(({ source }) => ![id, 'tansy'].includes(source));
    expect(
      [...hidden.map(({ text }) => text), '"truth"', '"liar"'].filter((text) => seen.includes(text)),
    ).toEqual([]);
  }
});

test('every move on offer can be typed, in every case', () => {
  const titles = new Set();
  for (const seed of seeds(30)) {
    const night = open(seed, 'partner');
    if (titles.has(boardOf(playerView(night)).title)) continue;
    const view = playerView(type(night, ...QUESTIONS.slice(1), 'search the cellar'));
    titles.add(boardOf(view).title);
    for (const { intent } of legalMoves(view).slice(0, view.self.offers.length))
      expect(read(commandFor(intent, view), view).intent).toEqual(intent);
  }
  expect(titles.size).toBe(6);
});

test.each([
  ['accuse bob', 'incomplete'],
  ["I don't think it was bob", 'negated'],
  ['I do not agree', undefined],
  ['I think Tansy is lying', 'incomplete'],
])('%j names nobody', (line, puzzle) => {
  const reading = read(line, playerView(type(open(1, 'partner'), 'wait')));
  expect(['propose', 'agree']).not.toContain(reading.intent?.verb);
  if (puzzle) expect(reading.puzzle).toBe(puzzle);
});

test('whole nights are told with no slot left unfilled and no line said twice', async () => {
  for (const seed of seeds(howMany(8, 200))) {
    const session = sessionOf(open(seed, ['rogue', 'detective', 'partner'][seed % 3]));
    while (!session.frame().finale) await session.send(session.advise());
    const lines = [...session.transcript, ...session.frame().finale.reveal];
    expect(lines.filter(({ text }) => /[{}[\]]|undefined/.test(text))).toEqual([]);
    const spoken = lines.flatMap(({ speaker, text }) => (speaker ? text : []));
    expect(spoken).toEqual([...new Set(spoken)]);
  }
});

test('a mind reading is no longer on offer once the seer has been offended', () => {
  const night = type(open(1, 'rogue'), 'question bob');
  const isOnOffer = () => legalMoves(playerView(night)).some(({ intent }) => intent.verb === 'read_minds');
  expect(isOnOffer()).toBe(true);
  night.world.people.wza.trust.player = -2;
  type(night, 'WZA, you are a useless old fraud');
  expect(isOnOffer()).toBe(false);
});

test('a theory may follow a remark about somebody else', () => {
  const view = playerView(open(1, 'rogue'));
  const { options } = boardOf(view);
  const theory = { culprit: 'brack', means: options.means[0], motive: options.motive[0] };
  const line = `Tansy is covering for her. ${saying(theory).replace('I think it', 'It')}`;
  expect(read(line, view).intent).toEqual(proposal(theory));
});
