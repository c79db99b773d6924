import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { KEY, modelEnvironment } from '../testing/model-nights.ts';
import { type ModelServer, obliging, refuse, serveModel } from '../testing/model-server.ts';
import { environment, filesIn, Game } from '../testing/processes.ts';
import { KEYS, Terminal } from '../testing/terminal.ts';

let server: ModelServer;
afterEach(() => server?.close());

const run = (env, command, input = '') => new Game(command.split(' '), env).end(input);

async function serveWithKey() {
  const usual = obliging();
  server = await serveModel((call, response) =>
    call.key === KEY ? usual(call, response) : refuse(response, 400, `API key not valid: ${call.key}`),
  );
}

test('config and doctor take a newcomer from no key to a working one, which only its owner can read', async () => {
  await serveWithKey();
  const env = environment({ TIPSY_GNOME_BASE_URL: server.url });
  expect(await run(env, 'doctor')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Offline minds.*aistudio[\s\S]*✓ MCP/),
  });
  await run(env, 'config set key wrong-key');
  expect(await run(env, 'doctor')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/✗ Model .*refused the API key/),
  });

  const outputs = [
    await run(env, 'config set key', ` ${KEY}\r\n`),
    await run(env, 'config'),
    await run(env, 'doctor'),
  ];
  expect(outputs.at(-1)).toMatchObject({ code: 0, stdout: expect.stringMatching(/✓ Model .*answered in/) });
  expect(JSON.stringify(outputs)).not.toContain(KEY);
  const holders = Object.entries(filesIn(env.TIPSY_GNOME_HOME)).flatMap(([path, text]) =>
    text.includes(KEY) ? path : [],
  );
  expect(holders).toEqual(['keys.json']);
  expect(statSync(join(env.TIPSY_GNOME_HOME, 'keys.json')).mode & 0o777).toBe(0o600);
});

test("each character can have a model and a temperature, and one provider's key never goes to another", async () => {
  server = await serveModel(obliging());
  const env = environment({ GOOGLE_API_KEY: KEY, TIPSY_GNOME_BASE_URL: server.url });
  for (const setting of ['provider OpenAI', 'model small', 'Bob.model large', 'bob.temperature 0.3'])
    await run(env, `config set ${setting}`);
  await run(env, '--json --seed 7', 'ask bob about the gem\nask homie about the gem\n');
  expect(server.calls.slice(1)).toMatchObject([
    { wire: 'openai', key: 'none', model: 'large', temperature: 0.3 },
    { model: 'small', temperature: undefined },
  ]);
  await run({ ...env, TIPSY_GNOME_MODEL: 'named' }, 'doctor');
  expect(server.calls.slice(3).map(({ model }) => model)).toEqual(['named', 'named', 'large', 'large']);
});

test.each([
  ['config set temperature hot', 'a number from 0 to 2'],
  ['config set base-url localhost:11434', 'begins with http://'],
  [`config set ${KEY}`, 'Name one of the settings'],
  ['config set model', 'Give a value'],
])('%s is refused, with the cure', async (command, cure) => {
  const { code, stderr } = await run(environment(), command);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cure)]);
  expect(stderr).not.toContain(KEY);
});

test('settings saved by an editor are read, and damaged ones are named and left alone', async () => {
  const env = environment();
  const path = (await run(env, 'config path')).stdout.trim();
  writeFileSync(path, '\uFEFF{\r\n"cast": "Everyone"\r\n}\r\n');
  expect((await run(env, 'config get cast')).stdout).toBe('everyone\n');
  writeFileSync(path, '{"name": "Ash", ');
  for (const command of ['--json', 'config set name Zed'])
    expect(await run(env, command)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`${path} is damaged`),
    });
  expect(readFileSync(path, 'utf8')).toBe('{"name": "Ash", ');
});

test("a character's setting that was edited into nonsense is named, and leaves nothing running", async () => {
  server = await serveModel(obliging());
  const env = modelEnvironment('openai', server.url, { wza: { temperature: 'warm' } });
  expect(await run(env, '--json')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('config unset wza.temperature'),
  });
});

test('the settings screen takes a key unseen, tests it, and the next night uses it', async () => {
  await serveWithKey();
  const terminal = new Terminal(['--as', 'bob'], { env: environment({ TIPSY_GNOME_BASE_URL: server.url }) });
  await terminal.see('8 Settings');
  await terminal.press('8', /provider +offline/);
  await terminal.press(KEYS.down, '❯ key');
  await terminal.press(KEYS.enter, 'type or paste');
  await terminal.press(`\x1b[200~${KEY}\x1b[201~`, '••••');
  await terminal.press(KEYS.enter, /provider +gemini[\s\S]*key +stored/);
  await terminal.press(KEYS.down.repeat(3), '❯ Test the model');
  await terminal.press(KEYS.enter, 'answered in');
  await terminal.press(KEYS.escape, 'Freeform');
  await terminal.press('2', 'Which story?');
  await terminal.press('1', /Tavern +“Line \d from the model/);
  terminal.pty.kill();
  expect(terminal.output).not.toContain(KEY);
});
