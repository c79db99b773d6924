import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import { WebSocket } from 'ws';
import { chance } from '../../src/engine/chance.ts';
import { chromiumPath, launchChromium } from '../../src/testing/chromium.ts';
import { agent, joiner, namesOf, type OnHeard, type Talker } from '../../src/testing/crowd.ts';
import { scratchFolder, written } from '../../src/testing/nights.ts';
import { Host } from '../../src/testing/table.ts';
import { type Figure, percentile } from './figures.ts';
import { megabytesOf } from './footprint.ts';

const SEATS = 32;
const BROWSERS = 8;

const MEGABYTES_A_BROWSER = 15;
/** On average. Each seat speaks once a second, which is more than any person could type. */
const PAUSE_MS = 1000;
const USUAL_RUN_MS = 15_000;
/** Short enough that the long run sees a night out. */
const ROUND_SECONDS = 5;

/** Times each line from its speaker's sending to each listener's hearing. */
class Stopwatch {
  readonly delays: number[] = [];
  private readonly sentAt = new Map<string, number>();

  readonly onHeard: OnHeard = (_, words) => {
    const sentAt = this.sentAt.get(words);
    if (sentAt !== undefined) this.delays.push(performance.now() - sentAt);
  };

  async talk(talkers: Talker[], forMs: number): Promise<void> {
    const until = performance.now() + forMs;
    await Promise.all(
      talkers.map(async ({ name, say }) => {
        while (performance.now() < until) {
          await sleep(2 * PAUSE_MS * chance(1, name, this.sentAt.size));
          const words = `Another round of the usual, and that makes ${this.sentAt.size} tonight.`;
          this.sentAt.set(words, performance.now());
          await say(words);
        }
      }),
    );
  }
}

/** Half by `join`'s line, and half by MCPL. */
async function seatTalkers(host: Host, count: number, { onHeard }: Stopwatch): Promise<Talker[]> {
  const talkers: Talker[] = [];
  for (const [index, name] of namesOf(count).entries())
    talkers.push(await (index % 2 ? agent : joiner)(host, name, onHeard));
  return talkers;
}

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

/** Real guests' browsers are on their own machines, so this one gets only the time that the host does not want. */
function humbleChromium(): string {
  const script = written(
    scratchFolder(),
    'chromium',
    `#!/bin/sh\nexec chrt --idle 0 "${chromiumPath()}" "$@"\n`,
  );
  chmodSync(script, 0o755);
  return script;
}

/** The same rounds of the same night, with some pages seated beside the talkers. */
async function talkBeside(browser: Browser, pageCount: number): Promise<{ p99: number; megabytes: number }> {
  // The clock is held until all are seated, and then the host is started again with its usual rounds.
  const seating = await new Host(['--round-seconds', '3600']).start();
  const stopwatch = new Stopwatch();
  const talkers = await seatTalkers(seating, SEATS - BROWSERS, stopwatch);
  const pages: Page[] = [];
  for (let count = 1; count <= pageCount; count++) {
    const page = await browser.newPage();
    await page.goto(`${seating.url}/join?token=${seating.invite(`Browser${count}`)}`);
    await page.getByText('Narrative').waitFor();
    pages.push(page);
  }
  await seating.stop();
  const host = await Object.assign(new Host(['--round-seconds', String(ROUND_SECONDS)], seating.env), {
    url: seating.url,
  }).start();

  await stopwatch.talk(talkers, USUAL_RUN_MS);
  stopwatch.delays.length = 0;
  await stopwatch.talk(talkers, 4 * USUAL_RUN_MS);
  const measured = {
    p99: percentile(stopwatch.delays, 0.99),
    megabytes: megabytesOf(host.game?.child.pid ?? 0),
  };
  // A page that had lost its seat would have cost the host nothing.
  await talkers[0]?.say('Last orders');
  for (const page of pages) await page.getByText('Last orders').first().waitFor({ timeout: 120_000 });
  for (const talker of talkers) talker.leave();
  await host.stop();
  return measured;
}

export async function browserFigures(): Promise<Figure[]> {
  const browser = await launchChromium(humbleChromium());
  const [without, beside] = [await talkBeside(browser, 0), await talkBeside(browser, BROWSERS)];
  await browser.close();
  return [
    {
      name: `Speech beside ${BROWSERS} browser seats, p99`,
      value: beside.p99,
      baseline: without.p99,
      of: 'without them',
      most: 2,
    },
    {
      name: "The host's memory for each browser seat",
      value: (beside.megabytes - without.megabytes) / BROWSERS,
      baseline: MEGABYTES_A_BROWSER,
      of: 'allowed',
      most: 1,
      unit: 'MB',
    },
  ];
}
