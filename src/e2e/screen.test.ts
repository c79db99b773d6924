import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { environment, eventually } from '../testing/processes.ts';
import { KEYS, Terminal } from '../testing/terminal.ts';

const NAME = '李小龍🐉';
const ARGS = ['gem-heist', '--as', 'seer', '--name', NAME, '--seed', '7'];
let terminal: Terminal;
afterEach(() => terminal.pty.kill('SIGKILL'));

const cellsOf = (row) =>
  Array.from({ length: terminal.emulator.cols }, (_, column) =>
    terminal.emulator.buffer.active.getLine(row).getCell(column),
  );
const rowsOf = () => Array.from({ length: terminal.emulator.rows }, (_, row) => cellsOf(row));

/** Whether the panes fill the window from the header down to `spare` rows from its foot, with every border in line. */
function isFramed(spare) {
  const rows = rowsOf().map((cells) => cells.map((cell) => cell.getChars()));
  const panes = rows.slice(1, -spare);
  const walls = panes[0].flatMap((char, column) => ('╭╮'.includes(char || ' ') ? column : []));
  const fills = walls[0] === 0 && walls.at(-1) === terminal.emulator.cols - 1 && panes.at(-1)[0] === '╰';
  return (
    fills &&
    panes.every((row) => walls.every((column) => /[│╭╮╰╯]/.test(row[column]))) &&
    !/[│╭╮╰╯]/.test(rows.slice(-spare).flat().join(''))
  );
}

const framed = (spare) =>
  eventually(
    () => isFramed(spare),
    () => `whole borders on this screen:\n${terminal.screen}`,
  );

test.each([
  [80, 24],
  [120, 40],
  [250, 70],
])('at %ix%i the night and each page fill the window, with a wide name in them', async (columns, rows) => {
  terminal = new Terminal(ARGS, { columns, rows });
  await terminal.see('Hint: Pick a move');
  await terminal.press(`say "I am ${NAME}"\r`, `“I am ${NAME}”`);
  await terminal.press('distract bob\r', /8:10 pm[\s\S]*(SUCCESS|FAILURE)/);
  await framed(6);
  expect(terminal.screen.includes('─ Map ─')).toBe(columns === 250);

  const pages = {
    '@': new RegExp(`${NAME} · level \\d+ seer[\\s\\S]*● \\+\\d Arcana`),
    '#': /Hearth[\s\S]*@ You[\s\S]*Cellar/,
    '&': /Bob +offline +http/,
    '~': /A2A +bob +SendMessage act +[\d.]+ ms/,
    '?': 'Suspend',
  };
  for (const [key, wanted] of Object.entries(pages)) {
    await terminal.press(key, wanted);
    await framed(1);
  }
});

test('resizing keeps the borders whole and the typed line, and a window that is too small is told so', async () => {
  terminal = new Terminal(ARGS, { columns: 120, rows: 40 });
  await terminal.see('Narrative');
  await terminal.press('look at the', '› look at the');
  for (const [columns, rows] of [
    [80, 24],
    [250, 70],
    [101, 25],
    [60, 20],
    [10, 3],
    [90, 30],
  ]) {
    terminal.resize(columns, rows);
    if (columns >= 80) await framed(6);
    else
      await terminal.see(
        columns === 60
          ? /^The Tipsy Gnome needs 80x24, and this window is 60x20[^│╭]*$/
          : /^The Tipsy *\nGnome/,
      );
  }
  await terminal.press(' ladle\r', '› look at the ladle');
});

test("a roster entry opens that agent's card, and the wire is sealed until the night is over", async () => {
  terminal = new Terminal(ARGS);
  await terminal.see('Narrative');
  await terminal.press('wait\r', '8:10 pm');
  await terminal.press('&', '[Roster]');
  await terminal.press(
    KEYS.down + KEYS.enter,
    /Homie · agent card[\s\S]*127\.0\.0\.1:\d+\/\.well-known[\s\S]*A2A 1\.0 and 0\.3/,
  );
  await terminal.press('~', /◇ MCP filesystem +read_text_file/);
  await terminal.press(KEYS.enter, /Got +\{"response":"‹sealed/);
  await terminal.press('~', 'Narrative');
  await terminal.press('go to the door\r', 'See how it ended');
  await terminal.press('~', 'nothing is sealed');
  await terminal.press(KEYS.enter, /Got +\{"response":\{/);
});

test('the die tumbles, unless motion is reduced', async () => {
  for (const motion of ['full', 'reduced']) {
    const env = environment();
    writeFileSync(join(env.TIPSY_GNOME_HOME, 'config.json'), JSON.stringify({ motion }));
    terminal = new Terminal(ARGS, { env });
    await terminal.see('Narrative');
    await terminal.press('distract bob\r', /SUCCESS|FAILURE/);
    expect(terminal.output.includes('needs 16')).toBe(motion === 'full');
    terminal.pty.kill('SIGKILL');
  }
});

function luminanceOf(index) {
  const levels = [0, 95, 135, 175, 215, 255].map((level) =>
    level === 0 ? 0 : ((level / 255 + 0.055) / 1.055) ** 2.4,
  );
  const cube = index - 16;
  return (
    0.2126 * levels[Math.floor(cube / 36)] +
    0.7152 * levels[Math.floor(cube / 6) % 6] +
    0.0722 * levels[cube % 6]
  );
}

test('every colour in a night can be read on white and on black, and no background is painted', async () => {
  terminal = new Terminal(ARGS, { columns: 120, rows: 40 });
  await terminal.see('Narrative');
  await terminal.press('see the future\r', /8:10 pm[\s\S]*◇ \d/);
  const cells = rowsOf().flat();
  const luminances = [
    ...new Set(cells.filter((cell) => !cell.isFgDefault()).map((cell) => cell.getFgColor())),
  ].map(luminanceOf);
  expect(luminances.length).toBeGreaterThanOrEqual(5);
  expect(
    luminances.filter((luminance) => !(1.05 / (luminance + 0.05) >= 3 && (luminance + 0.05) / 0.05 >= 3)),
  ).toEqual([]);
  expect(cells.every((cell) => cell.isBgDefault())).toBe(true);
});
