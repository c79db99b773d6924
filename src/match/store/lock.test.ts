import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { howMany, scratchFolder, seeds, written } from '../../testing/nights.ts';

// Each waits for the same instant, and then holds what it won.
const STARTER = `
import { lock } from ${JSON.stringify(join(import.meta.dirname, 'lock.ts'))};
process.on('message', ({ folder, at }) => {
  while (Date.now() < at);
  try { lock(folder); process.send('won'); } catch (error) { process.send(error.message); }
});
process.send('ready');`;

test('of starters who race for one save, exactly one wins, whether or not a killed game left its lock', async () => {
  const outfile = join(scratchFolder(), 'starter.mjs');
  await build({
    stdin: { contents: STARTER, resolveDir: import.meta.dirname },
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile,
  });
  const [dead, ...starters] = seeds(4).map(() => fork(outfile, { execArgv: [] }));
  onTestFinished(() => starters.forEach((starter) => void starter.kill()));
  await Promise.all([dead, ...starters].map((starter) => once(starter, 'message')));
  dead.kill('SIGKILL');
  await once(dead, 'exit');

  for (const race of seeds(howMany(40, 200))) {
    const folder = scratchFolder();
    if (race % 2) for (const path of ['lock', `lock.d/${dead.pid}-0`]) written(folder, path, `${dead.pid}`);
    const at = Date.now() + 10;
    const results = await Promise.all(
      starters.map((starter) => starter.send({ folder, at }) && once(starter, 'message')),
    );
    const lost = expect.stringContaining('is being played');
    expect(results.map(([result]) => result).sort()).toEqual([lost, lost, 'won']);
  }
});
