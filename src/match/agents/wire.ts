/** One call that crossed a protocol, as it was really sent and answered. */
export interface WireEntry {
  protocol: 'a2a' | 'mcp';
  /** The agent or server that was called. */
  peer: string;
  method: string;
  request: unknown;
  response: unknown;
  failed: boolean;
  ms: number;
}

export type WireTap = (entry: WireEntry) => void;
