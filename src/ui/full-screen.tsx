import { constants } from 'node:os';
import { render } from 'ink';
import type { ReactNode } from 'react';
import { DRAWING } from './shell.tsx';

const FAREWELLS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs the game on the alternate screen, and gives the exit code. However it ends, the terminal is as it was found before anything more is said. */
export async function showFullScreen(screen: ReactNode, ...failures: Promise<never>[]): Promise<number> {
  let exitCode = 0;

  // Ink does this only after the first frame. A key echoed in between would scroll the display out of true.
  process.stdin.setRawMode(true);
  const { unmount, waitUntilExit } = render(screen, DRAWING);
  function leave(signal: NodeJS.Signals): void {
    exitCode = 128 + constants.signals[signal];
    unmount();
  }
  // These stay, so that a second signal cannot cut short the save that follows the first.
  for (const signal of FAREWELLS) process.on(signal, leave);
  const crashed = new Promise((_, reject) => process.on('uncaughtException', reject));
  await Promise.race([waitUntilExit(), crashed, ...failures]).finally(() => unmount());
  return exitCode;
}
