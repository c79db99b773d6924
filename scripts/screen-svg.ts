import type { IBufferCell, IBufferLine, Terminal } from '@xterm/headless';

// Draws terminal screens as one SVG, which shows each in turn and needs no script.

const CELL = { width: 9, height: 19 };
const MARGIN = 14;
const [PAPER, INK] = ['#1b1a20', '#e4dfd5'];
const LEVELS = [0, 95, 135, 175, 215, 255];
/** No font draws blocks edge to edge. Each is given by its top and its height, in cells. */
const BLOCKS: Record<string, [number, number]> = { '█': [0, 1], '▀': [0, 0.5], '▄': [0.5, 0.5] };

export interface Still {
  /** As SVG. */
  rows: string[];
  seconds: number;
}

const rgb = (value: number): string => `#${value.toString(16).padStart(6, '0')}`;

/** The game's colours all come from the 6x6x6 cube of the 256. */
function fromCube(index: number): string {
  return rgb(
    [36, 6, 1].reduce((value, step) => value * 256 + (LEVELS[Math.floor((index - 16) / step) % 6] ?? 0), 0),
  );
}

function styleOf(cell: IBufferCell): string {
  const colour = cell.isFgRGB() ? rgb(cell.getFgColor()) : cell.isFgPalette() && fromCube(cell.getFgColor());
  return [
    colour && ` fill="${colour}"`,
    cell.isBold() && ' font-weight="700"',
    cell.isItalic() && ' font-style="italic"',
    cell.isDim() && ' opacity=".6"',
  ]
    .filter(Boolean)
    .join('');
}

/** Every character is placed by itself, so that no font's widths can bend a border. */
function drawRow(line: IBufferLine | undefined, columns: number): string {
  const boxes: string[] = [];
  const texts = new Map<string, { text: string; xs: number[] }>();
  for (let column = 0; column < columns; column++) {
    const cell = line?.getCell(column);
    const [character = '', x] = [cell?.getChars().trim(), column * CELL.width];
    if (!cell || !character) continue;
    const [style, block] = [styleOf(cell), BLOCKS[character]];
    if (block) {
      const [y, height] = block.map((part) => part * CELL.height);
      boxes.push(`<rect x="${x}" y="${y}" width="${CELL.width}" height="${height}"${style}/>`);
      continue;
    }
    const { text = '', xs = [] } = texts.get(style) ?? {};
    texts.set(style, { text: text + character.replace('&', '&amp;').replace('<', '&lt;'), xs: [...xs, x] });
  }
  const written = [...texts].map(
    ([style, { text, xs }]) => `<text x="${xs.join(' ')}" y="14"${style}>${text}</text>`,
  );
  return [...boxes, ...written].join('');
}

export function stillOf({ buffer, rows, cols }: Terminal, seconds: number): Still {
  return {
    seconds,
    rows: Array.from({ length: rows }, (_, row) => drawRow(buffer.active.getLine(row), cols)),
  };
}

/** The stills lie side by side on a strip, which steps past the window. A row that recurs is stored once. */
export function filmOf(stills: Still[], { cols, rows }: Terminal): string {
  const [width, height] = [cols * CELL.width + 2 * MARGIN, rows * CELL.height + 2 * MARGIN];
  const distinct = [...new Set(stills.flatMap((still) => still.rows))];
  const secondsBefore = (index: number): number =>
    stills.slice(0, index).reduce((sum, { seconds }) => sum + seconds, 0);
  const total = secondsBefore(stills.length);
  const steps = stills.map(
    (_, index) =>
      `${((100 * secondsBefore(index)) / total).toFixed(2)}%{transform:translateX(${-index * width}px)}`,
  );
  const strip = stills.map(({ rows: drawn }, index) => {
    const uses = drawn.map((row, at) =>
      row ? `<use href="#r${distinct.indexOf(row)}" y="${at * CELL.height}"/>` : '',
    );
    return `<g transform="translate(${index * width + MARGIN} ${MARGIN})">${uses.join('')}</g>`;
  });
  const font =
    'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" font-variant-ligatures="none"';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" ${font} fill="${INK}" shape-rendering="crispEdges">`,
    `<title>The Tipsy Gnome</title><rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>`,
    `<style>@keyframes play{${steps.join('')}}#strip{animation:play ${total.toFixed(1)}s step-end infinite}`,
    '@media (prefers-reduced-motion){#strip{animation:none}}</style>',
    `<defs>\n${distinct.map((row, index) => `<g id="r${index}">${row}</g>`).join('\n')}\n</defs>`,
    `<g id="strip">\n${strip.join('\n')}\n</g>`,
    '</svg>\n',
  ].join('\n');
}
