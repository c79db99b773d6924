import { CommanderError } from 'commander';
import { clean } from '../language/clean.ts';
import { Context, type Environment, type Io } from './context.ts';
import { UsageError } from './errors.ts';
import { createProgram } from './program.ts';

export function exitCodeFor(error: unknown, { stderr }: Io): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const message = error instanceof Error ? error.message : String(error);
  stderr.write(`tipsy-gnome: ${message.split('\n').map(clean).join('\n')}\n`);
  return error instanceof UsageError ? 2 : 1;
}

/** Runs one command line, and gives its exit code. */
export async function main(argv: string[], env: Environment, io: Io): Promise<number> {
  const context = new Context(env, io);
  try {
    await createProgram(context).parseAsync(argv, { from: 'user' });
    return context.exitCode;
  } catch (error) {
    if (error instanceof Error) error.message = context.withTruePaths(error.message);
    return exitCodeFor(error, io);
  } finally {
    context.tidyUp();
  }
}
