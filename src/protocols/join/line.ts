/** A proxy's 502 is not among them: the host behind it may be restarting. */
export const FINAL_REFUSALS: number[] = [401, 403, 409];

/** What becomes of one try at a connection. `closed` always comes, and last. */
export interface LineEvents {
  opened(): void;
  heard(text: string): void;
  refused(status: number, why: string): void;
  closed(code: number, reason: string, trouble?: string): void;
}

export interface OpenLine {
  /** Dropped unless it is open. */
  send(text: string): void;
  close(): void;
}

/** Opens a WebSocket, as a terminal or a browser can. */
export type Dial = (url: URL, token: string, events: LineEvents) => OpenLine;
