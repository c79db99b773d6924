import { PassThrough, Writable } from 'node:stream';
import { FitAddon } from '@xterm/addon-fit';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/xterm';
import { SMALLEST } from '../ui/rows.ts';

const FONT_SIZES = { largest: 16, smallest: 6 };

export interface Streams {
  stdin: NodeJS.ReadStream;
  stdout: NodeJS.WriteStream;
}

/** The type shrinks until the game's smallest screen fits. */
function fitTo(terminal: Terminal, addon: FitAddon): void {
  for (let size = FONT_SIZES.largest; size >= FONT_SIZES.smallest; size--) {
    terminal.options.fontSize = size;
    const { cols = 0, rows = 0 } = addon.proposeDimensions() ?? {};
    if (cols >= SMALLEST.width && rows >= SMALLEST.height) break;
  }
  addon.fit();
}

/** Fills an element with a terminal, and gives it the shape that Ink expects of one. */
export function openTerminal(element: HTMLElement): Streams {
  const terminal = new Terminal({
    convertEol: true,
    scrollback: 0,
    allowProposedApi: true,
    fontFamily: 'Menlo, Consolas, "DejaVu Sans Mono", monospace',
  });
  const fit = new FitAddon();
  terminal.loadAddon(fit);
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = '11';
  // Reloading and pasting are the browser's.
  terminal.attachCustomKeyEventHandler(
    ({ key, ctrlKey }) => key !== 'F5' && !(ctrlKey && /^[rv]$/.test(key)),
  );
  terminal.open(element);
  fitTo(terminal, fit);
  terminal.focus();

  const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {}, ref() {}, unref() {} });
  const screen = new Writable({
    decodeStrings: false,
    write: (text, _, done) => terminal.write(text, () => done()),
  });
  const stdout = Object.assign(screen, { isTTY: true, columns: terminal.cols, rows: terminal.rows });
  terminal.onData((keys) => stdin.write(keys));
  terminal.onResize(({ cols: columns, rows }) => Object.assign(stdout, { columns, rows }).emit('resize'));
  addEventListener('resize', () => fitTo(terminal, fit));
  return { stdin, stdout } as unknown as Streams;
}
