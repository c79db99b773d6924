import { join } from 'node:path';
import { build } from 'esbuild';
import type { Environment } from '../../src/cli/context.ts';
import { chooseMinds } from '../../src/cli/wiring/minds.ts';
import { openSession } from '../../src/cli/wiring/open-session.ts';
import type { Setup } from '../../src/stories/setup.ts';
import { contextFor, shippedSetup } from '../../src/testing/context.ts';
import { scratchFolder } from '../../src/testing/nights.ts';
import { environment } from '../../src/testing/processes.ts';
import type { Terminal } from '../../src/testing/terminal.ts';
import { BUNDLING } from '../bundling.ts';

/** The command that runs the baseline Ink app, bundled just as the game is. */
export async function buildOneBox(): Promise<[string, string]> {
  const outfile = join(scratchFolder(), 'one-box.mjs');
  await build({ ...BUNDLING, entryPoints: [join(import.meta.dirname, 'one-box.tsx')], outfile });
  return [process.execPath, outfile];
}

export function guardsNight(rounds: number): Setup {
  const setup = shippedSetup({ part: 'guard', name: 'Ash', seed: 7 });
  return { ...setup, scenario: { ...setup.scenario, rounds } };
}

/** A home that holds a night to be continued, with at least this many lines of history. */
export async function homeWith(setup: Setup, lines = 0): Promise<Environment> {
  const env = environment();
  const seat = await openSession(setup, {
    context: contextFor(env),
    minds: await chooseMinds(contextFor(env).settings, true),
    oracle: 'direct',
  });
  await seat.open();
  while (seat.transcript.length < lines) await seat.send('help');
  await seat.close();
  return env;
}

/** Resolves as soon as the emulated screen has what is wanted, with no polling to blur the time. */
export function shown(terminal: Terminal, wanted: (screen: string) => boolean): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`Gave up waiting on this screen:\n${terminal.screen}`)),
      30_000,
    );
    const listener = terminal.emulator.onWriteParsed(() => {
      if (!wanted(terminal.screen)) return;
      clearTimeout(timer);
      listener.dispose();
      resolve();
    });
  });
}

export function clockOn(screen: string): string | undefined {
  return /\d+:\d\d [ap]m|midnight/.exec(screen)?.[0];
}

export async function quit(terminal: Terminal): Promise<void> {
  terminal.pty.kill();
  await terminal.exited;
}
