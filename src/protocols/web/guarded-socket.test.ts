import { once } from 'node:events';
import { setImmediate as breathe } from 'node:timers/promises';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { GuardedSocket } from './guarded-socket.ts';

afterEach(() => vi.useRealTimers());

async function connected() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const peer = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[socket]] = await Promise.all([once(server, 'connection'), once(peer, 'open')]);
  onTestFinished(() => {
    peer.terminate();
    server.close();
  });
  return { peer, socket, guarded: new GuardedSocket(socket) };
}

test('a peer that never reads is cut off before much is held for it', async () => {
  const { peer, socket, guarded } = await connected();
  peer.pause();
  let mostHeld = 0;
  for (let count = 0; count < 1000 && socket.readyState === socket.OPEN; count++) {
    mostHeld = Math.max(mostHeld, socket.bufferedAmount);
    guarded.send({ text: 'x'.repeat(100_000) });
    await breathe();
  }
  expect(socket.readyState).not.toBe(socket.OPEN);
  expect(mostHeld).toBeLessThan(1_200_000);
});

test('a peer that answers pings is kept, and one that has stopped is cut off', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { peer, socket } = await connected();
  for (let beat = 0; beat < 3; beat++) {
    vi.advanceTimersByTime(15_000);
    await once(socket, 'pong');
  }
  peer.pause();
  vi.advanceTimersByTime(15_000);
  expect(socket.readyState).toBe(socket.OPEN);
  vi.advanceTimersByTime(15_000);
  expect(socket.readyState).not.toBe(socket.OPEN);
});
