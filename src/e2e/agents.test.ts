import { request } from 'node:http';
import { Role } from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { messageOf, textIn } from '../a2a/messages.ts';
import { persona } from '../cli/library.ts';
import { nightOf, playerView } from '../testing/nights.ts';
import { Game } from '../testing/processes.ts';

const IDS = ['homie', 'bob', 'tavern', 'wza'];
const urls = {};
let game: Game;

beforeAll(async () => {
  game = new Game(['agents', ...IDS]);
  for (const _ of IDS) {
    const [id, url] = (await game.line()).split(/\s+/);
    urls[id] = url;
  }
});

afterAll(async () => {
  game.child.kill('SIGTERM');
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
