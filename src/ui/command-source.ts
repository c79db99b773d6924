import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import type { SeatConnection } from '../language/seat.ts';

/** The lines of standard input, or a stand-in's, until they or the night run out. */
export async function* commandsFor(seat: SeatConnection, watching: boolean): AsyncGenerator<string> {
  if (watching) {
    while (!seat.frame().finale) yield seat.advise();
    return;
  }
  const input = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  const commands = new PassThrough({ objectMode: true });
  input.on('close', () => {
    if (seat.frame().question) seat.answer(false);
    commands.end();
  });
  // A question comes in the middle of a turn, when no command is being waited for.
  input.on('line', (line) => {
    if (seat.frame().question) seat.answer(/^\s*y(es)?\s*$/i.test(line));
    else if (!commands.write(line)) input.pause();
  });
  commands.on('drain', () => input.resume());
  try {
    for await (const line of commands) {
      yield line;
      if (seat.frame().finale) return;
    }
  } finally {
    input.close();
    process.stdin.destroy();
  }
}
