import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROOT } from '../cli/installation.ts';
import { imageWith, zipWith } from '../testing/card-images.ts';
import { howMany, scratchFolder, written } from '../testing/nights.ts';
import { loadPersona, loadSheet } from './characters.ts';
import { ContentError } from './content-error.ts';
import { Library } from './library.ts';
import { readCardFile } from './making/card-file.ts';
import { compose } from './making/compose.ts';
import { loadTemplates } from './making/templates.ts';
import { writeCharacter } from './making/write-character.ts';
import { putFiles } from './making/write-files.ts';
import { readPackFolder } from './packs/pack-folder.ts';
import { readPackZip, zipOf } from './packs/zip.ts';

const templates = loadTemplates(join(ROOT, 'templates'));
const pack = readPackFolder(join(ROOT, 'templates', 'story')).files;
const RUNS = { seed: 1, numRuns: howMany(60, 3000) };
const CARD = {
  name: 'Ada',
  description: '[Ada = a cat; likes: fish, {{user}}]\n{{user}}: Hello?\n{{char}}: "Go away."',
  first_mes: '*She stares.* "Well?"',
  character_book: { entries: [{ keys: ['fish'], content: 'Ada eats it.' }] },
};

/** Whatever is wrong with a file, the only thing thrown is a message about it. */
function answers(read) {
  try {
    return read();
  } catch (error) {
    expect(error).toBeInstanceOf(ContentError);
    expect(error.message).not.toMatch(/[^\P{Cc}\n]/u);
  }
}

const SCRAPS = [
  '',
  '\n',
  ': ',
  '- ',
  '[',
  '}',
  '"',
  '&a ',
  '*a',
  '!!set ',
  '? ',
  '<<: ',
  'null',
  '~',
  '\t',
  '\u00a0',
  '{{',
  '__proto__',
  '\x1b[',
];
const edits = fc.array(
  fc.tuple(fc.nat(), fc.nat(12), fc.oneof(fc.constantFrom(...SCRAPS), fc.uint8Array({ maxLength: 4 }))),
  { minLength: 1, maxLength: 4 },
);

function edited(whole, changes) {
  return changes.reduce((bytes, [place, cut, scrap]) => {
    const at = place % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, at), Buffer.from(scrap), bytes.subarray(at + cut)]);
  }, Buffer.from(whole));
}

function importCard(name, bytes) {
  const folder = scratchFolder();
  const card = answers(() => readCardFile(written(folder, name, bytes)));
  if (!card?.name) return;
  // Whatever is accepted makes a character that the game can read back.
  writeCharacter(folder, compose(card, 'guest', 41260, templates));
  expect([loadSheet(folder).name, loadPersona(folder, 'guest').card.name]).not.toContain('');
}

test.each([
  ['card.json', JSON.stringify(CARD)],
  ['card.png', imageWith({ chara: CARD })],
  ['card.charx', zipWith({ 'card.json': JSON.stringify(CARD) })],
])('a damaged %s is imported or refused', (name, whole) => {
  fc.assert(
    fc.property(edits, (changes) => importCard(name, edited(whole, changes))),
    RUNS,
  );
});

test('a card may have anything in any field', () => {
  const fields = [
    ...Object.keys(CARD),
    'data',
    'persona',
    'personality',
    'mes_example',
    'entries',
    'nickname',
    'alternate_greetings',
  ];
  const value = fc.oneof(
    fc.jsonValue(),
    fc.string({ unit: fc.constantFrom(...SCRAPS, 'Ada', ' she ', 'likes', '{{char}}', '(', ')', '.') }),
  );
  const cards = fc.dictionary(fc.constantFrom(...fields), value, { maxKeys: 3 });
  fc.assert(
    fc.property(cards, (card) => importCard('card.json', JSON.stringify({ ...CARD, ...card }))),
    RUNS,
  );
});

test('a damaged zip is read or refused', () => {
  const whole = zipOf('story', pack);
  const read = (changes) =>
    void answers(() => readPackZip(written(scratchFolder(), 'story.zip', edited(whole, changes))));
  fc.assert(fc.property(edits, read), RUNS);
});

test('a pack with a damaged file is read or refused', () => {
  const library = new Library([]);
  const read = (path, changes) => {
    const folder = scratchFolder();
    putFiles(folder, { ...pack, [path]: edited(pack[path], changes) });
    const marl = join(folder, 'characters', 'marl');
    for (const load of [
      () => library.loadScenario(join(folder, 'story.yaml')),
      () => loadSheet(marl),
      () => loadPersona(marl, 'marl'),
    ])
      answers(load);
  };
  fc.assert(fc.property(fc.constantFrom(...Object.keys(pack)), edits, read), RUNS);
});
