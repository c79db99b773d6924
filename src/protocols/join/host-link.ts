import { EventEmitter } from 'node:events';
import { defused } from '../../language/clean.ts';
import type { Dial, OpenLine } from './line.ts';
import { FINAL_REFUSALS } from './line.ts';
import { type FromGuest, type FromHost, JOIN_PROTOCOL, type News } from './messages.ts';

const RETRY_MS = { first: 100, longest: 1000 };

const LONGEST_REFUSAL = 300;

type Receipt = FromHost & { type: 'receipt' };

export interface Invitation {
  /** Of the host's `/join`, with no token in it. */
  url: URL;
  token: string;
}

/** The host's `/join`, from the address of any of its doors. */
export function doorAt({ protocol, host, pathname }: URL): URL {
  return new URL(
    `${protocol.replace('http', 'ws')}//${host}${pathname.replace(/\/(join|mcpl?)?\/?$/, '')}/join`,
  );
}

/** A page that is served without TLS has no `randomUUID`. */
function commandId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/**
 * The line from `join` to its host. Once it has got through, it reconnects for as long as that might
 * help, and each message and each command crosses it once. `ended` says why it has given up.
 */
export class HostLink extends EventEmitter<{ news: [News]; cutOff: []; ended: [Error] }> {
  private line?: OpenLine;
  private retry?: NodeJS.Timeout;
  private retryMs = RETRY_MS.first;
  private hasGotThrough = false;
  private isClosed = false;
  private received = 0;
  private read = 0;
  private awaited?: { command: FromGuest & { type: 'command' }; resolve(receipt: Receipt): void };

  constructor(
    private readonly invitation: Invitation,
    private readonly dial: Dial,
  ) {
    super();
    this.connect();
  }

  /** Resolves when the host has stored it. One is to be sent at a time. */
  command(line: string, shown?: string): Promise<Receipt> {
    return new Promise((resolve) => {
      this.awaited = { command: { type: 'command', id: commandId(), line, shown }, resolve };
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
    this.line?.close();
  }

  private send(message: FromGuest): void {
    this.line?.send(JSON.stringify(message));
  }

  private connect(): void {
    const { url, token } = this.invitation;
    this.line = this.dial(new URL(`${url}?protocol=${JOIN_PROTOCOL}&after=${this.received}`), token, {
      opened: () => {
        if (this.read > 0) this.markRead(this.read);
        if (this.awaited) this.send(this.awaited.command);
      },
      heard: (json) => this.hear(json),
      refused: (status, why) => {
        if (FINAL_REFUSALS.includes(status)) this.end(why.slice(0, LONGEST_REFUSAL));
        else if (!this.hasGotThrough)
          this.end(`${url.origin} answered ${status}, so there is no table there.`);
      },
      closed: (code, reason, trouble = 'it hung up') => {
        if (code >= 4000) this.end(reason);
        else if (this.hasGotThrough) this.tryAgain();
        else this.end(`The table at ${url.host} cannot be reached: ${trouble}. Is its host running?`);
      },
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
