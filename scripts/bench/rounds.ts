import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import writeFileAtomic from 'write-file-atomic';
import { foresee } from '../../src/match/forecast/play-offline.ts';
import { commandsOf, nightOf, scratchFolder, seeds } from '../../src/testing/nights.ts';
import { BIN, Binary, environment } from '../../src/testing/processes.ts';
import { type Figure, percentile, timed } from './figures.ts';

const NIGHTS = 9;
const GAZES = 24;
const SIMULATED = 1000;
const PARTS = ['guard', 'rogue', 'charlatan'];

function argsFor(part: string, seed: number): string[] {
  return ['--as', part, '--name', 'Ash', '--seed', `${seed}`];
}

/** A moment for the opening to be read. */
const READING_MS = 1000;

async function lineWith(game: Binary, start: string): Promise<void> {
  while (!(await game.line()).startsWith(start));
}

/** Five calls at once over loopback and one durable write, with nothing of the game in them. */
async function bareRounds(): Promise<number[]> {
  const server = createServer((request, response) => request.resume().on('end', () => response.end('{}')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const [file, body] = [join(scratchFolder(), 'file'), 'x'.repeat(15_000)];
  const call = async (): Promise<string> => (await fetch(url, { method: 'POST', body })).text();
  const spans = [];
  for (const _ of seeds(200))
    spans.push(
      await timed(() => Promise.all(seeds(5).map(call)).then(() => writeFileAtomic(file, body.repeat(4)))),
    );
  server.close().closeAllConnections();
  return spans;
}

async function roundFigure(): Promise<Figure> {
  const spans: number[] = [];
  for (const seed of seeds(NIGHTS)) {
    const part = PARTS[seed % PARTS.length] ?? '';
    const commands = await commandsOf(nightOf(seed, part));
    const game = new Binary(['--json', ...argsFor(part, seed)]);
    await game.record();
    await sleep(READING_MS);
    let round = 1;
    for (const command of commands) {
      const started = performance.now();
      const turn = await game.record(command);
      if (turn.round === round + 1 && !turn.prophecy) spans.push(performance.now() - started);
      round = turn.round;
    }
    await game.end();
  }
  return {
    name: 'Offline round and save, p95',
    value: percentile(spans, 0.95),
    baseline: percentile(await bareRounds(), 0.95),
    of: 'bare calls and write',
    most: 10,
  };
}

/** Each is the first in its process, early in the night, when there is most to foresee.  */
async function prophecyFigure(): Promise<Figure> {
  const [spans, bare]: [number[], number[]] = [[], []];
  for (const seed of seeds(GAZES)) {
    const game = new Binary(['--plain', ...argsFor('seer', seed)]);
    await lineWith(game, 'It is ');
    await sleep(READING_MS);
    game.child.stdin.write('wait\n'.repeat(seed % 8));
    for (const _ of seeds(seed % 8)) await lineWith(game, 'It is ');
    game.child.stdin.write('see the future\n');
    spans.push(await timed(() => lineWith(game, 'Vision: ')));
    await game.end();
    const night = nightOf(seed, 'seer');
    bare.push(await timed(() => foresee(night, 'player')));
  }
  return {
    name: 'Prophecy, p95',
    value: percentile(spans, 0.95),
    baseline: percentile(bare, 0.95),
    of: 'forecast alone',
    most: 4,
  };
}

async function simulateFigure(): Promise<Figure> {
  const eachNight = async (bot: string): Promise<number> => {
    const args = [
      '--single-threaded',
      BIN,
      'simulate',
      '--nights',
      `${SIMULATED}`,
      '--bot',
      bot,
      '--jobs',
      '1',
    ];
    return (await timed(() => execFileSync(process.execPath, args, { env: environment() }))) / SIMULATED;
  };
  return {
    name: '`simulate`, a night',
    value: await eachNight('informed'),
    baseline: await eachNight('idle'),
    of: 'idle bot',
    most: 2,
  };
}

export async function roundFigures(): Promise<Figure[]> {
  return [await roundFigure(), await prophecyFigure(), await simulateFigure()];
}
