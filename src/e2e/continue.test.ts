import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { chance } from '../engine/chance.ts';
import { figure, howMany, nightOf, scratchFolder, sessionOf } from '../testing/nights.ts';
import { Binary, environment, filesIn, Game, recordsIn } from '../testing/processes.ts';

const opening = (seed) => ['--json', '--as', 'seer', '--name', 'Ash', '--seed', `${seed}`];

/** One command for each round, with visions and fates among them, since those write to a second file. */
async function unbrokenNight(seed) {
  const session = sessionOf(nightOf(seed, 'seer'));
  const commands = [];
  while (!session.frame().finale) {
    const { moves, view } = session.frame();
    const timed = moves.filter(
      ({ free, intent }) => !free && intent.target !== 'door' && intent.verb !== 'acrobatics',
    );
    const magic = timed.filter(({ intent }) => ['see_future', 'change_future'].includes(intent.verb));
    const choices = magic.length > 0 && view.round % 3 === 0 ? magic : timed;
    commands.push(choices[Math.floor(chance(seed, view.round) * choices.length)].command);
    await session.send(commands.at(-1));
  }
  const game = new Game(opening(seed));
  return { commands, turns: recordsIn(await game.end(`${commands.join('\n')}\n`)).slice(1), env: game.env };
}

const replayOf = async (env, ...args) => (await new Game(['replay', ...args], env).end()).stdout;

test('killed at any moment, a night resumes at the last finished round or the one in progress, and ends as an unbroken one', async () => {
  const wanted = howMany(3, 200);
  let kills = 0;
  let inProgress = 0;
  for (let seed = 1; kills < wanted; seed++) {
    const { commands, turns, env: unbroken } = await unbrokenNight(seed);
    const env = environment();
    let finished = 0;
    for (let life = 0; finished < commands.length; life++) {
      const game = new Binary(life === 0 ? opening(seed) : ['--json', '--continue'], env);
      const start = await game.line();
      // The kill may have come just after the last round was saved.
      if (start === undefined && finished === commands.length - 1) break;
      // The last round has no next one to resume at. Played out, it leaves no moves.
      const { round, moves } = JSON.parse(start);
      const resumed = moves.length > 0 ? round - 1 : round;
      expect([finished, finished + 1]).toContain(resumed);
      inProgress += resumed - finished;
      finished = resumed;
      if (moves.length === 0) {
        await game.end();
        break;
      }

      game.type(`${commands.slice(resumed).join('\n')}\n`);
      if (kills < wanted) {
        await game.line();
        await sleep(chance(seed, life, 'kill') * 120);
        kills += Number(game.child.kill('SIGKILL'));
      }
      const { stdout } = await game.finished;
      const played = recordsIn({ stdout: stdout.slice(0, stdout.lastIndexOf('\n')) }).slice(1);
      expect(played).toEqual(turns.slice(resumed, resumed + played.length));
      finished += played.length;
    }
    for (const eyes of [[], ['--as', 'homie']])
      expect(await replayOf(env, ...eyes)).toBe(await replayOf(unbroken, ...eyes));
  }
  expect(figure('SIGKILLs', kills)).toBeGreaterThanOrEqual(wanted);
  figure('of which resumed after a round that had been saved and not yet shown', inProgress);
});

test('several nights are kept, one in play is locked, and an ending is remembered', async () => {
  const env = environment();
  await new Game(['mind-reader', '--plain'], env).end('1\n');
  const heist = new Binary(opening(7), env);
  const { save } = await heist.record();
  await heist.record('wait');
  expect(await new Game(['--continue'], env).end()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`${save} is being played by process ${heist.child.pid}`),
  });
  await heist.end('go to the door\n');

  expect((await new Game(['--continue'], env).end()).stdout).toMatch(
    /^The Tipsy Gnome: The Mind Reader[\s\S]*Your night is saved/,
  );
  expect((await new Game(['gem-heist', '--continue'], env).end()).stderr).toContain(
    'no unfinished night of gem-heist',
  );
  expect(Object.keys(JSON.parse(filesIn(env.TIPSY_GNOME_HOME)['config.json']).endings)).toEqual([
    'gem-heist',
  ]);
});

test("replay shows a night from anybody's eyes, and as Markdown in which text stays text", async () => {
  const env = environment();
  await new Game(['--json', '--seed', '7', '--name', '<b>Zoë'], env).end(
    'say "[me](http://x.test) <img> *hi*"\ngo to the attic\nsearch the attic\ngo to the door\n',
  );
  const [own, bobs, markdown] = await Promise.all([
    replayOf(env),
    replayOf(env, '--as', 'Bob'),
    replayOf(env, '--markdown', '--as', 'bob'),
  ]);
  expect(own).toMatch(
    /\[8:00 pm\][\s\S]*> search the attic\nDice: [\s\S]*The End: [\s\S]*What really happened/,
  );
  expect(bobs).toMatch(/through the eyes of Bob[\s\S]*<b>Zoë, to Bob: |<b>Zoë: "\[me\]/);
  expect(bobs).toMatch(/\nYou[,:] [\s\S]*\[11:\d0 pm\]/);
  expect(bobs).not.toMatch(/search(es)? the attic/i);
  expect(markdown).toMatch(/^# The Gem Heist[\s\S]*\n## 8:00 pm\n/);
  expect(markdown).not.toMatch(/(?<!\\)[<[]|(?<!\\):\/\//);
  expect(await new Game(['replay', 'nonesuch'], env).end()).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('The Gem Heist: <b>Zoë, the rogue, finished'),
  });
});

test('a home that cannot be written to gets a clear message', async () => {
  const [home, blocked] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(home, 'nights'), 'mine');
  writeFileSync(join(blocked, 'file'), 'mine');
  for (const TIPSY_GNOME_HOME of [home, join(blocked, 'file', 'home')]) {
    const { code, stdout, stderr } = await new Game(['--json'], environment({ TIPSY_GNOME_HOME })).end();
    expect([code, stdout, stderr]).toEqual([
      1,
      '',
      expect.stringMatching(/^tipsy-gnome: .*a file is where a folder should be\. TIPSY_GNOME_HOME.*\n$/),
    ]);
  }
});

test('a damaged save is named, and does not keep a night of another story from being continued', async () => {
  const env = environment();
  const run = (...args) => new Game([...args, '--json'], env).end('wait\n');
  const [{ save: wedding }] = recordsIn(await run('wedding', '--seed', '1'));
  const [{ save: heist }] = recordsIn(await run('gem-heist', '--seed', '1'));
  writeFileSync(join(env.TIPSY_GNOME_HOME, 'nights', heist, 'night.json'), '{');
  for (const named of [[], ['gem-heist']])
    expect(await run(...named, '--continue')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(heist),
    });
  const continued = await run('wedding', '--continue');
  expect([recordsIn(continued)[0].save, continued.stderr]).toEqual([wedding, expect.stringContaining(heist)]);
});

test('a night that is rewound does not begin by telling its old ending', async () => {
  const env = environment();
  const played = await new Game(['ferry', '--seed', '1', '--plain'], env).end('wait\n'.repeat(30));
  const time = /--rewind (\S+)/.exec(played.stdout)[1];
  const { stdout } = await new Game(['--rewind', time, '--plain'], env).end();
  expect(stdout.split('\n').slice(1).join('\n').trim().split('\n')[0]).toContain(time);
});
