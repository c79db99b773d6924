import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { type Browser, chromium } from 'playwright-core';
import { chromiumPath } from '../../src/testing/chromium.ts';
import { scratchFolder } from '../../src/testing/nights.ts';
import { Host } from '../../src/testing/table.ts';
import { type Figure, percentile } from './figures.ts';
import { megabytesOf } from './footprint.ts';
import { ROUND_SECONDS, SEATS, Stopwatch, seatTalkers, USUAL_RUN_MS } from './talkers.ts';

const BROWSERS = 8;
const MEGABYTES_A_BROWSER = 15;
const PATIENCE = { timeout: 120_000 };
const FLAGS = [
  '--headless',
  '--no-sandbox',
  '--no-first-run',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--remote-debugging-port=0',
  '--window-size=1280,720',
];

interface Chromium {
  process: ChildProcess;
  endpoint: string;
}

/**
 * Real guests' browsers are on their own machines, so this one gets only the time that the host does not want.
 * Playwright would start it in a session of its own, to which Linux gives an equal share whatever its priority.
 */
async function startIdleChromium(): Promise<Chromium> {
  const flags = [...FLAGS, `--user-data-dir=${scratchFolder()}`, 'about:blank'];
  const process = spawn('chrt', ['--idle', '0', chromiumPath(), ...flags]);
  for await (const line of createInterface(process.stderr)) {
    const endpoint = /ws:\/\/\S+/.exec(line)?.[0];
    if (endpoint) return { process, endpoint };
  }
  throw new Error('Chromium did not start.');
}

/** Playwright is sent a copy of every page's traffic while it is attached, and this process holds the stopwatch. */
async function attached({ endpoint }: Chromium, use: (browser: Browser) => Promise<void>): Promise<void> {
  const browser = await chromium.connectOverCDP(endpoint, PATIENCE);
  await use(browser);
  await browser.close();
}

/** A page that had lost its seat, or was out of sight and so not drawn, would have cost nothing. */
async function expectShown(browser: Browser, text: string, count: number): Promise<void> {
  const pages = browser.contexts().flatMap((context) => context.pages());
  const seats = pages.filter((page) => page.url().includes('/join'));
  if (seats.length !== count) throw new Error(`${seats.length} of ${count} pages are open.`);
  for (const page of seats) {
    if ((await page.evaluate('document.visibilityState')) !== 'visible')
      throw new Error('A page is out of sight.');
    await page.getByText(text).first().waitFor(PATIENCE);
  }
}

/** Each has a window, since a tab behind another is not drawn. */
async function openSeats(browser: Browser, host: Host, count: number): Promise<void> {
  const session = await browser.newBrowserCDPSession();
  for (let seat = 1; seat <= count; seat++) {
    const url = `${host.url}/join?token=${host.invite(`Browser${seat}`)}`;
    const opened = browser.contexts()[0]?.waitForEvent('page', PATIENCE);
    await session.send('Target.createTarget', { url, newWindow: true });
    await (await opened)?.getByText('Narrative').waitFor(PATIENCE);
  }
}

/** The same rounds of the same night, with some pages seated beside the talkers. */
async function talkBeside(pageCount: number): Promise<{ p99: number; megabytes: number }> {
  const browser = await startIdleChromium();
  // The clock is held until all are seated, and then the host is started again with its usual rounds.
  const seating = await new Host(['--round-seconds', '3600']).start();
  const stopwatch = new Stopwatch();
  const talkers = await seatTalkers(seating, SEATS - BROWSERS, stopwatch);
  await attached(browser, (each) => openSeats(each, seating, pageCount));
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
  await talkers[0]?.say('Last orders');
  await attached(browser, (each) => expectShown(each, 'Last orders', pageCount));
  for (const talker of talkers) talker.leave();
  browser.process.kill();
  await Promise.all([host.stop(), once(browser.process, 'exit')]);
  return measured;
}

export async function browserFigures(): Promise<Figure[]> {
  const [without, beside] = [await talkBeside(0), await talkBeside(BROWSERS)];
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
