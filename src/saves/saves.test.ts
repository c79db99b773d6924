import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { billingFor } from '../cli/library.ts';
import { chooseMinds } from '../cli/minds.ts';
import { openSession, resumeSession } from '../cli/open-session.ts';
import { Settings } from '../cli/settings.ts';
import { openNight } from '../stories/story.ts';
import { howMany, scratchFolder, seeds, sessionOf } from '../testing/nights.ts';
import { filesIn } from '../testing/processes.ts';
import { checksum } from './checksum.ts';
import { readSave } from './read-save.ts';
import { Shelf } from './shelf.ts';

async function wiringIn(home = scratchFolder()) {
  return { shelf: new Shelf(home), minds: await chooseMinds(new Settings(), true), oracle: 'direct' };
}

async function savedNight(...commands) {
  const wiring = await wiringIn();
  const seat = await openSession(billingFor({ part: 'seer', seed: 7 }), wiring);
  await seat.open();
  for (const command of commands) await seat.send(command);
  const id = seat.about.save;
  const resume = async () => {
    await seat.close();
    return resumeSession(id, wiring);
  };
  return { seat, id, resume, shelf: wiring.shelf, folder: wiring.shelf.folderOf(id) };
}

const rewrite = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')));

const NIGHTS = [
  ['gem-heist', 'seer'],
  ['wizard-and-gem', 'rogue'],
  ['gem-heist', 'rogue'],
  ['gem-heist', 'guard'],
  ['gem-heist', 'charlatan'],
  ['gem-heist', 'bob'],
];

test.each(seeds(howMany(2, 60)))(
  'night %i, quit and continued after every line, is told exactly as an unbroken one',
  async (seed) => {
    const [scenario, part] = NIGHTS[(seed - 1) % NIGHTS.length];
    const billing = billingFor({ scenario, part, seed });
    const unbroken = sessionOf(openNight(billing));
    const wiring = await wiringIn();
    let seat = await openSession(billing, wiring);
    for (let count = 0; !unbroken.frame().finale; count++) {
      const line =
        { 1: 'ask bob about the gem', 2: 'again', 5: 'change the future: Homie goes to the attic' }[count] ??
        unbroken.advise();
      expect(JSON.stringify((await seat.send(line)).lines)).toBe(
        JSON.stringify((await unbroken.send(line)).lines),
      );
      await seat.close();
      if (!seat.frame().finale) seat = await resumeSession(seat.about.save, wiring);
    }
    expect(seat.transcript).toEqual(unbroken.transcript);
    expect(seat.frame().finale).toEqual(unbroken.frame().finale);
  },
);

test('a save in the first format opens whole, and plays on to an ending', async () => {
  const wiring = await wiringIn();
  cpSync(join(import.meta.dirname, 'fixtures', 'format-1'), wiring.shelf.folderOf('old'), {
    recursive: true,
  });
  const seat = await resumeSession('old', wiring);
  const { round, self, fates } = seat.frame().view;
  expect([round, self.visions.length, fates.length, seat.transcript[0].text]).toEqual([
    4,
    1,
    1,
    expect.stringMatching(/^Eight o'clock/),
  ]);
  const notices = [];
  while (!seat.frame().finale) notices.push(...(await seat.send('wait')).notices);
  await seat.close();
  expect(notices).toEqual([]);
});

test.each(['mystery', 'verse'])(
  'a %s saved in the first format opens whole, and can still be won',
  async (story) => {
    const wiring = await wiringIn();
    cpSync(join(import.meta.dirname, 'fixtures', `format-1-${story}`), wiring.shelf.folderOf('old'), {
      recursive: true,
    });
    const seat = await resumeSession('old', wiring);
    expect(seat.frame().view.round).toBe(3);
    while (!seat.frame().finale)
      expect(await seat.send(seat.advise())).toMatchObject({ accepted: true, notices: [] });
    await seat.close();
    expect(seat.frame().finale.won).toBe(true);
  },
);

test.each([
  ['a cut snapshot', 'night.json', (text) => text.slice(0, 900), /is damaged: night\.json is cut short/],
  [
    'an edited snapshot',
    'night.json',
    (text) => text.replace('"coins":', '"coins":9'),
    /is damaged: night\.json has been altered/,
  ],
  ['an empty snapshot', 'night.json', () => 'null', /is damaged: night\.json names no known format/],
  [
    'a newer format',
    'night.json',
    (text) => text.replace('"format":1', '"format":2'),
    /format 2.*Update tipsy-gnome/,
  ],
  ['a short log', 'log.jsonl', (text) => text.split('\n')[0], /is damaged: log\.jsonl is cut short/],
  [
    'edited content',
    'content.json',
    (text) => text.replace('Bob', 'Rob'),
    /is damaged: content\.json has been altered/,
  ],
])('%s is refused by name, and left as it is', async (_what, file, damage, message) => {
  const { seat, folder, id, resume } = await savedNight('wait');
  await seat.close();
  rewrite(join(folder, file), damage);
  const before = filesIn(folder);
  const refusal = await resume().catch((error) => error.message);
  expect([refusal, refusal]).toEqual([expect.stringMatching(message), expect.stringContaining(id)]);
  expect(filesIn(folder)).toEqual(before);
});

test('a save that was given CRLF and a BOM, or a torn last line, carries on', async () => {
  const { folder, resume } = await savedNight('wait', 'wait');
  for (const file of ['night.json', 'log.jsonl'])
    rewrite(join(folder, file), (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  appendFileSync(join(folder, 'log.jsonl'), '\r\n{"clock":"8:2');
  const seat = await resume();
  await seat.send('wait');
  await seat.close();
  expect(readSave(folder).entries.map(({ clock }) => clock)).toEqual([
    '8:00 pm',
    '8:00 pm',
    '8:10 pm',
    '8:20 pm',
  ]);
});

test('escapes in a save from elsewhere do not reach the screen', async () => {
  const { seat, folder } = await savedNight();
  await seat.close();
  rewrite(join(folder, 'night.json'), (text) => {
    const envelope = JSON.parse(text);
    envelope.snapshot.summary.who = 'Ash\x1b[2J\u202e';
    envelope.checksums.snapshot = checksum(JSON.stringify(envelope.snapshot));
    return JSON.stringify(envelope);
  });
  expect(readSave(folder).snapshot.summary.who).toBe('Ash[2J');
});

test.runIf(process.platform === 'linux')(
  'a full disk is reported once, spoils nothing, and is caught up with afterwards',
  async () => {
    const { seat, folder } = await savedNight('wait');
    const log = join(folder, 'log.jsonl');
    renameSync(log, `${log}.aside`);
    symlinkSync('/dev/full', log);
    const notices = [...(await seat.send('wait')).notices, ...(await seat.send('wait')).notices];
    expect([notices, seat.frame().saved]).toEqual([
      [expect.stringMatching(/could not be saved: the disk is full/)],
      false,
    ]);
    renameSync(`${log}.aside`, log);
    expect(readSave(folder).snapshot.world.round).toBe(2);
    expect((await seat.send('wait')).notices).toEqual(['The night is being saved again.']);
    await seat.close();
    expect(readSave(folder).entries.at(-2).clock).toBe('8:20 pm');
  },
);

test('what an unsaved round wrote to future.txt is not taken for an edit, and a real edit still is', async () => {
  const { seat, folder, resume } = await savedNight('wait');
  const log = join(folder, 'log.jsonl');
  // With the log out of reach, these rounds are played and never saved, as if the game had been killed.
  renameSync(log, `${log}.aside`);
  mkdirSync(log);
  for (const command of ['see the future', 'change the future: Homie goes to the attic'])
    await seat.send(command);
  rmSync(log, { recursive: true });
  renameSync(`${log}.aside`, log);
  appendFileSync(seat.about.futureFile, 'Bob goes to the cellar\n');

  const resumed = await resume();
  expect((await resumed.send('wait')).notices).toEqual([]);
  await resumed.close();
  expect(resumed.frame().view.fates.map(({ doom }) => doom.subject)).toEqual(['bob']);
  expect(readFileSync(seat.about.futureFile, 'utf8')).not.toMatch(/^Homie goes|^\d+:\d\d/m);
});

test('old nights are cleared out, but never one that is half played or unreadable', async () => {
  const { seat, shelf, folder, id } = await savedNight();
  cpSync(folder, shelf.folderOf('unplayed'), { recursive: true });
  await seat.send('wait');
  await seat.close();
  mkdirSync(shelf.folderOf('damaged'));
  writeFileSync(join(shelf.folderOf('damaged'), 'night.json'), '{');
  for (const copy of seeds(55))
    cpSync(shelf.folderOf('unplayed'), shelf.folderOf(`copy-${copy}`), { recursive: true });
  shelf.prune();
  const kept = [...shelf.list()].map((listing) => listing.id);
  expect(kept).toEqual(expect.arrayContaining([id, 'damaged', 'copy-55']));
  expect(kept).toHaveLength(52);
});
