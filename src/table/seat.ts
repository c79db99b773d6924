import type { View } from '../engine/view.ts';
import type { Company } from '../language/seat.ts';
import type { Draft } from './crier.ts';

/** What the tools need of a seat, whether it is at a shared table or in a night of its own. */
export interface Seat {
  /** Resolves once the command is stored. */
  send(line: string): Promise<Taken>;
  /** What has been told and not yet handed over. Nothing is given twice. */
  collect(): Promise<Draft[]>;
  /** Resolves when there is something to collect, or no more use in waiting. */
  news(signal: AbortSignal, withinMs: number): Promise<void>;
  situation(): Situation;
}

export interface Taken {
  accepted: boolean;
  /** The direct answer. It is among what is collected, too. */
  told?: Draft;
  /** Of the letter that holds it, at a shared table. */
  number?: number;
  /** Resolves when the agents have answered it, or played the round that it closed. */
  settled: Promise<void>;
}

export const SETTLED: Promise<void> = Promise.resolve();

export interface Situation {
  view: View;
  company?: Company;
}
