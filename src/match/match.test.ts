import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sharedSetup } from '../cli/wiring/shared-setup.ts';
import { pick } from '../engine/chance.ts';
import { takesTime } from '../engine/moves.ts';
import { viewOf } from '../engine/view.ts';
import { read } from '../rules/reading/read.ts';
import { sayLine } from '../rules/reading/verbatim.ts';
import { openNight } from '../stories/night.ts';
import { SHIPPED } from '../testing/context.ts';
import { howMany, scratchFolder, seeds } from '../testing/nights.ts';
import { BOTS } from './forecast/bots.ts';
import { answerSilently } from './forecast/play-offline.ts';
import { Match } from './match.ts';
import { deliver, linesIn, MESSAGES_KEPT, messagesAfter } from './queue.ts';
import { nightsIn } from './store/match-store.ts';
import { TableRecorder } from './table/table-store.ts';

const CALLINGS = { ada: 'rogue', cyril: 'guard', dot: 'rogue', eve: 'charlatan', fen: 'seer' };

function restoreTable(home) {
  const match = Match.resume(new TableRecorder(home, nightsIn(home)).takeUp());
  for (const [step, { request }] of match.state.paused) {
    for (let next = request; next; next = match.state.paused.get(step)?.request)
      match.enter({ kind: 'answer', step, to: next.kind, answer: answerSilently(match.night, next) });
  }
  return match;
}

function laid(seed, ids = Object.keys(CALLINGS)) {
  const home = scratchFolder();
  const night = openNight(sharedSetup(SHIPPED, 'gem-heist', seed));
  const match = Match.begin(
    night,
    { personas: [], driver: 'table' },
    new TableRecorder(home, nightsIn(home)),
  );
  const { state } = match;
  match.store();
  const path = join(nightsIn(home).folderOf([...nightsIn(home).list()][0].id), 'journal.jsonl');
  const seat = (id) =>
    match.enter({
      kind: 'arrive',
      from: 0,
      seat: id,
      as: { name: id[0].toUpperCase() + id.slice(1), part: CALLINGS[id] },
    });
  const answer = (step) => {
    const { request } = state.paused.get(step);
    match.enter({ kind: 'answer', step, to: request.kind, answer: answerSilently(state.night, request) });
  };
  const settle = () => {
    while (state.paused.size > 0) answer([...state.paused.keys()][0]);
  };
  const playRound = () => {
    match.enter({ kind: 'round' });
    settle();
  };
  for (const id of ids) seat(id);
  return { home, path, state, match, seat, answer, settle, playRound };
}

const toldTo = ({ queues }, id) =>
  queues[id].messages.flatMap((message) => linesIn(message, id).map(({ text }) => text)).join('\n');
const asStored = ({ night, state, queues }) =>
  JSON.parse(JSON.stringify([night.setup, night.world, state.seats, queues]));

test.each(seeds(howMany(2, 200)))(
  'five players, talking over the rounds, each get a verdict, and the journal gives the same table (seed %i)',
  (seed) => {
    const { home, state, match, seat, answer, settle } = laid(seed, ['ada', 'cyril', 'dot', 'eve']);
    const bot = BOTS.random();
    const { world } = state.night;
    function moveEverybody() {
      for (const id of Object.keys(state.seats).filter((each) => !world.people[each].gone)) {
        const view = viewOf(world, id);
        const intent = bot(view);
        match.enter(
          takesTime(view, intent)
            ? { kind: 'choose', seat: id, move: { intent, label: '' } }
            : { kind: 'aside', seat: id, intent },
        );
      }
    }
    while (!world.verdicts) {
      if (world.round === 7) seat('fen');
      moveEverybody();
      match.enter({ kind: 'round' });
      if (world.round % 4 === 0) moveEverybody();
      for (let turn = 0; state.paused.size > 0; turn++)
        answer(pick([...state.paused.keys()], seed, world.round, turn));
    }
    settle();
    match.store();
    expect(Object.keys(world.verdicts).sort()).toEqual(Object.keys(CALLINGS));
    expect(asStored(restoreTable(home))).toEqual(asStored(match));
    for (const id in CALLINGS) expect(toldTo(match, id)).not.toMatch(/undefined|[{}[\]]/);
  },
);

test('two rogues each have picks, and a latecomer is not told of earlier hours', () => {
  const { state, match, seat, playRound } = laid(7, ['ada']);
  for (let round = 0; round < 7; round++) playRound();
  seat('dot');
  playRound();
  const { world } = state.night;
  expect(viewOf(world, 'ada').carrying).toEqual(['picks']);
  expect(viewOf(world, 'dot').carrying.map((item) => world.stage.items[item].name)).toEqual([
    "Dot's lockpicks",
  ]);
  expect(toldTo(match, 'ada').match(/strikes nine/g)).toHaveLength(1);
  expect(toldTo(match, 'dot')).toMatch(/^Ten feet of oak.*\nYou came for the gem/);
  expect(toldTo(match, 'dot')).not.toMatch(/strikes nine|Eight o'clock/);
});

test("a beat about one player's calling is told to that player alone", () => {
  const { state, match, playRound } = laid(7, ['ada', 'eve']);
  for (const id of ['ada', 'eve']) state.night.world.people[id].coins = 50;
  playRound();
  expect(toldTo(match, 'eve')).toContain('started to sag');
  expect(toldTo(match, 'ada')).not.toContain('started to sag');
});

test('a round that was cut short is finished on the next start, and half a line is ignored', () => {
  const { home, path, match } = laid(7);
  match.enter({
    kind: 'choose',
    seat: 'ada',
    move: { intent: { verb: 'take', target: 'ladle' }, label: '' },
  });
  match.enter({ kind: 'round' });
  match.store();
  appendFileSync(path, '{"sum":"0a1b');
  const { night, paused } = restoreTable(home).state;
  expect([night.world.round, paused.size, night.world.things.ladle.spot]).toEqual([2, 0, { holder: 'ada' }]);
});

test('a table with CRLF, a BOM and blank lines opens; one that is altered is refused by line', () => {
  const { home, path, match } = laid(7);
  match.store();
  const [text, expected] = [readFileSync(path, 'utf8'), asStored(restoreTable(home))];
  writeFileSync(path, `\uFEFF${text.replaceAll('\n', '\r\n\r\n')}`);
  expect(asStored(restoreTable(home))).toEqual(expected);
  writeFileSync(path, text.replace('"name":"Cyril"', '"name":"Cecil"'));
  expect(() => restoreTable(home)).toThrow(/journal\.jsonl is cut short or altered at line 4/);
});

test('a table of format 1 opens whole, and plays on', () => {
  const home = scratchFolder();
  cpSync(join(import.meta.dirname, 'store', 'fixtures', 'format-1-table'), home, { recursive: true });
  const match = restoreTable(home);
  const { state } = match;
  expect(state.night.world).toMatchObject({ round: 3, things: { ladle: { spot: { holder: 'ada' } } } });
  expect(state.seats.ada.move.intent).toEqual({ verb: 'hide' });
  expect(toldTo(match, 'cyril')).toMatch(/Filthy night[\s\S]*Still asleep/);
  while (!state.night.world.verdicts) match.enter({ kind: 'round' });
  expect(Object.keys(state.night.world.verdicts)).toEqual(['ada', 'cyril']);
});

test('a queue gives each message once and in order, or counts it as dropped', () => {
  const steps = fc.array(fc.oneof(fc.nat(MESSAGES_KEPT + 50), fc.constant('collect')), { maxLength: 12 });
  fc.assert(
    fc.property(steps, (script) => {
      const queue = { read: 0, last: 0, messages: [] };
      let expected = 1;
      for (const step of [...script, 'collect']) {
        if (step !== 'collect')
          for (let count = 0; count < step; count++)
            deliver(
              { ada: queue },
              { input: {}, posts: [{ to: ['ada'], message: { at: String(queue.last + 1) } }] },
            );
        for (const { at, number, notices } of step === 'collect' ? messagesAfter(queue) : []) {
          if (notices) expected += Number(/\d+/.exec(notices[0]));
          else expect(Number(at)).toBe(expected++);
          deliver({ ada: queue }, { input: { kind: 'read', seat: 'ada', upTo: number }, posts: [] });
        }
      }
      expect([expected - 1, queue.messages]).toEqual([queue.last, []]);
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
