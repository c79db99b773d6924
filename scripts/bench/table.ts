import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { namesOf, type Talker } from '../../src/testing/crowd.ts';
import { scratchFolder } from '../../src/testing/nights.ts';
import { Host } from '../../src/testing/table.ts';
import { type Figure, percentile } from './figures.ts';
import { megabytesOf } from './footprint.ts';
import { ROUND_SECONDS, SEATS, Stopwatch, seatTalkers, USUAL_RUN_MS } from './talkers.ts';

async function bareDelays(): Promise<number[]> {
  const script = join(import.meta.dirname, 'bare-broadcast.ts');
  const server = spawn(process.execPath, ['--import', 'tsx', script, join(scratchFolder(), 'messages')]);
  const [port] = await once(server.stdout, 'data');
  const stopwatch = new Stopwatch();
  const talkers = namesOf(SEATS).map(async (name): Promise<Talker> => {
    const socket = new WebSocket(`ws://127.0.0.1:${Number(port)}`);
    socket.on('message', (data) => stopwatch.onHeard(name, String(data), '')).on('error', () => {});
    await once(socket, 'open');
    return { name, say: async (words) => socket.send(words) === undefined, leave: () => socket.terminate() };
  });
  await stopwatch.talk(await Promise.all(talkers), USUAL_RUN_MS);
  server.kill();
  return stopwatch.delays;
}

export async function tableFigures(): Promise<Figure[]> {
  const bare = await bareDelays();
  const host = await new Host(['--round-seconds', String(ROUND_SECONDS)]).start();
  const stopwatch = new Stopwatch();
  const talkers = await seatTalkers(host, SEATS, stopwatch);

  const memory: number[] = [];
  let usual: number[] = [];
  for (let run = 0; run < 10; run++) {
    await stopwatch.talk(talkers, USUAL_RUN_MS);
    memory.push(megabytesOf(host.game?.child.pid ?? 0));
    if (run === 0) usual = [...stopwatch.delays];
  }
  for (const talker of talkers) talker.leave();
  await host.stop();

  const speech = (name: string, delays: number[]): Figure => ({
    name,
    value: percentile(delays, 0.99),
    baseline: percentile(bare, 0.99),
    of: 'bare `ws`',
    most: 15,
  });
  const [first = 0, last = 0] = [memory[0], memory.at(-1)];
  return [
    speech(`Speech to the room, ${SEATS} seats talking, p99`, usual),
    speech('The same, for ten times as long', stopwatch.delays),
    {
      name: "The host's memory, at the end of that",
      value: last,
      baseline: first,
      of: 'after the first run',
      most: 1.15,
      unit: 'MB',
    },
  ];
}
