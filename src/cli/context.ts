import type { EventEmitter } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import envPaths from 'env-paths';
import type { Streams } from '../ui/command-source.ts';
import { Settings } from './settings/settings.ts';

export type Environment = Record<string, string | undefined>;

/** As much of a process as a command uses, so that a test can stand in for one. */
export interface Io extends Streams, Pick<EventEmitter, 'on'> {
  stderr: Writable;
  cwd(): string;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** One run of the program. */
export class Context {
  /** Where the user's settings, nights, characters and scenarios are kept. */
  readonly home: string;
  /** For a command that has no error to throw. */
  exitCode = 0;
  private opened?: Settings;
  private readonly standIns = new Map<string, string>();

  constructor(
    readonly env: Environment,
    readonly io: Io,
  ) {
    this.home = this.path(env.TIPSY_GNOME_HOME || envPaths('tipsy-gnome', { suffix: '' }).config);
  }

  get settings(): Settings {
    this.opened ??= new Settings(this);
    return this.opened;
  }

  /** Whether there is somebody at a terminal. */
  get canAsk(): boolean {
    return this.io.stdin.isTTY === true && this.io.stdout.isTTY === true;
  }

  /** Whether that terminal can draw the full screen. */
  get hasScreen(): boolean {
    return this.canAsk && this.env.TERM !== 'dumb';
  }

  path(typed: string): string {
    return resolve(this.io.cwd(), typed);
  }

  /** An empty folder to unpack a file into, which lasts as long as the run. */
  standInFor(file: string): string {
    const folder = mkdtempSync(join(tmpdir(), 'tipsy-gnome-'));
    this.standIns.set(folder, file);
    return folder;
  }

  /** A message that names what was unpacked, and not where it was put. */
  withTruePaths(message: string): string {
    return [...this.standIns].reduce((text, [folder, file]) => text.replaceAll(folder, () => file), message);
  }

  tidyUp(): void {
    for (const folder of this.standIns.keys()) rmSync(folder, { recursive: true, force: true });
  }

  readonly print = (text: string): void => void this.io.stdout.write(`${text}\n`);

  readonly warn = (text: string): void => void this.io.stderr.write(`${text}\n`);

  /** Resolves at a signal to stop, with the exit code that tells of it. A second cannot cut short what follows the first. */
  stopped(): Promise<number> {
    return new Promise((settle) => {
      for (const signal of STOP_SIGNALS) this.io.on(signal, () => settle(128 + constants.signals[signal]));
    });
  }
}
