import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nightsIn } from '../match/store/match-store.ts';
import { written } from '../testing/nights.ts';
import { environment, Game } from '../testing/processes.ts';
import { KEYS, Terminal } from '../testing/terminal.ts';

const ARGS = ['play', 'week', '--json', '--as', 'guard', '--name', 'Ash', '--seed', '4'];
const homeOf = (env) => env.TIPSY_GNOME_HOME;

async function waitFor(game, isEnough) {
  const turns = [];
  do turns.push(await game.record('wait'));
  while (!isEnough(turns.at(-1)));
  return turns;
}

test('an idle week burns as Monday foresaw, across a restart, and can be replayed and rewound', async () => {
  const env = environment();
  const first = new Game(ARGS, env);
  const start = await first.record();
  expect(start).toMatchObject({
    scenario: 'week',
    seed: 4,
    phase: 'morning',
    week: { day: 1, scenario: 'gem-heist', omen: { burns: true } },
  });
  expect(readFileSync(start.futureFile, 'utf8')).toMatch(/\[visions]\nSunday: .* burns the house down/);
  const early = await waitFor(first, ({ week }) => week.day === 3);
  await first.end();

  const store = nightsIn(homeOf(env));
  for (let count = 0; count < 60; count++)
    written(
      store.folderOf(store.add(`later-${count}`)),
      'night.json',
      '{"format":2,"summary":{"state":"over"}}',
    );
  store.prune();

  const second = new Game(['play', 'week', '--continue', '--json'], env);
  expect(await second.record()).toMatchObject({ save: start.save, phase: 'morning', week: { day: 3 } });
  const turns = [...early, ...(await waitFor(second, ({ ending }) => ending))];
  await second.end();
  expect(turns.filter(({ accepted }) => !accepted)).toEqual([]);
  expect(turns.filter(({ nightEnded }) => nightEnded)).toHaveLength(7);
  expect(new Set(turns.map(({ week }) => week.omen.by))).toEqual(new Set([start.week.omen.by]));
  expect(turns.at(-1).ending).toMatchObject({ won: false, burnt: true, by: start.week.omen.by });

  const replay = new Game(['replay', start.save], env);
  while ((await replay.line()) !== undefined);
  const { stdout } = await replay.end();
  expect(stdout).toMatch(/^Monday morning[\s\S]*The Gem Heist[\s\S]*Sunday morning[\s\S]*Afterwards/);

  const fork = new Game(['play', 'week', '--rewind', 'friday', '--json'], env);
  const again = await fork.record();
  await fork.end();
  expect(again).toMatchObject({ phase: 'morning', week: { day: 5 } });
  expect(readdirSync(store.folderOf(again.save)).filter((file) => file.startsWith('chapter-'))).toHaveLength(
    8,
  );
});

test("a user's own scenario called week comes first, and weeks can be simulated", async () => {
  const env = environment();
  const simulate = async () =>
    JSON.parse(
      (await new Game(['simulate', 'week', '--nights', '2', '--bot', 'idle', '--json'], env).end()).stdout,
    );
  expect(await simulate()).toMatchObject({ nights: 2, wins: 0 });
  written(homeOf(env), 'scenarios/week.yaml', readFileSync(join('scenarios', 'ferry.yaml')));
  expect(Object.keys((await simulate()).endings)).toEqual(
    expect.arrayContaining([expect.stringMatching(/weir|anchor|crossing|spliced/)]),
  );
});

test('from the title screen to Tuesday morning, and the book has Monday in it', async () => {
  const terminal = new Terminal(['--seed', '4', '--name', 'Ash']);
  await terminal.see('❯ 1 The Week');
  await terminal.press(KEYS.enter, 'Who are you');
  await terminal.press(KEYS.enter, /Monday 9:00 am[\s\S]*Sunday: /);
  await terminal.press('I spend the morning with Bob\r', /bread crock[\s\S]*On to Monday night/);
  await terminal.press(KEYS.enter, 'Monday 8:00 pm');
  await terminal.press('leave\r', /See how it ended|y leave|"yes"/);
  if (!terminal.screen.includes('See how it ended')) await terminal.press('yes\r', 'See how it ended');
  await terminal.press(KEYS.enter, /Monday: [\s\S]*On to Tuesday morning/);
  await terminal.press('3', /Continue +The Week: Ash, the rogue/);
  terminal.pty.write(KEYS.up + KEYS.up);
  await terminal.press(KEYS.enter, /The Gem Heist · 1 of 20 endings[\s\S]*bread crock/);
  await terminal.press(KEYS.escape, 'Continue');
  await terminal.press(KEYS.enter, 'Tuesday 9:00 am');
  terminal.pty.kill();
  await terminal.exited;
});
