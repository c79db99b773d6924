import { appendFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';

// The least that a table could do: store each message, and pass it on to everybody else.

const [, , file = ''] = process.argv;
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('listening', () => console.log((server.address() as AddressInfo).port));
server.on('connection', (speaker) =>
  speaker.on('message', (data) => {
    appendFileSync(file, `${data}\n`, { flush: true });
    for (const listener of server.clients) if (listener !== speaker) listener.send(String(data));
  }),
);
