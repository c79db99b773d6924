import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { zipWith } from '../testing/card-images.ts';
import { scratchFolder, seeds, written } from '../testing/nights.ts';
import { environment, Game, recordsIn } from '../testing/processes.ts';

function author() {
  const [env, folder] = [environment(), scratchFolder()];
  const run = (...args) => new Game(args, env, folder).end('wait\n'.repeat(12));
  return { env, folder, run, home: env.TIPSY_GNOME_HOME };
}

function edit(file, from, to) {
  writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
}

test('a new story is checked, packed, and played by a friend from its zip and once installed', async () => {
  const { run, folder } = author();
  expect((await run('scenario', 'new', 'Dark Water')).stdout).toContain('dark-water');
  expect(await run('scenario', 'check', 'dark-water')).toMatchObject({
    code: 0,
    stderr: '',
    stdout: expect.stringMatching(/Dark Water is sound[\s\S]*visitor, a bot that plans won [1-9]/),
  });
  // One of the author's own characters goes along too.
  await run('character', 'new', 'Old Mag');
  edit(join(folder, 'dark-water', 'dark-water.yaml'), 'cast:', 'cast:\n  old-mag: { at: store }');
  written(folder, 'dark-water/run.sh', 'true');
  expect(await run('scenario', 'pack', 'dark-water')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('run.sh'),
  });
  expect((await run('scenario', 'pack', 'dark-water')).stderr).toContain('--force');

  const [friend, zip] = [author(), join(folder, 'dark-water.zip')];
  expect((await friend.run('play', zip, '--plain')).stdout).toMatch(/Marl butters[\s\S]*The End: Flotsam/);
  expect(await friend.run('scenario', 'install', zip)).toMatchObject({ code: 0 });
  expect((await friend.run('play', 'dark-water', '--plain')).stdout).toContain('The End: Flotsam');
  expect((await friend.run('scenario', 'install', zip)).stderr).toContain('--force');
  expect(await friend.run('scenario', 'install', zip, '--force')).toMatchObject({ code: 0 });
});

test("a pack's character stands in for the user's own only in its story", async () => {
  const { run, home } = author();
  await run('scenario', 'new', 'rock');
  await run('character', 'new', 'Marl the Lesser');
  await run('scenario', 'install', 'rock');
  expect(readFileSync(join(home, 'characters', 'marl', 'card.yaml'), 'utf8')).toContain('Marl the Lesser');
  expect((await run('character', 'list')).stdout).toContain('Marl the Lesser');
  const [{ roster }] = recordsIn(await run('play', 'rock', '--json'));
  expect(roster.map(({ name }) => name)).toContain('Marl');
});

test('a story whose oil is never placed gets a warning', async () => {
  const { run, folder } = author();
  await run('scenario', 'new', 'dry');
  edit(join(folder, 'dry', 'dry.yaml'), /^deals:[\s\S]*?(?=^beats)/m, '');
  const { code, stdout, stderr } = await run('scenario', 'check', './dry');
  expect([code, stdout.includes('is sound')]).toEqual([0, false]);
  expect(stderr).toMatch(/visitor never wins.*Nothing puts oil anywhere/);
});

const STORY = 'format: 1\ntitel: x';

test.each([
  [{ 'a.yaml': STORY, '../../escape.yaml': STORY }, 'leads outside it'],
  [{ '/tmp/escape.yaml': STORY }, 'leads outside it'],
  [{ 'a.yaml': 'x'.repeat(2 ** 21) }, 'limit of 1 MB'],
  [Object.fromEntries(seeds(201).map((at) => [`${at}.txt`, ''])), 'limit of 200 files'],
  [{ 'a.yaml': STORY, 'b.yaml': STORY }, 'could be its story'],
  [{ 'notes.txt': '' }, 'no story in it'],
  [{ 'Pack\\a.yaml': STORY, '__MACOSX/Pack/._a.yaml': '' }, /bad\.zip.a\.yaml:2: titel/],
])('a bad zip is refused with the reason, and installs nothing (%#)', async (files, reason) => {
  const { run, folder, home } = author();
  written(folder, 'bad.zip', zipWith(files));
  expect(await run('scenario', 'install', 'bad.zip')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(reason),
  });
  expect(existsSync(join(home, 'packs'))).toBe(false);
});

test('a pack cannot bring in a file by a link', async () => {
  const { run, folder } = author();
  await run('scenario', 'new', 'rock');
  symlinkSync(written(folder, 'private.md', 'private'), join(folder, 'rock', 'README.md'));
  expect((await run('scenario', 'pack', 'rock')).stderr).toContain('cannot hold a link');
});

test("a character's folder is imported, and a lorebook is attached and spoken from", async () => {
  const { run, folder, env } = author();
  await run('scenario', 'new', 'rock');
  expect((await run('character', 'import', 'rock/characters/marl')).stdout).toContain('Copied Marl');
  const entries = { 0: { key: ['puffin'], content: '{{char}} keeps a puffin called Admiral.' } };
  written(folder, 'birds.json', JSON.stringify({ name: 'Birds', entries }));
  expect(await run('character', 'import', 'birds.json')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--into'),
  });
  expect((await run('character', 'import', 'birds.json', '--into', 'marl')).stdout).toContain(
    '1 more lore entry',
  );
  const { stdout } = await new Game(['--with', 'marl', '--plain'], env).end(
    'Marl, do you know any puffins?\n',
  );
  expect(stdout).toContain('I keep a puffin called Admiral.');
});

test('a temperament that is guessed says so, and one can be chosen', async () => {
  const { run } = author();
  const guessed = (await run('character', 'new', 'Ida', '--personality', 'imperious, grasping, icy')).stdout;
  expect(guessed).toMatch(/the (grave|sly|wry) temperament[\s\S]*is a guess/);
  const chosen = (await run('character', 'new', 'Ivo', '--temperament', 'Timid')).stdout;
  expect(chosen).toMatch(/^(?![\s\S]*guess).*timid temperament/);
});

test.each([
  ['{\n  // mine\n  "name": "Ash"\n}', 'line 2 has a comment'],
  ['{\n  "name": "Ash",\n}', 'line 2 ends in a comma'],
])('settings that are not quite JSON are given the cause (%#)', async (text, cause) => {
  const { run, home } = author();
  written(home, 'config.json', text);
  expect((await run('config', 'get', 'name')).stderr).toContain(cause);
});

test("lore for a pack goes to the pack's own copy of the character", async () => {
  const { run, folder, home } = author();
  await run('scenario', 'new', 'rock');
  written(
    folder,
    'birds.json',
    JSON.stringify({ entries: { 0: { key: ['puffin'], content: 'Puffins bite.' } } }),
  );
  for (const id of ['bob', 'marl']) {
    await run('character', 'import', 'birds.json', '--into', id, '--pack', 'rock');
    expect(readFileSync(join(folder, 'rock', 'characters', id, 'lore.yaml'), 'utf8')).toContain(
      'Puffins bite.',
    );
  }
  expect(existsSync(join(home, 'characters'))).toBe(false);
  expect((await run('character', 'import', 'birds.json', '--into', 'bob', '--pack', 'rokc')).code).toBe(2);
});
