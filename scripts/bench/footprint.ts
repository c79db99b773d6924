import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { openNight } from '../../src/stories/night.ts';
import { commandsOf } from '../../src/testing/nights.ts';
import { childrenOf } from '../../src/testing/processes.ts';
import { Terminal } from '../../src/testing/terminal.ts';
import type { Figure } from './figures.ts';
import { buildOneBox, clockOn, guardsNight, homeWith, quit, shown } from './rigs.ts';

// These read /proc, so they need Linux.

const WINDOW = { columns: 120, rows: 40 };
const IDLE_SECONDS = 10;
const TICKS_A_SECOND = 100;

function sumOver(parent: number, file: string, read: (text: string) => number): number {
  return [parent, ...childrenOf(parent)].reduce(
    (total, pid) => total + read(readFileSync(`/proc/${pid}/${file}`, 'utf8')),
    0,
  );
}

/** Resident megabytes of a process and its children, with pages that two processes share counted twice. */
export function megabytesOf(pid: number): number {
  return sumOver(pid, 'status', (text) => Number(/VmRSS:\s+(\d+)/.exec(text)?.[1])) / 1024;
}

async function idleShare(terminal: Terminal): Promise<number> {
  const ticks = (): number =>
    sumOver(
      terminal.pty.pid,
      'stat',
      (text) =>
        text
          .split(') ')[1]
          ?.split(' ')
          .slice(11, 13)
          .reduce((sum, field) => sum + Number(field), 0) ?? 0,
    );
  await sleep(2000);
  const before = ticks();
  await sleep(IDLE_SECONDS * 1000);
  // The clock's grain is one tick.
  return (100 * Math.max(1, ticks() - before)) / TICKS_A_SECOND / IDLE_SECONDS;
}

/** Plays a whole night on the screen, and gives the memory in use at its end. */
async function memoryAfter(rounds: number): Promise<number> {
  const commands = await commandsOf(openNight(guardsNight(rounds)));
  const terminal = new Terminal(['--continue'], { ...WINDOW, env: await homeWith(guardsNight(rounds)) });
  await terminal.see('Narrative');
  for (const command of commands) {
    terminal.pty.write(`${command}\r`);
    await shown(terminal, (screen) => clockOn(screen) !== undefined);
    await sleep(100);
  }
  await terminal.see('See how it ended');
  const used = megabytesOf(terminal.pty.pid);
  await quit(terminal);
  return used;
}

export async function footprintFigures(): Promise<Figure[]> {
  const box = new Terminal([], { ...WINDOW, command: await buildOneBox() });
  const game = new Terminal(['gem-heist', '--as', 'bob'], WINDOW);
  await game.see('Narrative');
  const [idle, boxIdle] = await Promise.all([idleShare(game), idleShare(box)]);
  const boxMemory = megabytesOf(box.pty.pid);
  await Promise.all([quit(game), quit(box)]);
  const [usual, long] = [await memoryAfter(24), await memoryAfter(240)];
  return [
    {
      name: 'Memory, all processes',
      value: usual,
      baseline: boxMemory,
      of: 'one box',
      most: 3.5,
      unit: 'MB',
    },
    { name: 'Memory after 240 rounds', value: long, baseline: usual, of: '24 rounds', most: 1.2, unit: 'MB' },
    { name: 'Idle at the menu', value: idle, baseline: boxIdle, of: 'one box', most: 3, unit: '% of a core' },
  ];
}
