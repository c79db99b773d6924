import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { environment, filesIn, Game, recordsIn } from '../testing/processes.ts';
import { Host } from '../testing/table.ts';
import { ledgerIn, visit } from '../testing/trials.ts';

// A home that was made by the release that wrote format 1. It is never made again.

const HOME = join(import.meta.dirname, 'fixtures', 'home-1');
const NIGHTS = readdirSync(join(HOME, 'nights'));
const TOKENS = {
  ada: '3c75ccd72dfa95aca4d7e349f40292bfa7d9a66df892ff41',
  ben: '781009d90a9e018dfd2e03fd953e1d081903903ce033bbaa',
};

function copyOfHome() {
  const env = environment();
  cpSync(HOME, env.TIPSY_GNOME_HOME, { recursive: true });
  // The killed host's process id may be anybody's by now.
  rmSync(join(env.TIPSY_GNOME_HOME, 'table', 'lock'));
  return env;
}

const run = (args, env, input) => new Game(args, env).end(input);
const replayAtRelease = (id) => readFileSync(join(HOME, '..', 'home-1-replays', `${id}.txt`), 'utf8');
const summaryOf = (id) =>
  JSON.parse(readFileSync(join(HOME, 'nights', id, 'night.json'), 'utf8')).snapshot.summary;

describe('a home of format 1', () => {
  test('replays each night word for word, and is not changed by it', async () => {
    const env = copyOfHome();
    const before = filesIn(env.TIPSY_GNOME_HOME);
    for (const id of NIGHTS) expect((await run(['replay', id], env)).stdout).toBe(replayAtRelease(id));
    expect(filesIn(env.TIPSY_GNOME_HOME)).toEqual(before);
  });

  const unfinished = NIGHTS.filter((id) => summaryOf(id).state !== 'over' && !id.endsWith('57de50'));
  test.each(unfinished.map((id) => [summaryOf(id).scenario, id]))(
    'plays its night of %s to an ending',
    async (scenario, id) => {
      const env = copyOfHome();
      const game = new Game([scenario, '--continue', '--json'], env);
      let record = await game.record();
      expect(record.save).toBe(id);
      while (!record.ending)
        record = await game.record(
          (record.moves.find(({ command }) => command === 'wait') ?? record.moves.find(({ free }) => !free))
            .command,
        );
      expect(await game.end()).toMatchObject({ code: 0, stderr: '' });
      expect((await run(['replay', id], env)).stdout.startsWith(replayAtRelease(id).trimEnd())).toBe(true);
    },
  );

  test('gives a program the night that it had begun', async () => {
    const game = new Game(['mcp', '--seed', '5'], copyOfHome());
    const call = (id, method, params) => game.record(JSON.stringify({ jsonrpc: '2.0', id, method, params }));
    await call(1, 'initialize', {
      protocolVersion: '2024-11-05',
      capabilities: {},
      clientInfo: { name: 'test', version: '1' },
    });
    const { result } = await call(2, 'tools/call', { name: 'act', arguments: { command: 'wait' } });
    await game.end();
    expect(result.structuredContent).toMatchObject({ accepted: true, round: 3 });
    expect(readdirSync(join(game.env.TIPSY_GNOME_HOME, 'nights'))).toEqual(NIGHTS);
  });

  test('takes up its killed table, which plays to an ending and can then be replayed', async ({
    onTestFinished,
  }) => {
    const host = await new Host([], copyOfHome()).start();
    onTestFinished(() => host.stop());
    const [ada, ben] = [await host.seat(TOKENS.ada), await host.seat(TOKENS.ben)];
    expect((await ada.call('look')).round).toBe(4);
    const night = readdirSync(join(host.folder, '..', 'nights')).find((id) => !NIGHTS.includes(id));
    expect(await ada.call('act', { command: 'undo' })).toMatchObject({
      accepted: false,
      text: expect.stringContaining('shared table'),
    });
    await Promise.all([ada, ben].map((seat) => seat.call('act', { command: 'go to the door' })));
    await ada.hears('The End');
    const { stdout } = await run(['replay', night, '--as', 'ada'], host.env);
    expect(stdout).toMatch(/through the eyes of Ada[\s\S]*\[8:00 pm\][\s\S]*\[8:20 pm\][\s\S]*The End/);
  });

  test('keeps its trial runs and their scores, and finishes the one that was open', async ({
    onTestFinished,
  }) => {
    const env = copyOfHome();
    const ledger = ledgerIn(env);
    const shown = await Promise.all(ledger.map(({ runId }) => run(['trial', 'show', runId, '--json'], env)));
    expect(shown.map(({ stdout }) => JSON.parse(stdout).score)).toEqual([0, 100, 5, 0]);
    const host = await new Host([], env).start();
    onTestFinished(() => host.stop());
    const open = 'd3fd1b14-81d5-458b-af38-57b517539430';
    while (!(await visit(host.url, 'act', { run: open, command: 'dance' })).done);
    expect(ledgerIn(env)).toEqual([...ledger, expect.objectContaining({ runId: open })]);
  });

  test('keeps its settings, characters and scenario', async () => {
    const env = copyOfHome();
    expect((await run(['config', 'get', 'motion'], env)).stdout).toContain('reduced');
    for (const args of [
      ['character', 'check', 'wick'],
      ['character', 'check', 'pipwick'],
      ['scenario', 'check', 'last-orders'],
    ])
      expect(await run(args, env)).toMatchObject({ code: 0, stdout: expect.stringContaining('is sound') });
    const records = recordsIn(
      await run(['last-orders', '--with', 'pipwick', '--json'], env, 'wait\n'.repeat(30)),
    );
    expect(records.at(-1).ending).toBeDefined();
  });
});
