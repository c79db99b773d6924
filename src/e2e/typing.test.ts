import { expect, onTestFinished, test } from 'vitest';
import { BIN } from '../cli/installation.ts';
import { eventually } from '../testing/processes.ts';
import { Terminal } from '../testing/terminal.ts';

async function opened(term, wanted) {
  const night = ['gem-heist', '--as', 'rogue', '--name', 'Ash', '--seed', '1'];
  const terminal = new Terminal(night, { command: ['env', `TERM=${term}`, process.execPath, BIN] });
  onTestFinished(() => terminal.pty.kill('SIGKILL'));
  await terminal.see(wanted);
  return terminal;
}

test('the cursor is at the caret, which moves by words; Ctrl+L repaints; and Devanagari keeps the borders', async () => {
  const terminal = await opened('xterm-256color', 'enter do');
  const buffer = () => terminal.emulator.buffer.active;
  const beforeCursor = () => buffer().getLine(buffer().cursorY).translateToString(false, 0, buffer().cursorX);
  const typing = (keys, wanted) => {
    terminal.pty.write(keys);
    return eventually(
      () => beforeCursor() === ` › ${wanted}`,
      () => `"${wanted}" before the cursor, and not "${beforeCursor()}"`,
    );
  };
  await typing('\t', '');
  await typing('नमस्ते क्षमा old bob?', 'नमस्ते क्षमा old bob?');
  await typing('\x1b[1;5D', 'नमस्ते क्षमा old ');
  await typing('\x1b\x7f', 'नमस्ते क्षमा ');
  await typing('\x1b[200~dear \x1b[201~', 'नमस्ते क्षमा dear ');
  const top = () => terminal.screen.split('\n').slice(0, 12);
  const before = top();
  await new Promise((done) => terminal.emulator.write('\x1b7\x1b[3;3Hscribble\x1b8', done));
  terminal.pty.write('\x0c');
  await eventually(
    () => !terminal.screen.includes('scribble') && terminal.screen.includes('dear bob'),
    () => 'a repaint',
  );
  expect(top()).toEqual(before);

  await terminal.press('\r', /│.*नमस्ते/);
  const row = terminal.screen.split('\n').findIndex((line) => /│.*नमस्ते/.test(line));
  expect(buffer().getLine(row).getCell(79).getChars()).toMatch(/[│╮╯]/);
});

test('a dumb terminal gets plain lines', async () => {
  expect((await opened('dumb', /1\. /)).output).not.toContain('\x1b[?1049h');
});

test('on 16 colours, yellow is not red', async () => {
  const { output } = await opened('xterm', 'enter do');
  expect(output).toContain('\x1b[33m');
  expect(output).not.toContain('38;5;');
});
