import { afterEach, expect, test } from 'vitest';
import { type ModelServer, refuse, serveModel, streamEvent } from '../../testing/model-server.ts';
import { openAiModel } from './openai.ts';

const REQUEST = { system: 'Be brief.', user: 'Hello.', shape: { say: { description: 'words' } } };
let server: ModelServer;
afterEach(() => server.close());

async function modelOf(script) {
  server = await serveModel(script);
  const model = openAiModel({ baseUrl: server.url });
  return () => model(REQUEST, new AbortController().signal).catch(({ kind }) => kind);
}

test('with no model named, the one that the server has loaded is used', async () => {
  const ask = await modelOf(() => '{"say":"Hi."}');
  expect(await ask()).toEqual({ text: '{"say":"Hi."}', tokens: 100 });
  expect(server.calls[0]).toMatchObject({ model: 'loaded', url: '/chat/completions' });
});

test('a server that hangs up after each stream, though it promised not to, misses no call', async () => {
  const used = new WeakSet();
  const ask = await modelOf((_call, { socket }) => {
    if (used.has(socket)) return void socket.destroy();
    used.add(socket);
    return 'Hi.';
  });
  for (let call = 0; call < 6; call++) expect(await ask()).toMatchObject({ text: 'Hi.' });
});

test('a server that refuses a schema is asked without one from then on', async () => {
  const ask = await modelOf(({ fields }, response) =>
    fields.say ? refuse(response, 400, 'response_format is unsupported') : 'Hi.',
  );
  expect([await ask(), await ask()]).toMatchObject([{ text: 'Hi.' }, { text: 'Hi.' }]);
  expect(server.calls).toHaveLength(3);
});

test.each([
  ['an answer filed under reasoning is found', '{"say":"Hi."}', { text: '{"say":"Hi."}', tokens: 0 }],
  ['reasoning is not taken for an answer', 'I should greet them.', 'empty'],
])('%s', async (_, reasoning_content, expected) => {
  const ask = await modelOf((_call, response) => {
    streamEvent(response, { choices: [{ delta: { reasoning_content }, finish_reason: 'stop' }] });
    response.end();
  });
  expect(await ask()).toEqual(expected);
});

test('an error sent under a 200 is a fault, and is not retried', async () => {
  const ask = await modelOf((_call, response) => {
    streamEvent(response, { error: { code: 429, message: 'Rate limit exceeded: free-models-per-day' } });
    response.end();
  });
  expect([await ask(), server.calls.length]).toEqual(['daily-quota', 1]);
});
