import type { WebSocket } from 'ws';
import { rateLimit } from '../../match/rate-limit.ts';
import type { Dismissal } from '../../match/table/presence.ts';
import { CLOSE_CODES } from './close-codes.ts';

/** A frame costs one, and one more for each kilobyte. */
const FRAMES = { burst: 600, eachSecond: 200 };
const MOST_UNSENT_BYTES = 1_000_000;
const HEARTBEAT_MS = 15_000;
/** For a peer to take its leave before the socket is cut. */
const FAREWELL_MS = 1000;

const FAREWELLS: Record<Dismissal, string> = {
  replaced: 'A newer connection has taken this seat.',
  revoked: 'This invitation has been withdrawn.',
  closing: 'The host is stopping.',
};

/** A WebSocket that carries JSON, and whose peer can do no harm by flooding it or by never reading. */
export class GuardedSocket {
  /** Gets undefined for a frame that is not JSON. */
  onMessage = (_message: unknown): void => {};
  private readonly frames = rateLimit(FRAMES.burst, FRAMES.eachSecond);
  private hasAnswered = true;

  constructor(private readonly socket: WebSocket) {
    const heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
    socket.on('close', () => clearInterval(heartbeat));
    // The library has closed the socket already, with the code that says why.
    socket.on('error', () => this.cutSoon());
    socket.on('ping', () => this.admit(0));
    socket.on('pong', () => {
      this.hasAnswered = this.admit(0);
    });
    socket.on('message', (data: Buffer) => this.admit(data.length) && this.onMessage(parsed(data)));
  }

  onClose(listener: () => void): void {
    this.socket.once('close', listener);
  }

  /** The reply to something that `invitesReply` does not count towards a flood. */
  send(message: object, invitesReply = false): void {
    const { socket, frames } = this;
    if (socket.readyState !== socket.OPEN) return;
    if (invitesReply) frames.content += 1;
    if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
    else socket.send(JSON.stringify(message));
  }

  dismiss(why: Dismissal): void {
    this.close(CLOSE_CODES[why], FAREWELLS[why]);
  }

  close(code: number, reason: string): void {
    this.socket.close(code, reason);
    this.cutSoon();
  }

  private cutSoon(): void {
    setTimeout(() => this.socket.terminate(), FAREWELL_MS).unref();
  }

  private admit(bytes: number): boolean {
    if (this.socket.readyState !== this.socket.OPEN) return false;
    if (this.frames.tryRemoveTokens(1 + Math.floor(bytes / 1024))) return true;
    this.close(CLOSE_CODES.misbehaved, 'Too many messages.');
    this.socket.pause();
    return false;
  }

  private beat(): void {
    if (this.hasAnswered) this.socket.ping();
    else this.socket.terminate();
    this.hasAnswered = false;
  }
}

function parsed(data: Buffer): unknown {
  try {
    return JSON.parse(data.toString());
  } catch {
    return undefined;
  }
}
