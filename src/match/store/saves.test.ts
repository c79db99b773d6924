import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chooseMinds } from '../../cli/wiring/minds.ts';
import { openSession, resumeSession } from '../../cli/wiring/open-session.ts';
import { openNight } from '../../stories/night.ts';
import { contextFor, SHIPPED, shippedSetup } from '../../testing/context.ts';
import { howMany, scratchFolder, seeds, sessionOf } from '../../testing/nights.ts';
import { filesIn } from '../../testing/processes.ts';
import { Match } from '../match.ts';
import { nightsIn } from './match-store.ts';
import { readMatch } from './read-match.ts';
import { copyInto, SaveRecorder } from './save-recorder.ts';

async function wiringIn(home = scratchFolder()) {
  return {
    store: nightsIn(home),
    context: contextFor({ TIPSY_GNOME_HOME: home }),
    minds: await chooseMinds(SHIPPED.settings, true),
    oracle: 'direct',
  };
}

async function savedNight(...commands) {
  const wiring = await wiringIn();
  const seat = await openSession(shippedSetup({ part: 'seer', seed: 7 }), wiring);
  await seat.open();
  for (const command of commands) await seat.send(command);
  const id = seat.about.save;
  const resume = async () => {
    await seat.close();
    return resumeSession(id, wiring);
  };
  return { seat, id, resume, store: wiring.store, folder: wiring.store.folderOf(id) };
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

// On night 27 the stand-in makes an offer that is asked about.
test.each([...new Set([...seeds(howMany(2, 60)), 27])])(
  'night %i, quit and continued after every line, is told exactly as an unbroken one',
  async (seed) => {
    const [scenario, part] = NIGHTS[(seed - 1) % NIGHTS.length];
    const setup = shippedSetup({ scenario, part, seed });
    const unbroken = sessionOf(openNight(setup));
    const wiring = await wiringIn();
    let seat = await openSession(setup, wiring);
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
  cpSync(join(import.meta.dirname, 'fixtures', 'format-1'), wiring.store.folderOf('old'), {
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
    cpSync(join(import.meta.dirname, 'fixtures', `format-1-${story}`), wiring.store.folderOf('old'), {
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

async function expectRefusal({ folder, id, resume }, file, damage, message) {
  rewrite(join(folder, file), damage);
  const before = filesIn(folder);
  const refusal = await resume().catch((error) => error.message);
  expect([refusal, refusal]).toEqual([expect.stringMatching(message), expect.stringContaining(id)]);
  expect(filesIn(folder)).toEqual(before);
}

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
    (text) => text.replace('"format":1', '"format":3'),
    /format 3.*Update tipsy-gnome/,
  ],
  ['a short log', 'log.jsonl', (text) => text.split('\n')[0], /is damaged: log\.jsonl is cut short/],
  [
    'edited content',
    'content.json',
    (text) => text.replace('Bob', 'Rob'),
    /is damaged: content\.json has been altered/,
  ],
])('in the first format, %s is refused by name, and left as it is', async (_what, ...harm) => {
  const wiring = await wiringIn();
  const folder = wiring.store.folderOf('old');
  cpSync(join(import.meta.dirname, 'fixtures', 'format-1'), folder, { recursive: true });
  await expectRefusal({ folder, id: 'old', resume: () => resumeSession('old', wiring) }, ...harm);
});

const withoutLine = (index) => (text) => text.split('\n').toSpliced(index, 1).join('\n');

test.each([
  ['a cut cover', 'night.json', (text) => text.slice(0, 30), /is damaged: night\.json is cut short/],
  [
    'a newer format',
    'night.json',
    (text) => text.replace('"format":2', '"format":3'),
    /format 3.*Update tipsy-gnome/,
  ],
  [
    'a short journal',
    'journal.jsonl',
    (text) => text.split('\n', 2).join('\n'),
    /journal\.jsonl is cut short or altered at line 3/,
  ],
  ['a missing line', 'journal.jsonl', withoutLine(2), /journal\.jsonl is cut short or altered at line 3/],
  [
    'an edited journal',
    'journal.jsonl',
    (text) => text.replace('Bob', 'Rob'),
    /journal\.jsonl is cut short or altered at line 1/,
  ],
])('%s is refused by name, and left as it is', async (_what, ...harm) => {
  const night = await savedNight('wait');
  await night.seat.close();
  await expectRefusal(night, ...harm);
});

const roundIn = (folder) => Match.resume(readMatch(folder)).night.world.round;

test('a save that was given CRLF and a BOM, or a torn last line, carries on', async () => {
  const { seat: first, folder, resume } = await savedNight('wait', 'wait');
  await first.close();
  for (const file of ['night.json', 'journal.jsonl'])
    rewrite(join(folder, file), (text) => `\uFEFF${text.replaceAll('\n', '\r\n\r\n')}`);
  appendFileSync(join(folder, 'journal.jsonl'), '{"sum":"0a1b');
  const seat = await resume();
  await seat.send('wait');
  await seat.close();
  expect(roundIn(folder)).toBe(4);
});

test('escapes in a save from elsewhere do not reach the screen', async () => {
  const { seat, folder, store } = await savedNight('wait');
  await seat.close();
  const stored = JSON.parse(
    JSON.stringify(readMatch(folder)).replaceAll('the stranger', 'Ash\\u001b[2J\u202e'),
  );
  copyInto(new SaveRecorder(folder), stored).flush({ state: 'playing', who: 'Ash\x1b[2J\u202e' });
  expect([...store.list()][0].summary.who).toBe('Ash[2J');
  expect(Match.resume(readMatch(folder)).night.world.stage.cast.player.name).toBe('Ash[2J');
});

test('a continued night has its dice', async () => {
  const { resume } = await savedNight('size up homie', 'wait');
  const seat = await resume();
  await seat.close();
  expect(seat.lastRolls().map(({ title }) => title)).toContain('You · size up Homie');
});

/** Gives the means to mend it. */
function fillTheDisk(folder) {
  const journal = join(folder, 'journal.jsonl');
  renameSync(journal, `${journal}.aside`);
  symlinkSync('/dev/full', journal);
  return () => renameSync(`${journal}.aside`, journal);
}

test.runIf(process.platform === 'linux')(
  'a full disk is reported once, spoils nothing, and is caught up with afterwards',
  async () => {
    const { seat, folder } = await savedNight('wait');
    const mend = fillTheDisk(folder);
    const notices = [...(await seat.send('wait')).notices, ...(await seat.send('wait')).notices];
    expect([notices, seat.frame().saved]).toEqual([
      [expect.stringMatching(/could not be saved: the disk is full/)],
      false,
    ]);
    mend();
    expect(roundIn(folder)).toBe(2);
    expect((await seat.send('wait')).notices).toEqual(['The night is being saved again.']);
    await seat.close();
    expect(roundIn(folder)).toBe(5);
  },
);

test.runIf(process.platform === 'linux')(
  'a round that cannot be saved writes nothing to future.txt',
  async () => {
    const { seat, folder } = await savedNight('wait');
    const before = readFileSync(seat.about.futureFile, 'utf8');
    fillTheDisk(folder);
    expect((await seat.send('see the future')).notices.join()).toMatch(/future.txt could not be written/);
    await seat.close();
    expect(readFileSync(seat.about.futureFile, 'utf8')).toBe(before);
  },
);

test.each(['see the future', 'change the future: Homie goes to the attic'])(
  'killed just after "%s" wrote to future.txt, a night takes only a real edit for one',
  async (command) => {
    const { seat, folder, store, resume } = await savedNight('wait', command);
    await seat.close();
    const { head, entries } = readMatch(folder);
    const cut = entries.slice(0, entries.findLastIndex(({ input }) => input.kind === 'round') + 1);
    copyInto(new SaveRecorder(folder), { head, entries: cut }).flush([...store.list()][0].summary);
    const written = readFileSync(seat.about.futureFile, 'utf8');
    const resumed = await resume();
    await resumed.open();
    expect([resumed.transcript, readFileSync(seat.about.futureFile, 'utf8')]).toEqual([
      seat.transcript,
      written,
    ]);
    appendFileSync(seat.about.futureFile, 'Bob goes to the cellar\n');
    expect((await resumed.send('wait')).notices).toEqual([]);
    await resumed.close();
    expect(
      resumed
        .frame()
        .view.fates.slice(seat.frame().view.fates.length)
        .map(({ doom }) => doom.subject),
    ).toEqual(['bob']);
  },
);

test('old nights are cleared out, but never one that is half played or unreadable', async () => {
  const { seat, store, folder, id } = await savedNight();
  cpSync(folder, store.folderOf('unplayed'), { recursive: true });
  await seat.send('wait');
  await seat.close();
  mkdirSync(store.folderOf('damaged'));
  writeFileSync(join(store.folderOf('damaged'), 'night.json'), '{');
  for (const copy of seeds(55))
    cpSync(store.folderOf('unplayed'), store.folderOf(`copy-${copy}`), { recursive: true });
  store.prune();
  const kept = [...store.list()].map((listing) => listing.id);
  expect(kept).toEqual(expect.arrayContaining([id, 'damaged', 'copy-55']));
  expect(kept).toHaveLength(52);
});
