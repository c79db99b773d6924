import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { clean } from '../language/clean.ts';

export function canAsk(): boolean {
  return process.stdin.isTTY === true && process.stdout.isTTY === true;
}

/** Asks one question, before any screen is drawn. The end of input is an empty answer. */
export async function askInTerminal(question: string): Promise<string> {
  // The terminal does the line editing, so Ctrl+C stops the program as it would any other.
  const input = createInterface({ input: process.stdin, terminal: false });
  process.stdout.write(question);
  const [line = ''] = await Promise.race([once(input, 'line'), once(input, 'close')]);
  input.close();
  return clean(line);
}
