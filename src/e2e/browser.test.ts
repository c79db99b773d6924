import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { TRIAL_BOTS } from '../match/trials/bots/index.ts';
import { TRIALS } from '../match/trials/listing.ts';
import { resultOf } from '../match/trials/result.ts';
import { Run } from '../match/trials/run.ts';
import { TRIAL_IDS } from '../stories/trials/rules.ts';
import { launchChromium } from '../testing/chromium.ts';
import { Game } from '../testing/processes.ts';
import { Host } from '../testing/table.ts';
import { Terminal } from '../testing/terminal.ts';
import { ledgerIn } from '../testing/trials.ts';

const [host, browser] = await Promise.all([new Host().start(), launchChromium()]);
afterAll(() => Promise.all([host.stop(), browser.close()]));

test.each(TRIAL_IDS)('%s is played by roles and labels alone, for the same score', async (trial) => {
  const expected = resultOf(await Run.begin(trial, 3).playOut(TRIAL_BOTS.careful(3)));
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
  await page.getByLabel('Or type a command').fill('<b>dance</b> & "sing"');
  await page.keyboard.press('Enter');
  await page.getByText('It has cost you nothing.').waitFor();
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

test.each([100, 250, 500])(
  'a double click, %i ms apart, takes one step, and the run can be found again',
  async (gap) => {
    const page = await browser.newPage({ javaScriptEnabled: false, viewport: { width: 360, height: 1600 } });
    await page.goto(`${host.url}/trials`);
    await page.getByRole('button', { name: 'Start The Refund' }).press('Enter');
    const wait = page.getByRole('button', { name: 'Wait' });
    // The second click comes before the new page does.
    await wait.dblclick();
    await page.getByText('Step 2 of 16.').waitFor();
    // Or the new page comes at once, and it lands on a button there. The page's clock is set, since a busy machine clicks late.
    await page.evaluate((age) => {
      for (const animation of document.getAnimations())
        Object.assign(animation, { currentTime: age }).pause();
    }, gap);
    const box = await wait.boundingBox();
    await page.mouse.click(box.x + 5, box.y + 5);
    await sleep(300);
    await page.goto(`${host.url}/trials`);
    await page.getByRole('link', { name: 'The Refund, step 2' }).click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  },
);

test('an invitation leads to an ending by keyboard, beside a terminal, across a reload and a restart', async () => {
  const table = await new Host(['--seed', '7']).start();
  onTestFinished(() => table.stop());
  const [ada, ben] = ['Ada', 'Ben'].map((name) => `${table.url}/join?token=${table.invite(name)}`);
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  const strays = [];
  page.on('pageerror', (error) => strays.push(error.stack));
  page.on(
    'request',
    (request) => request.url().startsWith(table.url) || strays.push(request.url().slice(0, 80)),
  );
  const screen = async () => (await page.locator('body').innerText()).replaceAll('\u00a0', ' ');
  const see = (text) => expect.poll(async () => strays[0] ?? screen(), { timeout: 30_000 }).toMatch(text);
  const enter = (line) => page.keyboard.type(line).then(() => page.keyboard.press('Enter'));

  await page.goto(ada);
  await see(/Waiting for/);
  const terminal = new Terminal(['join', ben], { env: table.env });
  onTestFinished(() => terminal.pty.kill());
  await terminal.see('Waiting for');
  await enter('say good evening, Ben');
  await terminal.see('good evening, Ben');
  await see(/good evening, Ben/);
  await page.reload();
  await see(/good evening, Ben/);
  await see(/Waiting for/);
  await table.stop('SIGKILL');
  await see(/line is down/);
  await table.start();
  await see(/Waiting for/);
  await terminal.see('Waiting for');
  await terminal.press('say and to you\r', 'and to you');
  await see(/and to you/);

  await terminal.press('leave\r', '"yes"');
  await terminal.press('yes\r', 'Waiting for Ada');
  await enter('leave');
  await see(/"yes"/);
  await enter('yes');
  await see(/See how it ended/);
  await page.keyboard.press('Enter');
  await see(/I am ready/);
  await page.reload();
  await see(/See how it ended/);

  await new Game(['invite', 'Ada', '--revoke'], table.env).end();
  await see(/has been withdrawn/);
  await page.reload();
  await see(/has been withdrawn/);
});
