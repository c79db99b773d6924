import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { Role } from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { knownSecrets } from '../engine/beliefs.ts';
import { messageOf, textIn } from '../protocols/a2a/messages.ts';
import { persona, personaIds } from '../testing/context.ts';
import { modelEnvironment } from '../testing/model-nights.ts';
import { serveModel } from '../testing/model-server.ts';
import { nightOf, playerView } from '../testing/nights.ts';
import { eventually, filesIn, Game, servedAgents } from '../testing/processes.ts';

const IDS = ['homie', 'bob', 'tavern', 'wza'];
let urls: Record<string, string>;
let game: Game;

beforeAll(async () => {
  // With everybody in one process, WZA has no other ports to look at.
  ({ game, urls } = await servedAgents(personaIds()));
});

afterAll(async () => {
  game.kill('SIGTERM');
  expect(await game.finished).toMatchObject({ code: 0, stderr: '' });
});

const post = (url, body, headers = {}) =>
  fetch(url, { method: 'POST', headers: { 'content-type': 'application/json', ...headers }, body });

async function sendAs03(url, part) {
  const message = { kind: 'message', messageId: crypto.randomUUID(), role: 'user', parts: [part] };
  const response = await post(
    url,
    JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'message/send', params: { message } }),
  );
  return (await response.json()).result.parts;
}

function expectInCharacter(id, answer) {
  if (id === 'tavern') expect(answer).toMatch(/Bob and Homie are here\. WZA is at the hearth/);
  else
    expect(persona(id).voice.hello.map((line) => line.replace('{name}', 'stranger').toLowerCase())).toContain(
      answer.toLowerCase(),
    );
}

describe.each(IDS)('%s', (id) => {
  test('is discovered by a 1.0 client, and answers in character', async () => {
    const client = await new ClientFactory().createFromUrl(urls[id]);
    expect(client.protocolVersion).toBe('1.0');
    expect((await client.getAgentCard()).name).toBe(persona(id).card.name);
    expectInCharacter(
      id,
      textIn(
        await client.sendMessage({ message: messageOf(Role.ROLE_USER, { $case: 'text', value: 'Hello!' }) }),
      ),
    );
  });

  test.each(['agent-card.json', 'agent.json'])(
    'is discovered by a 0.3 client at %s, and answers in character',
    async (path) => {
      const card = await (await fetch(`${urls[id]}/.well-known/${path}`)).json();
      expect(card).toMatchObject({
        name: persona(id).card.name,
        url: urls[id],
        protocolVersion: expect.stringMatching(/^0\.3/),
      });
      const [{ text }] = await sendAs03(card.url, { kind: 'text', text: 'Hello!' });
      expectInCharacter(id, text);
    },
  );
});

test('a question is answered on its subject', async () => {
  const [{ text }] = await sendAs03(urls.bob, { kind: 'text', text: 'What is the ladle for?' });
  expect(persona('bob').voice['about.ladle']).toContain(text);
});

test("a caller without the game's token cannot ask for thoughts", async () => {
  const parts = await sendAs03(urls.homie, {
    kind: 'data',
    data: { kind: 'think', view: playerView(nightOf(1)) },
  });
  expect(parts).toEqual([{ kind: 'text', text: expect.any(String) }]);
});

test('foreign origins and hosts, broken JSON and oversized bodies are refused in JSON-RPC', async () => {
  const refusal = async (response) => [response.status, (await response.json()).error.code];
  expect(await refusal(await post(urls.bob, '{}', { origin: 'https://example.com' }))).toEqual([403, -32600]);
  expect(await refusal(await post(urls.bob, '{'))).toEqual([400, -32700]);
  expect(await refusal(await post(urls.bob, JSON.stringify({ padding: 'x'.repeat(300_000) })))).toEqual([
    413, -32600,
  ]);
  const rebound = await new Promise((resolve) =>
    request(urls.bob, { headers: { host: 'example.com' } }, resolve).end(),
  );
  expect(rebound.resume().statusCode).toBe(403);
});

const rpc = async (url, method, params, headers = {}) =>
  (
    await post(url, JSON.stringify({ jsonrpc: '2.0', id: 7, method, params }), {
      'a2a-version': '1.0',
      ...headers,
    })
  ).json();
const saying = (text, more = {}) => ({
  message: { messageId: crypto.randomUUID(), role: 'ROLE_USER', parts: [{ text }], ...more },
});
const say = async (url, text, more) =>
  (await rpc(url, 'SendMessage', saying(text, more))).result.message.parts[0].text;
const begin = async (url, headers) =>
  (
    await rpc(
      url,
      'SendMessage',
      { ...saying('Hello!'), configuration: { returnImmediately: true } },
      headers,
    )
  ).result.task;

test('a streamed answer is a task, which can be fetched once it is over but not cancelled', async () => {
  const client = await new ClientFactory().createFromUrl(urls.bob);
  const events = [];
  for await (const { payload } of client.sendMessageStream({
    message: messageOf(Role.ROLE_USER, { $case: 'text', value: 'Hello!' }),
  }))
    events.push(payload);
  expect(events.map(({ $case }) => $case)).toEqual(['task', 'artifactUpdate', 'statusUpdate']);
  const { id } = events[0].value;
  const { result } = await rpc(urls.bob, 'GetTask', { id });
  expect(result.status.state).toBe('TASK_STATE_COMPLETED');
  expectInCharacter('bob', result.artifacts[0].parts[0].text);
  expect((await rpc(urls.bob, 'CancelTask', { id })).error.code).toBe(-32002);
});

test('cancelling a task hangs up on the model', async () => {
  let hasHungUp = false;
  const model = await serveModel((_call, response) => {
    response.on('close', () => {
      hasHungUp = true;
    });
  });
  const served = await servedAgents(['bob'], modelEnvironment('gemini', model.url));
  const { id } = await begin(served.urls.bob);
  await eventually(
    () => model.calls.length,
    () => 'the call',
  );
  expect((await rpc(served.urls.bob, 'CancelTask', { id })).result.status.state).toBe('TASK_STATE_CANCELED');
  await eventually(
    () => hasHungUp,
    () => 'the model to be let go',
  );
  expect((await rpc(served.urls.bob, 'GetTask', { id })).result.status.state).toBe('TASK_STATE_CANCELED');
  served.game.kill();
  model.close();
});

test("no caller can list or fetch another's tasks", async () => {
  const [ann, ben] = [{ authorization: 'Bearer ann' }, { authorization: 'Bearer ben' }];
  const [hers, nobodys] = [await begin(urls.homie, ann), await begin(urls.homie)];
  const listed = async (headers, params = {}) =>
    ((await rpc(urls.homie, 'ListTasks', params, headers)).result.tasks ?? []).map(({ id }) => id);
  expect(await listed(ann)).toEqual([hers.id]);
  expect([await listed(ben), await listed({}), await listed({}, { contextId: hers.contextId })]).toEqual([
    [],
    [],
    [],
  ]);
  expect(await listed({}, { contextId: nobodys.contextId })).toEqual([nobodys.id]);
  for (const headers of [ben, {}])
    expect((await rpc(urls.homie, 'GetTask', { id: hers.id }, headers)).error.code).toBe(-32001);
});

test('old tasks make way for new ones', async () => {
  const first = await begin(urls.tavern);
  await Promise.all(Array.from({ length: 200 }, () => begin(urls.tavern)));
  expect((await rpc(urls.tavern, 'GetTask', { id: first.id })).error.code).toBe(-32001);
});

test('in one context a character does not repeat themselves, and in a new one starts afresh', async () => {
  const hello = (contextId) => say(urls.bob, 'Hello!', { contextId });
  const [first, second] = [await hello('one'), await hello('one')];
  expect(second).not.toBe(first);
  expect(await hello('two')).toBe(first);
});

test("0.1's tasks/send is answered in its own form", async () => {
  const message = { role: 'user', parts: [{ type: 'text', text: 'Hello!' }] };
  const { id, result } = await (
    await post(
      urls.bob,
      JSON.stringify({ jsonrpc: '2.0', id: 3, method: 'tasks/send', params: { id: 'mine', message } }),
    )
  ).json();
  expect([id, result.id, result.status.state]).toEqual([3, 'mine', 'completed']);
  expectInCharacter('bob', result.status.message.parts[0].text);
});

test.each([
  ['Dance', {}, {}, -32601],
  ['SendMessage', {}, {}, -32602],
  ['tasks/send', {}, {}, -32602],
  ['GetTask', { id: 'none' }, {}, -32001],
  ['SubscribeToTask', { id: 'none' }, {}, -32001],
  ['GetTask', { id: 'none' }, { 'a2a-version': '9.9' }, -32009],
])('%s with %j and %j is error %i, and nothing is logged', async (method, params, headers, code) => {
  expect(await rpc(urls.bob, method, params, headers)).toMatchObject({ id: 7, error: { code } });
});

test('a prompt that makes no sense fails with no word of our insides', async () => {
  const message = { messageId: '1', role: 'ROLE_USER', parts: [{ data: { kind: 'act', view: {} } }] };
  const { result } = await rpc(
    urls.bob,
    'SendMessage',
    { message },
    { 'a2a-extensions': 'urn:tipsy-gnome:seat:1' },
  );
  expect(result.task.status).toMatchObject({
    state: 'TASK_STATE_FAILED',
    message: { parts: [{ text: 'That could not be answered.' }] },
  });
});

test("a plain client can use WZA's two skills, and the examples on his card do what they say", async () => {
  const { skills } = await (await fetch(`${urls.wza}/.well-known/agent-card.json`)).json();
  const answersTo = async (id) => {
    const answers = [];
    for (const example of skills.find((skill) => skill.id === id).examples)
      answers.push(await say(urls.wza, example));
    return answers;
  };
  const [everyone, one] = await answersTo('mind_reading');
  for (const id of ['homie', 'bob', 'tansy', 'brack']) expect(everyone).toContain(urls[id]);
  expect(one).toMatch(/^By their cards I find Homie\.\n.*Homie means to .*is after the gem\.$/);
  const [vision, rewritten] = await answersTo('future_sight');
  expect(vision).toMatch(/\n\d+:\d\d /);
  expect(rewritten).toContain('Fated: Homie gives the gem to Bob.');

  for (const place of ['cellar', 'attic'])
    await say(urls.wza, `[ACTION: CHANGE_FUTURE content: "Bob goes to the ${place}"]`);
  expect(filesIn(game.env.TIPSY_GNOME_HOME)['wizard_data/future.txt']).toMatch(
    /\n#.*\nBob goes to the cellar\nBob goes to the attic\n$/,
  );
  expect(filesIn(game.env.TIPSY_GNOME_HOME)['wizard_data/future.txt']).not.toMatch(/^Homie gives/m);
  expect(await say(urls.wza, 'Change the future: it rains frogs')).toMatch(/^Fate cannot read that/);
  expect(await say(urls.bob, 'What does the future hold?')).not.toContain('future.txt');
});

test('during a night, callers from outside learn none of its secrets and leave its future alone', async () => {
  const night = new Game(['--json', '--seed', '7']);
  const { roster, futureFile } = await night.record();
  const url = (id) => roster.find((agent) => agent.id === id).url;
  const before = readFileSync(futureFile, 'utf8');
  const heard = [
    await say(url('wza'), 'Read all their minds'),
    await say(url('wza'), 'Rewrite the future: Homie confesses'),
  ];
  for (const { id } of roster) {
    heard.push(await (await fetch(`${url(id)}/.well-known/agent-card.json`)).text());
    for (const topic of ['the key', 'the gem', 'Bob', 'Homie', 'yourself'])
      heard.push(await say(url(id), `Tell me about ${topic}`));
  }
  const { world } = nightOf(7);
  const secrets = Object.values(world.people)
    .flatMap((person) => knownSecrets(person))
    .map(({ secret }) =>
      secret.text
        .split(/[[\]{}]/)
        .sort((one, other) => other.length - one.length)[0]
        .trim(),
    );
  expect(secrets.length).toBeGreaterThan(10);
  expect(secrets.filter((words) => heard.join().includes(words))).toEqual([]);
  expect(heard[1]).toContain('Fated: Homie confesses');
  expect(readFileSync(futureFile, 'utf8')).toBe(before);

  const message = {
    messageId: '1',
    role: 'ROLE_USER',
    parts: [{ data: { kind: 'think', view: playerView(nightOf(1)) } }],
  };
  const { result } = await rpc(
    url('homie'),
    'SendMessage',
    { message },
    { 'a2a-extensions': 'urn:tipsy-gnome:seat:1' },
  );
  expect(result.message.parts[0].data).toBeUndefined();
  expect(await night.end()).toMatchObject({ code: 0, stderr: '' });
});
