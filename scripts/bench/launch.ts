import { Terminal, type TerminalOptions } from '../../src/testing/terminal.ts';
import { type Figure, median, timed } from './figures.ts';
import { buildOneBox, quit, shown } from './rigs.ts';

const RUNS = 15;

async function launch(args: string[], options: TerminalOptions, wanted: string): Promise<number> {
  const started = performance.now();
  const terminal = new Terminal(args, options);
  await shown(terminal, (screen) => screen.includes(wanted));
  const elapsed = performance.now() - started;
  await quit(terminal);
  return elapsed;
}

export async function launchFigures(): Promise<Figure[]> {
  const command = await buildOneBox();
  const runs = { title: [] as number[], box: [] as number[], move: [] as number[], node: [] as number[] };
  for (let run = 0; run < RUNS; run++) {
    runs.title.push(await launch([], {}, 'Freeform'));
    runs.box.push(await launch([], { command }, 'Keys: 0'));
    // The night is not drawn until its agents have been discovered and the MCP child has answered.
    runs.move.push(await launch(['gem-heist', '--as', 'rogue', '--name', 'Ash'], {}, 'enter do'));
    runs.node.push(await timed(() => new Terminal(['-e', '0'], { command: [process.execPath] }).exited));
  }
  const [title, box, move, node] = Object.values(runs).map(median) as [number, number, number, number];
  return [
    { name: 'Launch to first frame', value: title, baseline: box, of: 'one box', most: 1.5 },
    { name: 'Launch to first move', value: move, baseline: node, of: '`node -e 0`', most: 25 },
  ];
}
