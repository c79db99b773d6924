import { type IPty, spawn } from '@lydell/node-pty';
import unicode from '@xterm/addon-unicode11';
import xterm, { type Terminal as Emulator } from '@xterm/headless';
import type { Environment } from '../cli/context.ts';
import { scratchFolder } from './nights.ts';
import { BIN, environment, eventually } from './processes.ts';

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
  pageUp: '\x1b[5~',
};

export interface TerminalOptions {
  columns?: number;
  rows?: number;
  env?: Environment;
  /** What to run in place of the game. */
  command?: [string, ...string[]];
}

/** The real binary in a real pty, read through an emulated screen. */
export class Terminal {
  readonly pty: IPty;
  readonly emulator: Emulator;
  readonly exited: Promise<number>;
  /** Every byte written so far. */
  output = '';

  constructor(
    args: string[],
    { columns = 80, rows = 24, env = environment(), command = [process.execPath, BIN] }: TerminalOptions = {},
  ) {
    const [file, ...leading] = command;
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    // The emulator's own tables date from before emoji were two cells wide.
    this.emulator.loadAddon(new unicode.Unicode11Addon());
    this.emulator.unicode.activeVersion = '11';
    this.pty = spawn(file, [...leading, ...args], {
      cols: columns,
      rows,
      name: 'xterm-256color',
      cwd: scratchFolder(),
      env,
    });
    this.pty.onData((data) => {
      this.output += data;
      this.emulator.write(data);
    });
    this.exited = new Promise((resolve) => {
      this.pty.onExit(({ exitCode, signal }) =>
        this.emulator.write('', () => resolve(signal ? 128 + signal : exitCode)),
      );
    });
  }

  get screen(): string {
    const buffer = this.emulator.buffer.active;
    return Array.from(
      { length: this.emulator.rows },
      (_, row) => buffer.getLine(buffer.baseY + row)?.translateToString(true) ?? '',
    ).join('\n');
  }

  /** Back on the normal screen, with the cursor showing and pastes unbracketed. */
  get restored(): boolean {
    const cursorShown = this.output.lastIndexOf('\x1b[?25h') > this.output.lastIndexOf('\x1b[?25l');
    return (
      this.emulator.buffer.active.type === 'normal' && cursorShown && !this.emulator.modes.bracketedPasteMode
    );
  }

  async see(wanted: string | RegExp): Promise<void> {
    const shows = (): boolean =>
      typeof wanted === 'string' ? this.screen.includes(wanted) : wanted.test(this.screen);
    await eventually(shows, () => `${wanted} on this screen:\n${this.screen}`);
  }

  /** Sends keys, and waits to see what they should bring up. */
  async press(keys: string, wanted: string | RegExp): Promise<void> {
    this.pty.write(keys);
    await this.see(wanted);
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }
}
