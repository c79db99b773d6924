import stringWidth from 'string-width';
import { percent } from '../../language/odds.ts';
import { ACCENT, pad, type Row } from '../rows.ts';
import { MENU_ROWS, type MenuItem } from './menu.ts';

/** The cursor, the number and the gap between columns. */
const MARGINS = 7;
const ODDS_WIDTH = 5;

function noteOf(item: MenuItem): string {
  if (!('move' in item)) return '';
  return item.move.hint ?? (item.move.free ? 'free' : '');
}

function widest(texts: string[]): number {
  return Math.max(0, ...texts.map((text) => stringWidth(text)));
}

interface Measure {
  label: number;
  odds: number;
  note: number;
}

function measure(items: MenuItem[], room: number): Measure {
  const odds = items.some((item) => 'move' in item && item.move.odds !== undefined) ? ODDS_WIDTH : 0;
  const label = Math.min(widest(items.map((item) => item.label)), room - MARGINS - odds);
  const note = widest(items.map(noteOf));
  const spare = room - MARGINS - odds - label;
  return { label, odds, note: note > 0 && spare > 7 ? Math.min(note + 2, spare) : 0 };
}

function total({ label, odds, note }: Measure): number {
  return MARGINS + label + odds + note;
}

/** Splits the columns into screenfuls. */
export function pagesOf(columns: MenuItem[][], width: number, together: boolean): MenuItem[][][] {
  if (together) return [columns];
  const pages: MenuItem[][][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const column of columns) {
    const needed = total(measure(column, width));
    if (used + needed > width) {
      pages.push([]);
      used = 0;
    }
    pages.at(-1)?.push(column);
    used += needed;
  }
  return pages;
}

function oddsColour(odds: number): string {
  return odds >= 0.65 ? 'green' : odds >= 0.4 ? 'yellow' : 'red';
}

export function menuRows(page: MenuItem[][], current: MenuItem | undefined, width: number): Row[] {
  // Measured from the right, so that a long first column gives way and "Talk…" always shows.
  const measures: Measure[] = [];
  for (const items of page.toReversed()) {
    measures.unshift(measure(items, width - measures.reduce((used, each) => used + total(each), 0)));
  }
  const all = page.flat();
  return Array.from({ length: MENU_ROWS }, (_, row) =>
    page.flatMap((items, column): Row => {
      const item = items[row];
      const size = measures[column] as Measure;
      if (!item) return [{ text: ' '.repeat(total(size)) }];
      const number = all.indexOf(item) + 1;
      const odds = 'move' in item ? item.move.odds : undefined;
      return [
        { text: item === current ? ' ❯ ' : '   ', colour: ACCENT },
        { text: number <= 9 ? `${number} ` : '  ', dim: true },
        { text: pad(item.label, size.label), bold: item === current },
        {
          text: (odds === undefined ? '' : percent(odds)).padStart(size.odds),
          colour: odds === undefined ? undefined : oddsColour(odds),
        },
        { text: `${size.note > 0 ? pad(`  ${noteOf(item)}`, size.note) : ''}  `, dim: true },
      ];
    }),
  );
}
