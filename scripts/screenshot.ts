import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { IBufferCell } from '@xterm/headless';
import { environment } from '../src/testing/processes.ts';
import { Terminal } from '../src/testing/terminal.ts';

// Plays the real game in a pty, and draws what is on the screen as SVG.

const CELL = { width: 9, height: 19 };
const MARGIN = 14;
const [PAPER, INK] = ['#1b1a20', '#e4dfd5'];
const LEVELS = [0, 95, 135, 175, 215, 255];

const rgb = (value: number): string => `#${value.toString(16).padStart(6, '0')}`;

/** The game's colours all come from the 6x6x6 cube of the 256. */
function fromCube(index: number): string {
  return rgb(
    [36, 6, 1].reduce((value, step) => value * 256 + (LEVELS[Math.floor((index - 16) / step) % 6] ?? 0), 0),
  );
}

function drawCell(cell: IBufferCell, x: number, y: number): string {
  const ink = cell.isFgRGB()
    ? rgb(cell.getFgColor())
    : cell.isFgPalette()
      ? fromCube(cell.getFgColor())
      : INK;
  const box = (fill: string | undefined, top: number, height: number): string =>
    `<rect x="${x}" y="${y + top * CELL.height}" width="${CELL.width}" height="${height * CELL.height}" fill="${fill}"/>`;
  const paper = cell.isBgRGB() ? box(rgb(cell.getBgColor()), 0, 1) : cell.isInverse() ? box(ink, 0, 1) : '';
  const text = cell.getChars().trim();
  // No font draws blocks edge to edge.
  const block = { '█': box(ink, 0, 1), '▀': box(ink, 0, 0.5), '▄': box(ink, 0.5, 0.5) }[text];
  if (block || text === '') return paper + (block ?? '');
  const style = [
    cell.isBold() && ' font-weight="700"',
    cell.isItalic() && ' font-style="italic"',
    cell.isDim() && ' opacity=".6"',
  ];
  const escaped = text.replace('&', '&amp;').replace('<', '&lt;');
  return `${paper}<text x="${x}" y="${y + 14}"${ink === INK ? '' : ` fill="${cell.isInverse() ? PAPER : ink}"`}${style.filter(Boolean).join('')}>${escaped}</text>`;
}

function svgOf({ emulator }: Terminal): string {
  const [width, height] = [emulator.cols * CELL.width + 2 * MARGIN, emulator.rows * CELL.height + 2 * MARGIN];
  const rows = Array.from({ length: emulator.rows }, (_, row) =>
    Array.from({ length: emulator.cols }, (_, column) => {
      const cell = emulator.buffer.active.getLine(row)?.getCell(column);
      return cell ? drawCell(cell, MARGIN + column * CELL.width, MARGIN + row * CELL.height) : '';
    }).join(''),
  );
  const font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" ${font} fill="${INK}" shape-rendering="crispEdges">`,
    `<title>The Tipsy Gnome</title><rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>`,
    ...rows,
    '</svg>\n',
  ].join('\n');
}

const [file = 'docs/screenshot.svg', ...keys] = process.argv.slice(2);
const OPENING = [
  '2',
  '\r',
  '\r',
  'Ash\r',
  'see the future\r',
  'ask homie about the gem\r',
  'distract bob\r',
  '\x1b',
];
const terminal = new Terminal(['--seed', '23'], {
  columns: 104,
  rows: 32,
  env: environment({ COLORTERM: 'truecolor' }),
});
await terminal.see('Freeform');
for (const key of keys.length > 0 ? keys : OPENING) {
  terminal.pty.write(key);
  await sleep(1500);
}
writeFileSync(file, svgOf(terminal));
terminal.pty.kill();
