import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect as connectTo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { refuse, serveModel } from '../testing/model-server.ts';
import { scratchFolder, written } from '../testing/nights.ts';
import { Binary, environment, Game } from '../testing/processes.ts';

const HELLO = '{"say":"Welcome."}';

async function configured(env, ...settings) {
  const results = [];
  for (const setting of settings) results.push(await new Game(['config', 'set', ...setting], env).end());
  return results.at(-1);
}

async function modelServer(script) {
  const server = await serveModel(script);
  onTestFinished(server.close);
  return server;
}

test("a key that is stored for another server is sent to it, and OpenAI's is not", async () => {
  const server = await modelServer(() => HELLO);
  const env = environment({ OPENAI_API_KEY: 'for-openai' });
  await configured(env, ['provider', 'openai'], ['base-url', `${server.url}/v1`], ['key', 'for-the-other']);
  await new Game(['doctor'], env).end();
  expect(new Set(server.calls.map(({ key }) => key))).toEqual(new Set(['for-the-other']));
});

test('a key in the environment that hides a stored one is named, when that is stored and when it is refused', async () => {
  const server = await modelServer((_, response) => refuse(response, 401, 'No.'));
  const env = environment({ GOOGLE_API_KEY: 'stale-key', TIPSY_GNOME_BASE_URL: server.url });
  expect((await configured(env, ['key', 'fresh-key'])).stdout).toContain('GOOGLE_API_KEY is set');
  expect((await new Game(['--plain'], env).end('hello Bob\n')).stdout).toMatch(
    /refused the API key. GOOGLE_API_KEY is set/,
  );
});

test('a .env in UTF-16 is named as the cause', async () => {
  const folder = scratchFolder();
  written(folder, '.env', Buffer.from('\uFEFFSOMETHING=1\r\n', 'utf16le'));
  for (const args of [['doctor'], ['--plain']])
    expect((await new Game(args, environment(), folder).end()).stdout).toContain('.env is not UTF-8');
});

test('doctor says what a server refuses', async () => {
  const server = await modelServer(({ body }, response) =>
    body.tools ? refuse(response, 400, 'does not support tools') : HELLO,
  );
  const env = environment({ TIPSY_GNOME_PROVIDER: 'openai', TIPSY_GNOME_BASE_URL: `${server.url}/v1` });
  expect((await new Game(['doctor'], env).end()).stdout).toContain('It refuses tools');
});

test('a proxy is used, except for what NO_PROXY names', async () => {
  const server = await modelServer(() => HELLO);
  const { port } = new URL(server.url);
  const asked = [];
  const proxy = createServer().on('connect', ({ url }, socket) => {
    asked.push(url);
    const onward = connectTo(Number(port), '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    for (const [from, to] of [
      [socket, onward],
      [onward, socket],
    ])
      from.on('error', () => {}).pipe(to);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close());
  // The test's own server, by a spelling that is not among those that always go direct.
  const host = '[::ffff:7f00:1]';
  const env = environment({
    TIPSY_GNOME_PROVIDER: 'openai',
    TIPSY_GNOME_MODEL: 'm',
    TIPSY_GNOME_BASE_URL: `http://${host}:${port}/v1`,
    HTTP_PROXY: `http://127.0.0.1:${proxy.address().port}`,
  });
  expect((await new Binary(['doctor'], env).end()).stdout).toContain('answered in');
  expect(asked.splice(0)).toContain(`${host}:${port}`);
  await new Binary(['doctor'], { ...env, NO_PROXY: host }).end();
  expect(asked).toEqual([]);
});
