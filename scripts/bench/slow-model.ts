import { setTimeout as sleep } from 'node:timers/promises';
import { modelEnvironment } from '../../src/testing/model-nights.ts';
import { obliging, serveModel, type Wire } from '../../src/testing/model-server.ts';
import { Terminal } from '../../src/testing/terminal.ts';
import { type Figure, median, percentile } from './figures.ts';
import { clockOn, quit, shown } from './rigs.ts';

const CALL_MS = 1000;
/** Each takes a round. Some draw an answer, and some leave the spotlight to the agents' own moves. */
const MOVES = ['wait', 'watch the room', 'order a drink', 'wait', 'search the bar', 'order a drink', 'wait'];

/** The last line in the narrative pane. */
function latestLine(screen: string): string {
  return (
    screen
      .split('\n')
      .flatMap((row) => /^│ (.*?\S) *││/.exec(row)?.[1] ?? [])
      .at(-1) ?? ''
  );
}

async function figuresFor(wire: Wire): Promise<Figure[]> {
  const usual = obliging();
  const server = await serveModel((call, response) => sleep(CALL_MS).then(() => usual(call, response)));
  const env = modelEnvironment(wire, server.url, {}, { hints: 'off' });
  const terminal = new Terminal(['gem-heist', '--as', 'guard', '--name', 'Ash', '--seed', '7'], {
    columns: 120,
    rows: 40,
    env,
  });
  await terminal.see('from the model');
  const [own, whole]: [number[], number[]] = [[], []];
  for (const move of [...MOVES, ...MOVES, ...MOVES]) {
    await terminal.press(move, `› ${move}`);
    await sleep(100);
    const [before, started] = [terminal.screen, performance.now()];
    const since = (): number => performance.now() - started;
    const isNew = (line: string): boolean => line !== latestLine(before) && !line.startsWith('›');
    const told = shown(terminal, (screen) => isNew(latestLine(screen))).then(since);
    const isRefused = (screen: string): boolean =>
      isNew(latestLine(screen)) && latestLine(screen).startsWith('Try:');
    const over = shown(terminal, (screen) => clockOn(screen) !== clockOn(before) || isRefused(screen)).then(
      since,
    );
    terminal.pty.write('\r');
    const spans = await Promise.all([told, over]);
    // With Bob out of the room there is no drink to be had, and no round to time.
    if (isRefused(terminal.screen)) continue;
    own.push(spans[0]);
    whole.push(spans[1]);
  }
  await quit(terminal);
  server.close();
  const call = { baseline: CALL_MS, of: 'one call' };
  return [
    { name: `Own result, slowest, ${wire}`, value: percentile(own, 1), ...call, most: 0.2 },
    { name: `Median round, ${wire}`, value: median(whole), ...call, most: 1.3 },
  ];
}

export async function slowModelFigures(): Promise<Figure[]> {
  return [...(await figuresFor('gemini')), ...(await figuresFor('openai'))];
}
