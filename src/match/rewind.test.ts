import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseMinds } from '../cli/wiring/minds.ts';
import { openSession, resumeSession } from '../cli/wiring/open-session.ts';
import { contextFor, SHIPPED, shippedSetup } from '../testing/context.ts';
import { howMany, scratchFolder } from '../testing/nights.ts';
import { environment, Game, recordsIn, toldIn } from '../testing/processes.ts';

async function opened(booking) {
  const context = contextFor({ TIPSY_GNOME_HOME: scratchFolder() });
  const wiring = { context, minds: await chooseMinds(SHIPPED.settings, true), oracle: 'direct' };
  const table = { seat: await openSession(shippedSetup(booking), wiring) };
  await table.seat.open();
  table.restart = async () => {
    await table.seat.close();
    table.seat = await resumeSession(table.seat.about.save, wiring);
    await table.seat.open();
  };
  return table;
}

const standing = ({ seat }) =>
  JSON.parse(JSON.stringify([seat.frame().view, readFileSync(seat.about.futureFile, 'utf8')]));

test('any moves, undone and made again, give the same night, across a restart', async () => {
  const story = fc.constantFrom(['gem-heist', 'seer'], ['gem-heist', 'rogue'], ['ferry', 'debtor']);
  const picks = fc.array(fc.nat(1000), { minLength: 4, maxLength: 7 });
  await fc.assert(
    fc.asyncProperty(
      story,
      fc.nat(1000),
      picks,
      fc.integer({ min: 1, max: 3 }),
      async ([scenario, part], seed, chosen, undos) => {
        const table = await opened({ scenario, part, seed });
        const made = [];
        for (const pick of chosen) {
          const timed = table.seat
            .frame()
            .moves.filter(({ free, intent }) => !free && !['door', 'garden'].includes(intent.target));
          const verbs = [...new Set(timed.map(({ intent }) => intent.verb))];
          const fitting = timed.filter(({ intent }) => intent.verb === verbs[pick % verbs.length]);
          const { command } = fitting[pick % fitting.length];
          const before = standing(table);
          made.push({ command, before, lines: (await table.seat.send(command)).lines });
          fc.pre(!table.seat.frame().finale || !(await table.seat.close().then(() => true)));
        }
        const reached = standing(table);
        for (const { before } of made.slice(-undos).reverse()) {
          await table.restart();
          expect((await table.seat.send('undo')).accepted).toBe(true);
          expect(standing(table)).toEqual(before);
        }
        await table.restart();
        for (const { command, lines } of made.slice(-undos))
          expect((await table.seat.send(command)).lines).toEqual(lines);
        expect(standing(table)).toEqual(reached);
        await table.seat.close();
      },
    ),
    { seed: 1, numRuns: howMany(6, 200) },
  );
});

test('undo restores future.txt, costs no round, and runs out after three', async () => {
  const table = await opened({ part: 'seer', seed: 7 });
  const { seat } = table;
  expect(toldIn(await seat.send('undo'))).toBe('There is nothing to take back.');
  const blank = readFileSync(seat.about.futureFile, 'utf8');
  for (const command of ['see the future', 'change the future: Homie goes to the attic', 'wait']) {
    await seat.send(command);
    expect(await seat.send('undo')).toMatchObject({ accepted: true, intent: { verb: 'undo' } });
    expect([seat.frame().view.round, readFileSync(seat.about.futureFile, 'utf8')]).toEqual([1, blank]);
  }
  await seat.send('wait');
  await table.restart();
  expect(await table.seat.send('undo')).toMatchObject({ accepted: false });
  await table.seat.close();
});

test('an ending can be gone back from, to any round, and the next one counts it', async () => {
  const env = environment();
  const waits = (count) => 'wait\n'.repeat(count);
  const first = recordsIn(await new Game(['ferry', '--json', '--seed', '1'], env).end(waits(12)));
  const again = recordsIn(await new Game(['--rewind', '3:30', '--json'], env).end(waits(6)));
  expect([again[0].round, again[0].save === first[0].save]).toEqual([7, false]);
  expect(again.at(-1).ending.chronicle).toEqual(first.at(-1).ending.chronicle);
  expect((await new Game(['replay', again[0].save], env).end()).stdout).toMatch(/clock .*once/i);
  expect(await new Game(['--rewind', '9:00'], env).end()).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('3:05 pm'),
  });
});

test('a trial cannot be rewound', async () => {
  const env = environment();
  const [, , undone] = recordsIn(
    await new Game(['trial:refund', '--json', '--seed', '3'], env).end(`dance\nundo\n${'wait\n'.repeat(16)}`),
  );
  expect(undone.round).toBe(3);
  expect(await new Game(['--rewind', '1'], env).end()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('a trial is played once'),
  });
});
