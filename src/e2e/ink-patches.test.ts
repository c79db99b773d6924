import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { BUNDLING } from '../../scripts/bundling.ts';
import { inkPatches } from '../../scripts/ink-patches/plugin.ts';
import { ROOT } from '../cli/installation.ts';
import { scratchFolder, written } from '../testing/nights.ts';
import { environment } from '../testing/processes.ts';
import { KEYS, Terminal } from '../testing/terminal.ts';

/** Every cell, with its colours. A save's id is random, so rows that show one are left out. */
function cellsOf({ emulator }) {
  const buffer = emulator.buffer.active;
  const rows = Array.from({ length: emulator.rows }, (_, row) => buffer.getLine(buffer.baseY + row));
  return rows.map((row) =>
    /nights|future\.txt|gnome-/.test(row.translateToString())
      ? []
      : Array.from({ length: emulator.cols }, (_, column) => {
          const cell = row.getCell(column);
          const isBlank = !cell.getChars().trim() && !cell.isInverse() && cell.isBgDefault();
          return isBlank
            ? ''
            : [cell.getChars(), cell.getFgColor(), cell.getBgColor(), cell.isBold(), cell.isDim()].join();
        }),
  );
}

test('the patched Ink draws the frames that Ink itself does', async () => {
  // The game finds its stories two folders up from its bundle.
  const outdir = join(ROOT, 'node_modules', '.unpatched-ink');
  onTestFinished(() => rmSync(outdir, { recursive: true }));
  await build({
    ...BUNDLING,
    entryPoints: [join(ROOT, 'src/cli/start.ts')],
    outdir,
    outExtension: { '.js': '.mjs' },
  });
  const [patched, plain] = [undefined, [process.execPath, join(outdir, 'start.mjs')]].map((command) => {
    const env = environment({ COLORTERM: 'truecolor' });
    written(env.TIPSY_GNOME_HOME, 'config.json', '{"motion":"reduced"}');
    const terminal = new Terminal(['--seed', '7', '--name', 'Zoë 酒'], {
      columns: 120,
      rows: 40,
      env,
      command,
    });
    onTestFinished(() => terminal.pty.kill());
    return terminal;
  });
  for (const [keys, wanted] of [
    ['', 'Freeform'],
    ['2', 'Which story?'],
    ['1', 'Who are you tonight?'],
    ['1', 'Narrative'],
    [KEYS.down, /❯ 2/],
    ['say "à la vôtre, 乾杯 🍺"\r', /乾杯[\s\S]*type anything/],
    ['size up homie\r', '8:10 pm'],
    ['help\r', 'Things to type'],
    ['#', 'cellar'],
  ]) {
    await Promise.all([patched, plain].map((terminal) => terminal.press(keys, wanted)));
    await expect
      .poll(() => JSON.stringify(cellsOf(patched)) === JSON.stringify(cellsOf(plain)), {
        timeout: 10_000,
        message: keys,
      })
      .toBe(true);
  }
});

test.each([
  ['has changed', "import './output.js';"],
  ['no longer imports ./output.js', ''],
])('the build fails when Ink %s', async (message, source) => {
  const folder = scratchFolder();
  written(folder, 'ink/build/output.js', 'export default class Output {}');
  const entryPoints = [written(folder, 'ink/build/index.js', source)];
  await expect(
    build({ entryPoints, bundle: true, write: false, logLevel: 'silent', plugins: [inkPatches()] }),
  ).rejects.toThrow(message);
});
