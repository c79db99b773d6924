import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { TRIALS } from '../match/trials/listing.ts';
import { resultOf } from '../match/trials/result.ts';
import { TRIAL_IDS } from '../stories/trials/rules.ts';
import { Host } from '../testing/table.ts';
import { ledgerIn, runWithSlip } from '../testing/trials.ts';

const executablePath =
  process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const [host, browser] = await Promise.all([
  new Host().start(),
  chromium.launch({ executablePath, args: ['--disable-quic'] }),
]);
afterAll(() => Promise.all([host.stop(), browser.close()]));

test.each(TRIAL_IDS)('%s is played by roles and labels alone, for the same score', async (trial) => {
  const expected = resultOf(await runWithSlip(trial, 3));
  const { title } = TRIALS.find(({ id }) => id === trial);
  const page = await browser.newPage({ javaScriptEnabled: false });
  const complaints = [];
  page.on(
    'console',
    (message) => message.text().includes('Content Security Policy') && complaints.push(message.text()),
  );
  await page.goto(`${host.url}/trials`);
  await page.getByLabel(`Seed for ${title}`).fill('3');
  await page.getByRole('button', { name: `Start ${title}` }).press('Enter');
  for (const { observation, action } of expected.trace) {
    await page.getByText(`Step ${observation.step} of 16.`).waitFor();
    const listed = observation.moves.find(({ command }) => command === action);
    if (listed) await page.getByRole('button', { name: listed.label, exact: true }).press('Enter');
    else
      await page
        .getByLabel('Or type a command')
        .fill(action)
        .then(() => page.keyboard.press('Enter'));
  }
  await page.getByRole('heading', { name: `Score: ${expected.score} out of 100: passed` }).waitFor();
  await page.reload();
  expect(await page.getByRole('rowheader').allTextContents()).toEqual(
    expected.marks.map((mark) => mark.title),
  );
  expect(await page.locator('li strong').allTextContents()).toEqual(
    expected.trace.map(({ action }) => action),
  );
  expect([await page.locator('b').count(), complaints]).toEqual([0, []]);
  expect(ledgerIn(host.env).filter(({ runId }) => page.url().endsWith(runId))).toHaveLength(1);
});
