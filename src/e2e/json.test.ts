import { appendFileSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Game, recordsIn } from '../testing/processes.ts';

const SEER = ['--json', '--offline', '--as', 'seer', '--seed', '7'];
const NIGHT = `ask bob about the gem\nsee the future\nflibber\n\nunlock case\n${'wait\n'.repeat(30)}`;

test('one turn answers each line, and one seed and input give identical turns by either oracle', async () => {
  const [first, second] = await Promise.all([
    new Game(SEER).end(NIGHT),
    new Game([...SEER, '--oracle', 'direct']).end(NIGHT.replaceAll('\n', '\r\n')),
  ]);
  expect(first).toMatchObject({ code: 0, stderr: '' });
  expect(second.stdout.split('\n').slice(1)).toEqual(first.stdout.split('\n').slice(1));

  const [start, asked, gazed, nonsense, blank, unlocked, ...rest] = recordsIn(first);
  expect(start).toMatchObject({ type: 'start', protocol: 1, scenario: 'gem-heist', seed: 7, round: 1 });
  expect(start.roster).toContainEqual({
    id: 'bob',
    name: 'Bob',
    url: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/),
    mind: 'offline',
  });
  expect(start.moves).toContainEqual({
    command: 'distract bob',
    label: 'Distract Bob',
    odds: expect.any(Number),
  });
  expect(asked).toMatchObject({
    round: 1,
    accepted: true,
    intent: { verb: 'ask', target: 'bob' },
    lines: [{}, { speaker: 'bob' }],
    ending: null,
  });
  expect([nonsense, blank]).toMatchObject([
    { round: 2, accepted: false, intent: null },
    { round: 2, accepted: false, intent: null },
  ]);
  expect(gazed.prophecy).toHaveLength(3);
  const [roll] = unlocked.rolls;
  expect(roll).toMatchObject({
    actor: 'player',
    skill: "Thieves' tools",
    total: roll.kept + roll.modifier,
    success: roll.total >= roll.dc,
  });
  expect(rest.at(-1).ending.chronicle).toContainEqual({
    round: 2,
    actor: 'player',
    verb: 'unlock',
    target: 'case',
    success: roll.success,
  });
});

test("two games at once touch neither each other's ports nor each other's future.txt", async () => {
  const one = new Game(SEER);
  const other = new Game(SEER, one.env);
  const starts = await Promise.all([one.record(), other.record()]);
  const urls = starts.flatMap(({ roster }) => roster.map(({ url }) => url));
  expect(new Set(urls).size).toBe(12);

  const untouched = readFileSync(starts[1].futureFile, 'utf8');
  appendFileSync(starts[0].futureFile, 'WZA goes to the attic\n');
  const turns = await Promise.all([one.record('see the future'), other.record('wait')]);
  expect(turns.map(({ lines }) => JSON.stringify(lines).includes('it is written'))).toEqual([true, false]);
  expect(readFileSync(starts[0].futureFile, 'utf8')).toMatch(/\[visions\]\n\d+:\d\d /);
  expect(readFileSync(starts[1].futureFile, 'utf8')).toBe(untouched);

  await one.end();
  expect(await other.record('ask bob about the gem')).toMatchObject({
    accepted: true,
    lines: [{}, { speaker: 'bob' }],
  });
  expect((await other.end()).code).toBe(0);
});

test('with no terminal it plays in plain text, takes menu numbers, and lets no escape through', async () => {
  const { code, stdout } = await new Game(['--seed', '7', '--name', 'A\x1b[31msh']).end(
    '1\nsay "\x1b]0;owned\x07\x1b[2Jhello"\ngo to the door\n',
  );
  expect(code).toBe(0);
  expect(stdout).toMatch(/> ask bob about gem\n.*\nBob: "[\s\S]*You, to Bob: "hello"[\s\S]*The End: /);
  expect(stdout).not.toContain('\x1b');
});

test('simulate counts wins and endings', async () => {
  const [tally] = recordsIn(
    await new Game(['simulate', '--nights', '20', '--as', 'guard', '--bot', 'idle', '--json']).end(),
  );
  expect(tally).toMatchObject({ nights: 20, wins: 0 });
  expect(Object.values(tally.endings).reduce((sum, count) => sum + count)).toBe(20);
});

test('simulate gives the same figures however many threads share the nights', async () => {
  const tallyOf = async (jobs) =>
    recordsIn(await new Game(['simulate', '--nights', '7', '--jobs', jobs, '--json']).end());
  const [alone, shared] = await Promise.all([tallyOf('1'), tallyOf('2')]);
  expect(alone).toMatchObject([{ nights: 7 }]);
  expect(shared).toEqual(alone);
});

describe('wrong usage exits with 2 and names the cure', () => {
  test.each([
    [['nowhere'], 'Choose from: card-game, ferry, fire, fugitive, gem-heist'],
    [['--as', 'paladin'], 'Choose from: rogue'],
    [['--seed', 'x'], 'whole number'],
    [['gem-heist', '--mode', 'scripted'], 'freeform story'],
    [['agents', 'nobody'], 'Choose from: bob'],
  ])('%j', async (args, message) => {
    const { code, stdout, stderr } = await new Game(args).end();
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/\n\s+at /);
  });
});
