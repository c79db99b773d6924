import { CommanderError } from 'commander';
import { clean } from '../language/clean.ts';
import { UsageError } from './errors.ts';
import { createProgram } from './program.ts';

function exitCodeFor(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const message = error instanceof Error ? error.message : String(error);
  console.error(`tipsy-gnome: ${message.split('\n').map(clean).join('\n')}`);
  return error instanceof UsageError ? 2 : 1;
}

// Ink colours through chalk, which heeds FORCE_COLOR but not NO_COLOR.
if (process.env.NO_COLOR) process.env.FORCE_COLOR = '0';

// A reader that has had enough, as in `tipsy-gnome --watch | head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

// A crash shows no stack. The full screen has a listener of its own, which restores the terminal first.
process.on('uncaughtException', (error) => {
  if (process.listenerCount('uncaughtException') === 1) process.exit(exitCodeFor(error));
});

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = exitCodeFor(error);
}
