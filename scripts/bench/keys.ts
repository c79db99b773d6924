import { setTimeout as sleep } from 'node:timers/promises';
import { KEYS, Terminal } from '../../src/testing/terminal.ts';
import { type Figure, median } from './figures.ts';
import { buildOneBox, guardsNight, homeWith, quit } from './rigs.ts';

const PRESSES = 80;
const SIZES = [
  [80, 24],
  [120, 40],
  [250, 70],
] as const;
/** Ink brackets each frame in a synchronised update. */
const FRAME_END = '\x1b[?2026l';
const CLEARS = ['\x1b[2J', '\x1b[J', '\x1bc'];

async function repaint(terminal: Terminal): Promise<{ ms: number; output: string }> {
  // Longer than Ink's throttle, as a person's presses are.
  await sleep(40);
  const [from, started] = [terminal.output.length, performance.now()];
  await new Promise<void>((resolve) => {
    const listener = terminal.pty.onData((data) => {
      if (!data.includes(FRAME_END)) return;
      listener.dispose();
      resolve();
    });
    terminal.pty.write(KEYS.down);
  });
  return { ms: performance.now() - started, output: terminal.output.slice(from) };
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
    const presses = [];
    for (let press = 0; press < PRESSES; press++)
      presses.push({ game: await repaint(game), box: await repaint(box) });
    await Promise.all([quit(game), quit(box)]);

    const [ours, theirs] = [
      median(presses.map((each) => each.game.ms)),
      median(presses.map((each) => each.box.ms)),
    ];
    const bytes = Math.max(...presses.map((each) => Buffer.byteLength(each.game.output)));
    const clears = presses.filter((each) => CLEARS.some((clear) => each.game.output.includes(clear))).length;
    figures.push({
      name: `Key to repaint, ${columns}x${rows}`,
      value: ours,
      baseline: theirs,
      of: 'one box',
      most: 1.5,
      besides: { text: `${bytes} bytes, ${clears} clears`, holds: bytes <= 600 && clears === 0 },
    });
  }
  return figures;
}
