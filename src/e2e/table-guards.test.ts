import { once } from 'node:events';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { Game } from '../testing/processes.ts';
import { Host, McplClient } from '../testing/table.ts';

const host = await new Host(['--public-url', 'https://tavern.example/gnome/']).start();
const [ada, cyril] = [await host.seat(host.invite('Ada')), await host.seat(host.invite('Cyril'))];
const token = host.invite('Pest');
let checks = 0;

afterAll(() => host.stop());

afterEach(async () => {
  await ada.publish(`Undisturbed ${++checks}.`);
  await cyril.hears(`Undisturbed ${checks}.`);
});

async function statusOf(path, headers = {}, body = '{"jsonrpc":"2.0","id":1,"method":"ping"}') {
  const usual = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  const call = request(host.url + path, { method: 'POST', headers: { ...usual, ...headers } }).end(body);
  const [response] = await once(call, 'response');
  return response.resume().statusCode;
}

async function upgradeStatusOf(path, headers = {}) {
  const socket = new WebSocket(host.socketTo(path), { headers });
  return once(socket, 'open').then(
    () => socket.terminate() ?? 101,
    ({ message }) => Number(/\d{3}/.exec(message)),
  );
}

const pest = () => McplClient.connect(host.socketTo(`/mcpl?token=${token}`), false);

test('is ready, and only on loopback', async () => {
  expect(host.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await (await fetch(`${host.url}/healthz`)).json()).toEqual({ ready: true });
});

test.each([
  ['no token', () => '', {}, 401],
  ['a wrong token', () => `?token=${'0'.repeat(48)}`, {}, 401],
  ["a token's hash", () => `?token=${host.guests.all[0].sha256}`, {}, 401],
  ['a foreign Host', () => `?token=${token}`, { host: 'evil.example' }, 403],
  ['a foreign Origin', () => `?token=${token}`, { origin: 'https://evil.example' }, 403],
  ['a null Origin', () => `?token=${token}`, { origin: 'null' }, 403],
])('refuses %s at every door', async (_, query, headers, status) => {
  expect(await statusOf(`/mcp${query()}`, headers)).toBe(status);
  for (const door of ['/mcpl', '/join']) expect(await upgradeStatusOf(door + query(), headers)).toBe(status);
});

test('answers to its public name, which invitations use', async () => {
  const headers = { host: 'tavern.example', origin: 'https://tavern.example' };
  expect(await statusOf(`/mcp?token=${token}`, headers)).toBe(200);
  expect(await upgradeStatusOf(`/mcpl?token=${token}`, headers)).toBe(101);
  const { stdout } = await new Game(['invite', '李雷'], host.env).finished;
  expect(stdout).toMatch(/^https:\/\/tavern\.example\/gnome\/join\?token=/);
});

test('carries on when its guest list is damaged', async () => {
  const path = join(host.folder, 'guests.jsonl');
  const sound = readFileSync(path);
  appendFileSync(path, '{"id":"x"');
  expect((await ada.publish('Still open?')).result.delivered).toBe(true);
  expect((await new Game(['invite', 'Ada', '--revoke'], host.env).finished).stderr).toContain(
    'is damaged at line',
  );
  writeFileSync(path, sound);
});

test('answers malformed frames with errors', async () => {
  const client = await pest();
  for (const [frame, code] of [
    ['{"jsonrpc"', -32700],
    [Buffer.from([255, 0]), -32700],
    ['[]', -32600],
    ['null', -32600],
  ]) {
    client.socket.send(frame);
    expect((await once(client, 'response null'))[0].error.code).toBe(code);
  }
  expect((await client.request('tools/call', { name: 'constructor' })).error.code).toBe(-32602);
  expect((await client.call('say', { text: 'x'.repeat(3000) })).text).toContain('at most 1900 characters');
  expect((await client.call('say', { text: 'Psst', whisper: true })).text).toContain('needs a listener');
  expect(await client.call('act', { command: 'xyzzy' })).toMatchObject({ accepted: false });
  expect(await statusOf(`/mcp?token=${token}`, {}, '{"jsonrpc"')).toBe(400);
});

test('takes escapes out of speech', async () => {
  await (await pest()).call('say', { text: '\x1b[2J\x1b]0;owned\x07Boo\u202e\n{bob} [be]' });
  await cyril.hears('pest: Boo {bob} [be]');
});

test('refuses what is oversized', async () => {
  const client = await pest();
  client.socket.send('x'.repeat(256 * 1024 + 1));
  expect(await client.closed).toBe(1009);
  expect(await statusOf(`/mcp?token=${token}`, {}, JSON.stringify('x'.repeat(256 * 1024)))).toBe(413);
});

test('rations commands, and drops a flood', async () => {
  const client = await pest();
  const answers = await Promise.all(Array.from({ length: 120 }, () => client.call('inventory')));
  expect(answers.at(0).accepted).toBe(true);
  expect(answers.filter(({ text }) => text.startsWith('Too fast')).length).toBeGreaterThan(0);
  for (let count = 0; count < 5000; count++) client.send({ method: 'notifications/progress' });
  expect(await client.closed).toBe(1008);
});

test('is not held up by a client that never reads, which gets its messages when it comes back', async () => {
  const invitation = host.invite('Deaf');
  const deaf = await host.seat(invitation);
  await deaf.hears('rain');
  await deaf.request('ping');
  deaf.socket.pause();
  await ada.publish('Meanwhile.');
  await cyril.hears('Meanwhile.');
  expect(await (await host.seat(invitation)).hears('Meanwhile.')).toBe(true);
  deaf.socket.terminate();
});

test.each([
  [['invite', 'barkeep'], 2, 'already means Bob'],

  [['invite', ' '], 2, 'at least one letter'],
  [['invite', 'Gil', '--as', 'king'], 2, 'rogue, guard, seer, charlatan'],
  [['invite', 'Gil', '--revoke'], 1, 'Invited: Ada, Cyril'],
  [['host'], 1, 'is being hosted by process'],
  [['host', 'mystery'], 2, 'written for one player'],
  [['join', 'http://127.0.0.1/join'], 2, 'not a whole invitation'],
])('explains %j', async (args, code, cause) => {
  expect(await new Game(args, host.env).finished).toMatchObject({
    code,
    stderr: expect.stringContaining(cause),
  });
});

test('tells somebody who joins with a wrong token so, without repeating it', async () => {
  const { code, stderr } = await new Game(['join', `${host.url}/join?token=sesame`]).finished;
  expect([code, stderr]).toEqual([1, expect.stringContaining('missing, wrong or revoked')]);
  expect(stderr).not.toContain('sesame');
});
