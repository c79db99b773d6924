import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { nightOf, sessionOf } from '../../testing/nights.ts';

const FATE = { deed: 'give', subject: 'homie', item: 'gem', to: 'bob' };

/** Gazes, has the file saved as `save` gives it, and plays a round. */
async function afterSaving(save) {
  const night = nightOf(7, 'seer');
  const session = sessionOf(night);
  await session.send('see the future');
  const file = session.about.futureFile;
  // Many editors write a new file and move it over the old one.
  writeFileSync(`${file}~`, save(readFileSync(file, 'utf8')));
  renameSync(`${file}~`, file);
  const { notices } = await session.send('wait');
  return { session, notices, dooms: () => night.world.fates.map(({ doom }) => doom) };
}

describe('an edit from outside binds at the next round, once', () => {
  test.each([
    ['added at the end', (text) => `${text}Homie gives the gem to Bob\n`],
    [
      'with CRLF, a BOM and no last newline',
      (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}Homie gives the gem to Bob`,
    ],
    ['with old Mac line ends', (text) => `${text}Homie gives the gem to Bob\n`.replaceAll('\n', '\r')],
    [
      'in capitals, among blank lines and spaces',
      (text) => `${text.toUpperCase().replaceAll('\n', '  \n\n')}\t HOMIE GIVES THE GEM TO BOB. `,
    ],
    ['with accents and a bullet', (text) => `${text}- Homié, ashamed, hands the gem back to Bob!\n`],
    ['written over a vision', (text) => text.replace(/^(\d+:\d\d) .*/m, '$1 Homie gives the gem to Bob')],
    ['in place of everything', () => 'homie gives the gem to bob'],
  ])('%s', async (_name, save) => {
    const { session, notices, dooms } = await afterSaving(save);
    expect(notices).toEqual([]);
    await session.send('see the future');
    await session.send('wait');
    expect(dooms()).toEqual([FATE]);
    expect(readFileSync(session.about.futureFile, 'utf8')).toMatch(/\[visions\]\n\d+:\d\d [\s\S]*\[fates\]/i);
  });
});

describe('what cannot be a fate costs nothing, and says why', () => {
  test.each([
    [
      'a sentence that fate cannot read',
      (text) => `${text}Everybody lives happily\n`,
      /cannot read "Everybody lives happily".*such as/,
    ],
    ['a negative', (text) => `${text}Homie does not steal the gem\n`, /cannot read/],
    [
      'a negative saved as Windows-1252',
      (text) => Buffer.from(`${text}Homie won\x92t take the gem\n`, 'latin1'),
      /cannot read/,
    ],
    ['UTF-16', (text) => Buffer.from(`${text}Homie leaves`, 'utf16le'), /not saved as UTF-8/],
    ['a file past the limit', (text) => text + 'Homie leaves\n'.repeat(6000), /limit of 64 KB/],
  ])('%s', async (_name, save, why) => {
    const { session, notices, dooms } = await afterSaving(save);
    expect(notices).toEqual([expect.stringMatching(why)]);
    expect(dooms()).toEqual([]);
    expect(session.frame().view.self.charges.change_future).toBe(2);
  });
});

test('a third fate is refused', async () => {
  const { notices, dooms } = await afterSaving(
    (text) => `${text}WZA drinks\nTansy confesses\nHomie leaves\n`,
  );
  expect(dooms().map(({ deed }) => deed)).toEqual(['drink', 'confess']);
  expect(notices).toEqual([expect.stringContaining('two sentences a night')]);
});

test('a write that fails is not told as a success', async () => {
  const night = nightOf(7, 'seer');
  const session = sessionOf(night);
  rmSync(session.about.futureFile, { force: true });
  mkdirSync(session.about.futureFile);
  const { lines, notices } = await session.send('change the future: Homie leaves');
  expect(lines[0].text).toContain('Nothing is written');
  expect(notices.join()).toContain('could not be written');
  expect(night.world.fates).toEqual([]);
});
