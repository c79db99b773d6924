import { text } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import { MOST_MESSAGE_BYTES } from '../a2a/messages.ts';
import type { Dial } from './line.ts';
import { FINAL_REFUSALS } from './line.ts';

const HANDSHAKE_MS = 10_000;
/** The host pings more than twice in this time. */
const SILENCE_MS = 40_000;
const FAREWELL_MS = 1000;

export const dialFromNode: Dial = (url, token, { opened, heard, refused, closed }) => {
  const socket = new WebSocket(url, {
    headers: { authorization: `Bearer ${token}` },
    handshakeTimeout: HANDSHAKE_MS,
    maxPayload: 8 * MOST_MESSAGE_BYTES,
  });
  const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
  let trouble: string | undefined;
  socket.on('ping', () => silence.refresh());
  socket.on('error', (error: NodeJS.ErrnoException) => {
    trouble = error.code === 'ECONNREFUSED' ? 'nothing is listening there' : error.message;
  });
  socket.on('open', opened);
  socket.on('message', (data) => heard(String(data)));
  socket.on('unexpected-response', async (_, response) => {
    const status = response.statusCode ?? 0;
    refused(status, FINAL_REFUSALS.includes(status) ? await text(response).catch(() => '') : '');
    socket.terminate();
  });
  socket.on('close', (code, reason) => {
    clearTimeout(silence);
    closed(code, String(reason), trouble);
  });
  return {
    send: (json) => socket.readyState === WebSocket.OPEN && socket.send(json),
    close() {
      socket.close();
      setTimeout(() => socket.terminate(), FAREWELL_MS).unref();
    },
  };
};
