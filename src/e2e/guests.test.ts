import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT } from '../cli/installation.ts';
import { modelEnvironment } from '../testing/model-nights.ts';
import { obliging, serveModel } from '../testing/model-server.ts';
import { scratchFolder, written } from '../testing/nights.ts';
import { environment, filesIn, Game, recordsIn, servedAgents, toldIn } from '../testing/processes.ts';
import { KEYS, Terminal } from '../testing/terminal.ts';

const env = environment();
const home = env.TIPSY_GNOME_HOME;
const run = (args, input, within = env) => new Game(args, within).end(input);
// Under another id, since a checkout may have a Pipwick of its own.
const GENERATE = ['character', 'generate', 'gnome_bard', '--id', 'glitterstring'];

beforeAll(async () => {
  expect(await run(GENERATE)).toMatchObject({ code: 0, stderr: '' });
});

test('generating writes into the home, and overwrites only when told to', async () => {
  const file = written(home, 'characters/glitterstring/persona.md', 'My own words.');
  expect(Object.keys(filesIn(join(home, 'characters', 'glitterstring'))).sort()).toEqual([
    'card.yaml',
    'life.yaml',
    'persona.md',
    'sheet.yaml',
    'voice.yaml',
  ]);
  expect(await run(GENERATE)).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
  expect(readFileSync(file, 'utf8')).toBe('My own words.');
  await run([...GENERATE, '--force']);
  expect(readFileSync(file, 'utf8')).toContain('You are Pipwick Glitterstring.\nYou are a gnome bard.');
});

test('the guest is an agent, enters a night, talks, and is still there when it is continued without his files', async () => {
  const { game, urls } = await servedAgents(['glitterstring'], env);
  const card = await (await fetch(`${urls.glitterstring}/.well-known/agent-card.json`)).json();
  game.kill();
  expect(card).toMatchObject({
    name: 'Pipwick Glitterstring',
    skills: [{ tags: expect.arrayContaining(['bard']) }],
  });

  const [start, greeted] = recordsIn(
    await run(['--json', '--seed', '3', '--with', 'Glitterstring'], 'say hello to the bard\n'),
  );
  const { initial_action: entrance } = JSON.parse(
    readFileSync(join(ROOT, 'templates', 'cards', 'gnome_bard.json'), 'utf8'),
  ).character;
  expect(toldIn(start)).toContain(entrance);
  expect(toldIn(greeted)).toMatch(/^glitterstring: /m);

  const elsewhere = environment();
  for (const [path, text] of Object.entries(filesIn(join(home, 'nights'))))
    written(elsewhere.TIPSY_GNOME_HOME, join('nights', path), text);
  const records = recordsIn(await run(['--json', '--continue'], 'wait\n'.repeat(24), elsewhere));
  expect(
    records.at(-1).ending.chronicle.some(({ actor, verb }) => actor === 'glitterstring' && verb !== 'wait'),
  ).toBe(true);
});

test('a guest is invited from the menu, where a broken file hides nothing but itself', async () => {
  written(home, 'characters/broken/card.yaml', 'name: [');
  written(home, 'scenarios/broken.yaml', 'title: 3');
  const terminal = new Terminal(['--mode', 'freeform', '--name', 'Ash'], { env });
  await terminal.see('Which story?');
  await terminal.press(KEYS.enter, 'Who are you tonight?');
  await terminal.press(KEYS.enter, '○ Pipwick Glitterstring');
  await terminal.press('2', /With Pipwick Glitterstring/);
  await terminal.press('1', /♪ \w+…? +♡+ +at bar[\s\S]*Brack/);
  terminal.pty.kill();
  await terminal.exited;
  expect((await run(['character', 'list'])).stdout).toMatch(
    /broken +has mistakes.*\n[\s\S]*glitterstring +Pipwick Glitterstring +port 41249 +yours/,
  );
  expect(await run(['scenario', 'check', 'broken'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/broken\.yaml:1: title: /),
  });
});

test("an imported card's lore reaches the prompt when its key comes up, with the player's name in it", async () => {
  const model = await serveModel(obliging());
  const within = modelEnvironment('openai', model.url);
  const entries = [{ keys: ['moon'], content: '{{char}} met {{user}} on the Sea of Crises.' }];
  const card = {
    data: { name: 'Luna', description: '{{char}} adores {{user}}.', character_book: { entries } },
  };
  await run(['character', 'import', written(scratchFolder(), 'luna.json', JSON.stringify(card))], '', within);
  await run(
    ['--json', '--with', 'luna', '--name', 'Ash'],
    'say hello to luna\nsay to luna "Have you been to the Moon?"\n',
    within,
  );
  model.close();
  const [first, second] = model.calls.filter(({ system }) => system.includes('Luna adores Ash.'));
  expect(first.user).not.toContain('Sea of Crises');
  expect(second.user).toContain('Luna met Ash on the Sea of Crises.');
});

test.each([
  [['--with', 'nobody'], 'There is no character called "nobody"'],
  [['--with', 'homie', '--as', 'homie'], 'You are playing homie'],
  [['character', 'new', 'Gem'], 'means something else'],
  [['character', 'new', 'A', '--id', '../up'], 'An id is letters'],
])('%j is wrong usage', async (args, message) => {
  expect(await run(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
