import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROOT } from '../cli/installation.ts';
import { patiently } from '../files/write-file.ts';
import { scratchFolder, written } from '../testing/nights.ts';
import { filesIn } from '../testing/processes.ts';
import { loadPersona, loadSheet } from './characters.ts';
import { ContentError } from './content-error.ts';
import { Library } from './library.ts';
import { readMcpConfig } from './mcp-config.ts';
import { schemaFiles } from './schemas.ts';

const BOB = join(ROOT, 'characters', 'bob');
const HEIST = readFileSync(join(ROOT, 'scenarios', 'gem-heist.yaml'), 'utf8');
const library = new Library([ROOT]);

function bobWith(name, change) {
  const folder = scratchFolder();
  cpSync(BOB, folder, { recursive: true });
  writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')));
  return folder;
}

const heistFolder = scratchFolder();
const heistWith = (change) => library.loadScenario(written(heistFolder, 'Gem-Heist.YML', change(HEIST)));

function complaints(read) {
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(ContentError);
    return error.message.split('\n').map((line) => line.replace(/^.*[/\\]/, ''));
  }
  return [];
}

test.each([
  ['CRLF and a BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['CR alone', (text) => text.replaceAll('\n', '\r')],
  ['blank lines and trailing spaces', (text) => `\n\n${text.replace(/\n(?=\w)/g, '  \n\n')}\n\n`],
  [
    'fields in capitals',
    (text) =>
      text.replace(/(?<=^ *|^ *- |[{,] )[a-zA-Z][\w.-]*(?=:( [["\d]| \{ |$))/gm, (field) =>
        field.toUpperCase(),
      ),
  ],
  [
    'ids and choices in another case',
    (text) =>
      text
        .replace(/(?<=(at|who|item|kind|role|setting): )[a-z]/g, (letter) => letter.toUpperCase())
        .replace('Insight,', 'insight,'),
  ],
  ['numbers in quotes', (text) => text.replace(/(?<=^(level|rounds): )\d+/m, '"$&"')],
])('files with %s read as clean ones do', (_name, change) => {
  expect(loadSheet(bobWith('sheet.yaml', change))).toEqual(loadSheet(BOB));
  expect(loadPersona(bobWith('voice.yaml', change), 'bob')).toEqual(loadPersona(BOB, 'bob'));
  expect(heistWith(change)).toEqual(heistWith(String));
});

test('accents are composed, and escapes are taken out', () => {
  const folder = bobWith('sheet.yaml', (text) =>
    text.replace('name: Bob', 'name: "Bo\u0308b\\e[31m\\u202e"'),
  );
  expect(loadSheet(folder).name).toBe('B\u00f6b');
});

test.each([
  [
    'a wrong value',
    (text) => text.replace('level: 5', 'level: 50'),
    'sheet.yaml:7: level: that is too much. Use at most 20.',
  ],
  [
    'a misspelt skill',
    (text) => text.replace('Insight', 'Insihgt'),
    'sheet.yaml:9: proficient.1: "Insihgt" will not do. Did you mean "Insight"?',
  ],
  [
    'a misspelt field',
    (text) => text.replace('coins:', 'coin:'),
    'coin: there is no such field. Did you mean "coins"?',
  ],
  [
    'a missing field',
    (text) => text.replace('level: 5', 'level:'),
    'sheet.yaml:7: level: it is missing. Add it, as a number.',
  ],
  [
    'an unknown want',
    (text) => text.replace('kind: guard', 'kind: gaurd'),
    '"gaurd" will not do. Did you mean "guard"?',
  ],
  ['a field given twice', (text) => `${text}Level: 6\n`, 'Level: there is no such field'],
  [
    'a comma in bare text',
    (text) => text.replace(/price: .*/, 'price: { text: likes ale, and pies }'),
    'a comma has cut the text before this short',
  ],
  ['a program to run', (text) => `${text}command: rm\n`, 'command: there is no such field'],
  ['broken YAML', (text) => text.replace('name: Bob', 'name: [Bob'), /^sheet\.yaml:\d+: .*brackets/],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'), 'Save it again as UTF-8'],
  ['too many bytes', (text) => `${text}#${'x'.repeat(2 ** 20)}`, 'limit of 1 MB'],
])('%s in a sheet is reported with its place and its cure', (_name, change, message) => {
  expect(complaints(() => loadSheet(bobWith('sheet.yaml', change)))[0]).toMatch(message);
});

test('a line that could never be said is reported', () => {
  const folder = bobWith('voice.yaml', (text) => `helo: [Hm.]\nabout.cat: ["{topic} and {claim}"]\n${text}`);
  expect(complaints(() => loadPersona(folder, 'bob'))).toEqual([
    'voice.yaml:1: helo: there is no such situation. Did you mean "hello"?',
    'voice.yaml:2: about.cat.0: nothing can fill {claim} here. Choose from: name, topic.',
  ]);
});

test('every mistake in a scenario is reported at once, in the order of its lines', () => {
  const slips = [
    ['rounds: 24', 'rounds: lots', 'Write a number'],
    ['playersStart: bar', 'playersStart: gem', 'there is no place called "gem"'],
    [
      '  bob: { at: bar }',
      '  bob: { at: bar }\n  pipwik: { at: bar }',
      'there is no character called "pipwik"',
    ],
    ['{homie} [dangle]', '{homei} [dangle]', 'Did you mean "homie"?'],
    ['  charlatan:', '  charlatn:', 'Did you mean "charlatan"?'],
    ['marked: insured', 'marked: insurd', 'Did you mean "insured"?'],
    ['enter: brack', 'enter: barck', 'Did you mean "brack"?'],
  ];
  const text = slips.reduce((sofar, [right, wrong]) => sofar.replace(right, wrong), HEIST);
  const found = complaints(() => heistWith(() => text));
  expect(found).toEqual(slips.map(([, , cure]) => expect.stringContaining(cure)));
  const lineOf = (words) => text.slice(0, text.indexOf(words)).split('\n').length;
  expect(found[6]).toContain(`Gem-Heist.YML:${lineOf('barck')}: beats.12.effects.0.enter:`);
});

test('whatever is done to a file, it is read or refused in words', () => {
  const lines = readFileSync(join(ROOT, 'scenarios', 'mind-reader.yaml'), 'utf8')
    .split('\n')
    .slice(0, 60);
  const values = fc.constantFrom(
    '',
    ' 3',
    ' [a]',
    ' {a: b}',
    ' true',
    ' *x',
    ' constructor',
    ' {__proto__: 1}',
    ' [[]]',
  );
  const file = join(scratchFolder(), 'odd.yaml');
  fc.assert(
    fc.property(fc.nat(lines.length - 1), values, (at, value) => {
      writeFileSync(file, lines.with(at, lines[at].replace(/:.*/, `:${value}`)).join('\n'));
      for (const complaint of complaints(() => library.loadScenario(file)))
        expect(complaint).toMatch(/^odd\.yaml:\d+: /);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a user's own character comes before a shipped one, in any letter case", () => {
  const home = scratchFolder();
  cpSync(BOB, join(home, 'characters', 'Bob'), { recursive: true });
  written(home, 'characters/.DS_Store', '');
  const { characters } = new Library([home, ROOT]);
  expect(characters.get('bob')).toBe(join(home, 'characters', 'Bob'));
  expect([...characters.keys()]).toEqual([...library.characters.keys()]);
});

test('an MCP configuration keeps its text exactly, and its errors quote none of it', () => {
  const entry = { command: 'C:\\my  tools\\a.exe', args: [' -x ', 8], env: { Key: 'sk-secret' } };
  const json = JSON.stringify(
    { globalShortcut: '', mcpServers: { Mine: entry, off: { command: 'x', disabled: true } } },
    null,
    '\t',
  );
  const read = (text) => readMcpConfig(written(scratchFolder(), 'config.json', text));
  expect(read(`\uFEFF${json.replaceAll('\n', '\r\n')}`)).toEqual([
    { ...entry, name: 'Mine', args: [' -x ', '8'] },
  ]);
  const broken = complaints(() => read(json.replace('"Key": ', '"Key" ')));
  expect(broken[0]).toMatch(/^config\.json:11: /);
  expect(broken.join()).not.toContain('sk-secret');
  expect(read('{\n  // mine\n  "servers": {}\n}')).toEqual([]);
});

test('the shipped schemas are current; "npm run schemas" writes them', () => {
  expect(filesIn(join(ROOT, 'schemas'))).toEqual(schemaFiles());
});

test.each([
  ['```json\n{\n  "mcpServers": {}\n}\n```', 'mcp.json:1: this line of backticks'],
  [
    '{\n\u00a0 "mcpServers": {\n\u00a0 "a": {}\n\u00a0 }\n}',
    'mcp.json:2: this line is indented with no-break',
  ],
])('what is pasted along with %j is named', (text, cause) => {
  expect(complaints(() => readMcpConfig(written(scratchFolder(), 'mcp.json', text)))).toContainEqual(
    expect.stringContaining(cause),
  );
});

test('a rename that fails for a moment is tried again, and any other failure is not', () => {
  const failing = (code, times) => {
    let tries = 0;
    patiently(() => {
      if (tries++ < times) throw Object.assign(new Error(code), { code });
    });
    return tries;
  };
  expect(failing('EPERM', 2)).toBe(3);
  expect(() => failing('ENOSPC', 1)).toThrow('ENOSPC');
});
