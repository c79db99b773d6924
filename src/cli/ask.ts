import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { clean } from '../language/clean.ts';
import type { Context } from './context.ts';

/** Asks one question, before any screen is drawn. The end of input is an empty answer. */
export async function askInTerminal({ io }: Context, question: string): Promise<string> {
  // The terminal does the line editing, so Ctrl+C stops the program as it would any other.
  const input = createInterface({ input: io.stdin, terminal: false });
  io.stdout.write(question);
  const [line = ''] = await Promise.race([once(input, 'line'), once(input, 'close')]);
  input.close();
  return clean(line);
}
