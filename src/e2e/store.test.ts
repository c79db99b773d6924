import { cpSync, existsSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { chooseMinds } from '../cli/wiring/minds.ts';
import { pruneNights } from '../cli/wiring/nights.ts';
import { openSession } from '../cli/wiring/open-session.ts';
import { nightsIn } from '../match/store/match-store.ts';
import { contextFor, shippedSetup } from '../testing/context.ts';
import { scratchFolder, seeds } from '../testing/nights.ts';
import { Binary, environment, filesIn, Game, recordsIn } from '../testing/processes.ts';

const continued = async (env) => recordsIn(await new Game(['--json', '--continue'], env).end())[0];

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  'a move that --json or --plain has shown outlasts %s',
  async (signal) => {
    for (const format of ['--json', '--plain']) {
      const game = new Binary([format, '--as', 'guard', '--seed', '7']);
      game.type('go to the attic\n');
      while (!(await game.line()).includes('Forty years'));
      game.kill(signal);
      await game.finished;
      expect((await continued(game.env)).round).toBe(2);
    }
  },
);

test('--continue prefers a half-played night to a later one with no moves', async () => {
  const env = environment();
  const [{ save }] = recordsIn(await new Game(['--json'], env).end('wait\n'));
  await new Game(['ferry', '--json'], env).end();
  expect((await continued(env)).save).toBe(save);
});

test("a program's half-played night is not cleared out with those that were watched", async () => {
  const context = contextFor(environment());
  const wiring = { context, minds: await chooseMinds(context.settings, true), oracle: 'direct' };
  const saves = [];
  for (const driver of ['program', 'bot']) {
    const seat = await openSession(shippedSetup({}), wiring, driver);
    await seat.send('wait');
    await seat.close();
    saves.push(seat.about.save);
  }
  const store = nightsIn(context.home);
  for (const copy of seeds(55))
    cpSync(store.folderOf(saves[1]), store.folderOf(`copy-${copy}`), { recursive: true });
  pruneNights(context);
  expect(saves.map((save) => existsSync(store.folderOf(save)))).toEqual([true, false]);
});

describe.runIf(process.platform === 'linux')('on a full disk', () => {
  /** No file may grow past this many blocks of 512 bytes. */
  const withRoom = (blocks, args, env) => new Binary(args, env, scratchFolder(), `-f ${blocks}`).end();

  test('--json exits with 1 when rounds went unsaved', async () => {
    const game = new Game(['--json']);
    const { save } = await game.record();
    await game.record('wait');
    const journal = join(game.env.TIPSY_GNOME_HOME, 'nights', save, 'journal.jsonl');
    renameSync(journal, `${journal}.aside`);
    symlinkSync('/dev/full', journal);
    expect(await game.end('wait\n')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('could not be saved'),
    });
  });

  test('invite leaves the guest list as it was', async () => {
    const env = environment();
    let before = {};
    let finished = { code: 0 };
    for (let count = 0; finished.code === 0; count++) {
      before = filesIn(env.TIPSY_GNOME_HOME);
      finished = await withRoom(1, ['invite', `Guest${count}`], env);
    }
    expect(finished).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('is as it was') });
    expect(filesIn(env.TIPSY_GNOME_HOME)).toEqual(before);
    expect((await new Game(['invite', 'Late'], env).end()).code).toBe(0);
  });

  test('character new leaves no half of a character', async () => {
    const env = environment();
    const args = ['character', 'new', 'Wick'];
    expect(await withRoom(2, args, env)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^tipsy-gnome: .*\n$/),
    });
    const folder = join(env.TIPSY_GNOME_HOME, 'characters');
    expect(existsSync(folder) ? readdirSync(folder) : []).toEqual([]);
    expect((await new Game(args, env).end()).code).toBe(0);
  });
});
