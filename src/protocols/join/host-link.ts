import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { text } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import { defused } from '../../language/clean.ts';
import { MOST_MESSAGE_BYTES } from '../a2a/messages.ts';
import { type FromGuest, type FromHost, JOIN_PROTOCOL, type News } from './messages.ts';

const RETRY_MS = { first: 100, longest: 1000 };
const HANDSHAKE_MS = 10_000;
/** The host pings more than twice in this time. */
const SILENCE_MS = 40_000;
const LONGEST_REFUSAL = 300;

type Receipt = FromHost & { type: 'receipt' };

export interface Invitation {
  /** Of the host's `/join`, with no token in it. */
  url: URL;
  token: string;
}

/**
 * The line from `join` to its host. Once it has got through, it reconnects for as long as that might
 * help, and each message and each command crosses it once. `ended` says why it has given up.
 */
export class HostLink extends EventEmitter<{ news: [News]; cutOff: []; ended: [Error] }> {
  private socket?: WebSocket;
  private retry?: NodeJS.Timeout;
  private retryMs = RETRY_MS.first;
  private hasGotThrough = false;
  private isClosed = false;
  private received = 0;
  private read = 0;
  private awaited?: { command: FromGuest & { type: 'command' }; resolve(receipt: Receipt): void };

  constructor(private readonly invitation: Invitation) {
    super();
    this.connect();
  }

  /** Resolves when the host has stored it. One is to be sent at a time. */
  command(line: string, shown?: string): Promise<Receipt> {
    return new Promise((resolve) => {
      this.awaited = { command: { type: 'command', id: randomUUID(), line, shown }, resolve };
      this.send(this.awaited.command);
    });
  }

  markRead(upTo: number): void {
    this.read = upTo;
    this.send({ type: 'read', upTo });
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.retry);
    this.socket?.close();
    setTimeout(() => this.socket?.terminate(), RETRY_MS.longest).unref();
  }

  private send(message: FromGuest): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private connect(): void {
    const { url, token } = this.invitation;
    const socket = new WebSocket(`${url}?protocol=${JOIN_PROTOCOL}&after=${this.received}`, {
      headers: { authorization: `Bearer ${token}` },
      handshakeTimeout: HANDSHAKE_MS,
      maxPayload: 8 * MOST_MESSAGE_BYTES,
    });
    const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
    let trouble = 'it hung up';
    this.socket = socket;
    socket.on('ping', () => silence.refresh());
    socket.on('error', (error: NodeJS.ErrnoException) => {
      trouble = error.code === 'ECONNREFUSED' ? 'nothing is listening there' : error.message;
    });
    socket.on('open', () => {
      if (this.read > 0) this.markRead(this.read);
      if (this.awaited) this.send(this.awaited.command);
    });
    socket.on('message', (data) => this.hear(String(data)));
    socket.on('unexpected-response', async (_, response) => {
      // A proxy answers 502 while the host behind it restarts.
      const isFinal = [401, 403, 409].includes(response.statusCode ?? 0);
      if (isFinal) this.end((await text(response).catch(() => '')).slice(0, LONGEST_REFUSAL));
      else if (!this.hasGotThrough)
        this.end(`${url.origin} answered ${response.statusCode}, so there is no table there.`);
      socket.terminate();
    });
    socket.on('close', (code, reason) => {
      clearTimeout(silence);
      if (code >= 4000) this.end(String(reason));
      else if (this.hasGotThrough) this.tryAgain();
      else this.end(`The table at ${url.host} cannot be reached: ${trouble}. Is its host running?`);
    });
  }

  private hear(json: string): void {
    try {
      const message = defused<FromHost>(json);
      this.hasGotThrough = true;
      this.retryMs = RETRY_MS.first;
      if (message.type === 'news') {
        this.received = message.messages.at(-1)?.number ?? this.received;
        this.emit('news', message);
      } else if (message.id === this.awaited?.command.id) {
        this.awaited.resolve(message);
        this.awaited = undefined;
      }
    } catch {
      this.end('The host sent something that is not of this game.');
    }
  }

  private tryAgain(): void {
    if (this.isClosed) return;
    this.emit('cutOff');
    this.retry = setTimeout(() => this.connect(), this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, RETRY_MS.longest);
  }

  private end(why: string): void {
    if (this.isClosed) return;
    this.close();
    this.emit('ended', new Error(why));
  }
}
