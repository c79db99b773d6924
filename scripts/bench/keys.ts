import { setTimeout as sleep } from 'node:timers/promises';
import { KEYS, Terminal } from '../../src/testing/terminal.ts';
import { type Figure, median } from './figures.ts';
import { megabytesOf } from './footprint.ts';
import { buildOneBox, guardsNight, homeWith, quit } from './rigs.ts';

const PRESSES = 80;
/** Longer than Ink's throttle, as a person's presses are. */
const ARROW_PAUSE_MS = 40;
/** Long enough for the line to be read afresh after every key. */
const TYPING_PAUSE_MS = 120;
const PROSE = ' spill my ale over the barkeep, and then go for the lock on the glass case';
const MOST_READER_MB = 25;
const SIZES = [
  [80, 24],
  [120, 40],
  [250, 70],
] as const;
/** Ink brackets each frame in a synchronised update. */
const FRAME_END = '\x1b[?2026l';
const CLEARS = ['\x1b[2J', '\x1b[J', '\x1bc'];

async function repaint(
  terminal: Terminal,
  key: string,
  pauseMs: number,
): Promise<{ ms: number; output: string }> {
  await sleep(pauseMs);
  const [from, started] = [terminal.output.length, performance.now()];
  await new Promise<void>((resolve) => {
    const listener = terminal.pty.onData((data) => {
      if (!data.includes(FRAME_END)) return;
      listener.dispose();
      resolve();
    });
    terminal.pty.write(key);
  });
  return { ms: performance.now() - started, output: terminal.output.slice(from) };
}

/** The game and the box are given each key in turn. */
async function keyFigure(
  name: string,
  [game, box]: [Terminal, Terminal],
  keys: string[],
  pauseMs: number,
): Promise<Figure> {
  const presses = [];
  for (const key of keys)
    presses.push({ game: await repaint(game, key, pauseMs), box: await repaint(box, key, pauseMs) });
  const bytes = Math.max(...presses.map((each) => Buffer.byteLength(each.game.output)));
  const clears = presses.filter((each) => CLEARS.some((clear) => each.game.output.includes(clear))).length;
  return {
    name,
    value: median(presses.map((each) => each.game.ms)),
    baseline: median(presses.map((each) => each.box.ms)),
    of: 'one box',
    most: 1.5,
    besides: { text: `${bytes} bytes, ${clears} clears`, holds: bytes <= 600 && clears === 0 },
  };
}

export async function keyFigures(): Promise<Figure[]> {
  const [command, env] = [await buildOneBox(), await homeWith(guardsNight(24), 5000)];
  const figures: Figure[] = [];
  for (const [columns, rows] of SIZES) {
    const [game, box] = [
      new Terminal(['--continue'], { columns, rows, env }),
      new Terminal([], { columns, rows, command }),
    ];
    await Promise.all([game.see('Narrative'), box.see('Keys: 0'), sleep(2000)]);
    figures.push(
      await keyFigure(
        `Key to repaint, ${columns}x${rows}`,
        [game, box],
        Array(PRESSES).fill(KEYS.down),
        ARROW_PAUSE_MS,
      ),
    );
    if (columns === 120) {
      const before = megabytesOf(game.pty.pid);
      game.pty.write('I');
      await game.see('› I');
      figures.push(
        await keyFigure(
          `Key with the live reading, ${columns}x${rows}`,
          [game, box],
          [...PROSE],
          TYPING_PAUSE_MS,
        ),
      );
      const added = megabytesOf(game.pty.pid) - before;
      figures.push({
        name: 'Memory once the reader is in use',
        value: before + added,
        baseline: before,
        of: 'before',
        most: 1.15,
        unit: 'MB',
        besides: { text: `${added.toFixed(0)} MB more`, holds: added <= MOST_READER_MB },
      });
    }
    await Promise.all([quit(game), quit(box)]);
  }
  return figures;
}
