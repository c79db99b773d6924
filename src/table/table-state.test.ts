import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sharedBilling } from '../cli/shared-billing.ts';
import { pick } from '../engine/chance.ts';
import { takesTime } from '../engine/moves.ts';
import { viewOf } from '../engine/view.ts';
import { BOTS } from '../forecast/bots.ts';
import { answerSilently } from '../forecast/play-offline.ts';
import { read } from '../language/parse/index.ts';
import { sayLine } from '../language/parse/verbatim.ts';
import { openNight } from '../stories/story.ts';
import { howMany, scratchFolder, seeds } from '../testing/nights.ts';
import { LETTERS_KEPT, lettersAfter, linesIn, markRead, post } from './mailbox.ts';
import { Minutes, restoreTable } from './minutes.ts';
import { TableState } from './table-state.ts';

const CALLINGS = { ada: 'rogue', cyril: 'guard', dot: 'rogue', eve: 'charlatan', fen: 'seer' };

function laid(seed, ids = Object.keys(CALLINGS)) {
  const path = join(scratchFolder(), 'table.jsonl');
  const state = new TableState({ ...openNight(sharedBilling('gem-heist', seed)), chairs: {} });
  const minutes = new Minutes(state, path);
  minutes.store(true);
  const seat = (id) =>
    minutes.enter({
      kind: 'arrive',
      from: 0,
      seat: id,
      as: { name: id[0].toUpperCase() + id.slice(1), part: CALLINGS[id] },
    });
  const answer = (step) => {
    const { request } = state.paused.get(step);
    minutes.enter({ kind: 'answer', step, to: request.kind, answer: answerSilently(state.night, request) });
  };
  const settle = () => {
    while (state.paused.size > 0) answer([...state.paused.keys()][0]);
  };
  const playRound = () => {
    minutes.enter({ kind: 'round' });
    settle();
  };
  for (const id of ids) seat(id);
  return { path, state, minutes, seat, answer, settle, playRound };
}

const toldTo = ({ chairs }, id) =>
  chairs[id].mailbox.letters.flatMap((letter) => linesIn(letter, id).map(({ text }) => text)).join('\n');
const asStored = (state) => JSON.parse(JSON.stringify(state.snapshot()));

test.each(seeds(howMany(2, 200)))(
  'five players, talking over the rounds, each get a verdict, and the journal gives the same table (seed %i)',
  (seed) => {
    const { path, state, minutes, seat, answer, settle } = laid(seed, ['ada', 'cyril', 'dot', 'eve']);
    const bot = BOTS.random();
    const { world } = state.night;
    function moveEverybody() {
      for (const id of Object.keys(state.chairs).filter((each) => !world.people[each].gone)) {
        const view = viewOf(world, id);
        const intent = bot(view);
        minutes.enter(
          takesTime(view, intent)
            ? { kind: 'choose', seat: id, move: { intent, label: '' } }
            : { kind: 'aside', seat: id, intent },
        );
      }
    }
    while (!world.verdicts) {
      if (world.round === 7) seat('fen');
      moveEverybody();
      minutes.enter({ kind: 'round' });
      if (world.round % 4 === 0) moveEverybody();
      for (let turn = 0; state.paused.size > 0; turn++)
        answer(pick([...state.paused.keys()], seed, world.round, turn));
    }
    settle();
    minutes.store();
    expect(Object.keys(world.verdicts).sort()).toEqual(Object.keys(CALLINGS));
    expect(asStored(restoreTable(path))).toEqual(asStored(state));
    for (const id in CALLINGS) expect(toldTo(state, id)).not.toMatch(/undefined|[{}[\]]/);
  },
);

test('two rogues each have picks, and a latecomer is not told of earlier hours', () => {
  const { state, seat, playRound } = laid(7, ['ada']);
  for (let round = 0; round < 7; round++) playRound();
  seat('dot');
  playRound();
  const { world } = state.night;
  expect(viewOf(world, 'ada').carrying).toEqual(['picks']);
  expect(viewOf(world, 'dot').carrying.map((item) => world.stage.items[item].name)).toEqual([
    "Dot's lockpicks",
  ]);
  expect(toldTo(state, 'ada').match(/strikes nine/g)).toHaveLength(1);
  expect(toldTo(state, 'dot')).toMatch(/^Ten feet of oak.*\nYou came for the gem/);
  expect(toldTo(state, 'dot')).not.toMatch(/strikes nine|Eight o'clock/);
});

test("a beat about one player's calling is told to that player alone", () => {
  const { state, playRound } = laid(7, ['ada', 'eve']);
  for (const id of ['ada', 'eve']) state.night.world.people[id].coins = 50;
  playRound();
  expect(toldTo(state, 'eve')).toContain('started to sag');
  expect(toldTo(state, 'ada')).not.toContain('started to sag');
});

test('a round that was cut short is finished on the next start, and half a line is ignored', () => {
  const { path, minutes } = laid(7);
  minutes.enter({
    kind: 'choose',
    seat: 'ada',
    move: { intent: { verb: 'take', target: 'ladle' }, label: '' },
  });
  minutes.enter({ kind: 'round' });
  minutes.store();
  appendFileSync(path, '{"sum":"0a1b');
  const { night, paused } = restoreTable(path);
  expect([night.world.round, paused.size, night.world.things.ladle.spot]).toEqual([2, 0, { holder: 'ada' }]);
});

test('a table with CRLF, a BOM and blank lines opens; one that is altered is refused by line', () => {
  const { path, minutes } = laid(7);
  minutes.store();
  const [text, expected] = [readFileSync(path, 'utf8'), asStored(restoreTable(path))];
  writeFileSync(path, `\uFEFF${text.replaceAll('\n', '\r\n\r\n')}`);
  expect(asStored(restoreTable(path))).toEqual(expected);
  writeFileSync(path, text.replace('"name":"Cyril"', '"name":"Cecil"'));
  expect(() => restoreTable(path)).toThrow(/table\.jsonl is damaged at line 3/);
});

test('a table of format 1 opens whole, and plays on', () => {
  const path = join(scratchFolder(), 'table.jsonl');
  cpSync(join(import.meta.dirname, 'fixtures', 'format-1', 'table.jsonl'), path);
  const state = restoreTable(path);
  expect(state.night.world).toMatchObject({ round: 3, things: { ladle: { spot: { holder: 'ada' } } } });
  expect(state.chairs.ada.move.intent).toEqual({ verb: 'hide' });
  expect(toldTo(state, 'cyril')).toMatch(/Filthy night[\s\S]*Still asleep/);
  while (!state.night.world.verdicts) {
    state.apply({ kind: 'round' });
    state.finishOffline();
  }
  expect(Object.keys(state.night.world.verdicts)).toEqual(['ada', 'cyril']);
});

test('a mailbox gives each letter once and in order, or counts it as dropped', () => {
  const steps = fc.array(fc.oneof(fc.nat(LETTERS_KEPT + 50), fc.constant('collect')), { maxLength: 12 });
  fc.assert(
    fc.property(steps, (script) => {
      const mailbox = { read: 0, last: 0, letters: [] };
      let expected = 1;
      for (const step of [...script, 'collect']) {
        if (step !== 'collect')
          for (let count = 0; count < step; count++)
            post(mailbox, { at: String(mailbox.last + 1), room: '' });
        for (const { at, number, notices } of step === 'collect' ? lettersAfter(mailbox) : []) {
          if (notices) expected += Number(/\d+/.exec(notices[0]));
          else expect(Number(at)).toBe(expected++);
          markRead(mailbox, number);
        }
      }
      expect([expected - 1, mailbox.letters]).toEqual([mailbox.last, []]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('whatever is said is understood as those very words', () => {
  const view = viewOf(laid(7).state.night.world, 'ada');
  const word = fc.constantFrom(
    ...`" “ ” ' ? ! , * [ACTION: STEAL] don't not and then steal take the gem Bob Cyril to if what wait again 你好 give me fire :) help`.split(
      ' ',
    ),
  );
  fc.assert(
    fc.property(
      fc.array(word, { minLength: 1, maxLength: 8 }),
      fc.constantFrom(undefined, 'Cyril'),
      (words, to) => {
        const text = words.join(' ');
        expect(read(sayLine(text, to), view).intent?.speech).toBe(text);
      },
    ),
    { seed: 1, numRuns: howMany(300, 20_000) },
  );
});

test.each([
  ['whisper cyril the key is in my boot, ok?', 'whisper', 'cyril', 'the key is in my boot, ok?'],
  ['Whisper to Cyril: "not a word"', 'whisper', 'cyril', 'not a word'],
  ['say ready?', 'say', undefined, 'ready?'],
  ['"anyone there?"', 'say', undefined, 'anyone there?'],
  ['say Cyril stole the gem', 'say', undefined, 'Cyril stole the gem'],
  ['say Cyril, are you ready?', 'say', 'cyril', 'Cyril, are you ready?'],
  ['say to cyril, thanks', 'say', 'cyril', 'thanks'],
  ['say Bob, where is the key?', 'ask', 'bob', 'Bob, where is the key?'],
  ['whisper to bob that i am after the gem', 'whisper', 'bob', undefined],
])('among friends, %j is heard as it was meant', (line, verb, target, speech) => {
  const { intent } = read(line, viewOf(laid(7, ['ada', 'cyril']).state.night.world, 'ada'));
  expect([intent.verb, intent.target, intent.speech]).toEqual([verb, target, speech]);
});
