import { exitCodeFor, main } from './main.ts';

// Ink colours through chalk, which heeds FORCE_COLOR but not NO_COLOR.
if (process.env.NO_COLOR) process.env.FORCE_COLOR = '0';

// A reader that has had enough, as in `tipsy-gnome --watch | head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

// A crash shows no stack. The full screen has a listener of its own, which restores the terminal first.
process.on('uncaughtException', (error) => {
  if (process.listenerCount('uncaughtException') === 1) process.exit(exitCodeFor(error, process));
});

process.exitCode = await main(process.argv.slice(2), process.env, process);
