import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { PassThrough } from 'node:stream';
import type { SeatConnection } from '../match/connection.ts';

export interface Streams {
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
}

export interface LineOptions {
  watching?: boolean;
  /** Ends the input, once the turn in progress has been played. */
  stop?: AbortSignal;
}

/** The lines of standard input, or a stand-in's, until they or the night run out. */
export async function* commandsFor(
  seat: SeatConnection,
  { stdin }: Streams,
  { watching, stop }: LineOptions = {},
): AsyncGenerator<string> {
  if (watching) {
    while (!seat.frame().finale && !stop?.aborted) yield seat.advise();
    return;
  }
  const input = createInterface({ input: stdin, signal: stop, crlfDelay: Number.POSITIVE_INFINITY });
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
      if (stop?.aborted) return;
      yield line;
      if (seat.frame().finale) return;
    }
  } finally {
    input.close();
    stdin.destroy();
  }
}
