import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../cli/installation.ts';
import { scratchFolder } from '../testing/nights.ts';
import { loadSheet } from './characters.ts';
import { loadScenario } from './scenarios.ts';

const SHEET = 'characters/bob/sheet.yaml';
const HEIST = 'scenarios/gem-heist.yaml';

function rootWith(file, change) {
  const root = scratchFolder();
  for (const folder of ['characters', 'scenarios'])
    cpSync(join(ROOT, folder), join(root, folder), { recursive: true });
  writeFileSync(join(root, file), change(readFileSync(join(root, file), 'utf8')));
  return root;
}

test('files saved with CRLF and a BOM read as clean ones do', () => {
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  expect(loadSheet(rootWith(SHEET, windows), 'bob')).toEqual(loadSheet(ROOT, 'bob'));
  expect(loadScenario(rootWith(HEIST, windows), 'gem-heist')).toEqual(loadScenario(ROOT, 'gem-heist'));
});

test.each([
  ['a wrong value', (text) => text.replace('level: 5', 'level: 50'), /sheet\.yaml:7: level: .*20/],
  [
    'an unknown skill',
    (text) => text.replace('Insight', 'Juggling'),
    /sheet\.yaml:9: proficient\.1: .*"Athletics"/,
  ],
  ['broken YAML', (text) => text.replace('name: Bob', 'name: [Bob'), /sheet\.yaml:\d+: /],
  ['a file past the limit', (text) => `${text}#${'x'.repeat(2 ** 20)}`, /limit of 1 MB/],
])('%s in a sheet is reported with its place', (_name, change, message) => {
  expect(() => loadSheet(rootWith(SHEET, change), 'bob')).toThrow(message);
});

test('a scenario that names something it does not have is refused', () => {
  const root = rootWith(HEIST, (text) => text.replace('enter: brack', 'enter: barck'));
  expect(() => loadScenario(root, 'gem-heist')).toThrow(/enter: nothing in this scenario is called "barck"/);
});
