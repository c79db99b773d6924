import { createInterface } from 'node:readline';
import type { SeatConnection } from '../language/seat.ts';

/** The lines of standard input, or a stand-in's, until they or the night run out. */
export async function* commandsFor(seat: SeatConnection, watching: boolean): AsyncGenerator<string> {
  if (watching) {
    while (!seat.frame().finale) yield seat.advise();
    return;
  }
  const input = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  try {
    for await (const line of input) {
      yield line;
      if (seat.frame().finale) return;
    }
  } finally {
    input.close();
    process.stdin.destroy();
  }
}
