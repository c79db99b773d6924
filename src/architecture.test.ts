import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { scenario } from './testing/context.ts';

const SRC = import.meta.dirname;

const ARROWS = {
  engine: [],
  language: ['engine'],
  rules: ['language'],
  stories: ['rules'],
  files: [],
  content: ['stories', 'files'],
  minds: ['stories'],
  match: ['minds', 'files'],
  protocols: ['match'],
  ui: ['match'],
  browser: ['protocols', 'ui'],
  cli: ['content', 'protocols', 'ui'],
};

const reachable = (folder) => [folder, ...ARROWS[folder].flatMap(reachable)];

const sources = readdirSync(SRC, { recursive: true })
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|^(testing|e2e)\b/.test(path))
  .map((path) => {
    const text = readFileSync(join(SRC, path), 'utf8');
    const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => name);
    return { path, folder: path.split(sep)[0], text, imports };
  });

test('every import follows the arrows', () => {
  const strays = sources.flatMap(({ path, folder, imports }) =>
    imports
      .filter((name) => name.startsWith('.') && !name.endsWith('package.json'))
      .filter(
        (name) => !reachable(folder).includes(relative(SRC, join(SRC, dirname(path), name)).split(sep)[0]),
      )
      .map((name) => `${path} imports ${name}`),
  );
  expect(strays).toEqual([]);
});

test('the rules have no promises, clock, randomness or I/O', () => {
  const rules = sources.filter(({ path }) => /^(engine|rules|stories|match.forecast)/.test(path));
  expect(rules.length).toBeGreaterThan(50);
  const impure = rules.filter(({ text }) =>
    /\basync |\bPromise\b|\bDate\b|Math\.random|performance\.|'node:|process\./.test(text),
  );
  expect(impure.map(({ path }) => path)).toEqual([]);
});

test('the screens never hold the world', () => {
  const holders = sources.filter(({ folder, text }) => folder === 'ui' && /\bWorld\b/.test(text));
  expect(holders.map(({ path }) => path)).toEqual([]);
});

test("no code branches on a character's id", () => {
  const naming = sources.filter(({ text }) => /'(homie|bob|wza|tansy|brack|hood)'/.test(text));
  expect(naming.map(({ path }) => path)).toEqual([]);
});

test('the engine knows of no kind of story', () => {
  const naming = sources.filter(
    ({ folder, text }) => folder === 'engine' && /\b(heist|mystery|verse|poe[mt]|detective)/i.test(text),
  );
  expect(naming.map(({ path }) => path)).toEqual([]);
});

const withoutComments = (text) => text.replace(/\/\*\*[\s\S]*?\*\/|(?<=^|\s)\/\/ .*/gm, '');
const outside = (...folders) =>
  sources
    .filter(({ path }) => !folders.some((folder) => path.startsWith(folder)))
    .map(({ path, text }) => ({ path, code: withoutComments(text) }));
const finds = (files, pattern) =>
  files.flatMap(({ path, code }) => [...code.matchAll(pattern)].map(([found]) => `${path}: ${found}`));

test('only the rules of crime and the stories know of a treasure, a host or a judge', () => {
  const testsFor = /(?<!command\()['"`](treasure|host|judge)['"`]/g;
  expect(finds(outside(), testsFor).length).toBeGreaterThan(10);
  expect(finds(outside(join('rules', 'crime'), 'stories'), testsFor)).toEqual([]);
});

test("no code outside the stories holds the tavern's prose", () => {
  const { setting, cast } = scenario('gem-heist');
  // Any story is "a night", and has its times of day.
  const landmarks = setting.landmarks.filter((word) => !['tonight', 'evening', 'midnight'].includes(word));
  const names = [...Object.keys(cast), ...landmarks].map((name) => name.replace(/\W+/g, '\\W+'));
  const prose = new RegExp(`(?<![\\w.-])(${names.join('|')})(?![\\w-])`, 'gi');
  const releasedNames = /'tavern'|['`]tavern[.:]|tipsy.gnome/gi;
  // A reader holds words that players type, and none that they are shown.
  const shared = outside('stories')
    .filter(({ path }) => !/\bread(ing\b|-)|utterance/.test(path))
    .map(({ path, code }) => ({
      path,
      code: code.replace(releasedNames, ''),
    }));
  expect(finds(outside(), prose).length).toBeGreaterThan(10);
  expect(finds(shared, prose)).toEqual([]);
});
