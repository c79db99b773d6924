import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { streamEvent } from '../../testing/model-server.ts';
import { Connection } from './connection.ts';

const task = (state, parts) => ({
  id: 't',
  contextId: 'c',
  status: { state },
  artifacts: [{ artifactId: 'a', parts }],
});
const PIECES = [
  { text: 'I must be polite.', metadata: { adk_thought: true } },
  ...['Good even', 'ing', ', trav', 'eller'].map((text) => ({ text })),
];

async function heardFrom(answer) {
  const server = createServer(async (request, response) => answer(await json(request), response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const connection = new Connection('other', { url, binding: 'JSONRPC', version: '1.0', streams: true }, {});
  return connection.converse('Hello.', new AbortController().signal).catch(({ message }) => message);
}
const sending =
  (body) =>
  ({ id }, response) =>
    response
      .setHeader('content-type', 'application/json')
      .end(JSON.stringify({ jsonrpc: '2.0', id, ...body }));

test('an artifact in pieces is heard whole, and thoughts are not heard', async () => {
  expect(await heardFrom(sending({ result: { task: task('TASK_STATE_COMPLETED', PIECES) } }))).toBe(
    'Good evening, traveller',
  );
});

test('an agent that only streams is heard', async () => {
  const heard = await heardFrom((request, response) => {
    if (request.method === 'SendMessage')
      return sending({ error: { code: -32004, message: 'Unsupported' } })(request, response);
    const ids = { taskId: 't', contextId: 'c' };
    const results = [
      ...PIECES.map((part) => ({
        artifactUpdate: { ...ids, append: true, artifact: { artifactId: 'a', parts: [part] } },
      })),
      { statusUpdate: { ...ids, status: { state: 'TASK_STATE_COMPLETED' } } },
    ];
    for (const result of results) streamEvent(response, { jsonrpc: '2.0', id: request.id, result });
    response.end();
  });
  expect(heard).toBe('Good evening, traveller');
});

test('an agent that wants credentials is said to', async () => {
  expect(await heardFrom(sending({ result: { task: task('TASK_STATE_AUTH_REQUIRED', []) } }))).toContain(
    'credentials',
  );
});
