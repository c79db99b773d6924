import type { ReactNode } from 'react';
import { HELP } from '../../language/help.ts';
import { journalOf } from '../../language/journal.ts';
import type { SeatConnection } from '../../language/seat.ts';
import { useKeys } from '../keys.tsx';
import { PANE_CHROME, Pane } from '../pane.tsx';
import { RowList } from '../row-list.tsx';
import { ACCENT, type Row } from '../rows.ts';
import { useLatest } from '../use-latest.ts';
import { rowsOfLine } from './story-rows.ts';

const PAGES = {
  Journal: (seat, width) =>
    journalOf(seat.frame().view).flatMap((line) => rowsOfLine(line, seat.frame(), width)),
  Help: (seat, width) => HELP.flatMap((line) => rowsOfLine(line, seat.frame(), width)),
} satisfies Record<string, (seat: SeatConnection, width: number) => Row[]>;

export type PageName = keyof typeof PAGES;
const NAMES = Object.keys(PAGES) as PageName[];

interface Props {
  seat: SeatConnection;
  first: PageName;
  width: number;
  height: number;
  onClose(): void;
}

/** The pages that can be read at any time without spending any. */
export function Notebook({ seat, first, width, height, onClose }: Props): ReactNode {
  const [place, setPlace] = useLatest({ name: first, top: 0 });
  const textHeight = height - 1 - PANE_CHROME.height;
  const rows = PAGES[place().name](seat, width - PANE_CHROME.width);
  useKeys(({ name, text }) => {
    const turn = { left: NAMES.length - 1, right: 1, tab: 1 }[name];
    const scroll = { up: -1, down: 1, pageup: -textHeight, pagedown: textHeight }[name];
    if (turn)
      setPlace({ name: NAMES[(NAMES.indexOf(place().name) + turn) % NAMES.length] as PageName, top: 0 });
    else if (scroll)
      setPlace({ ...place(), top: Math.max(0, Math.min(rows.length - textHeight, place().top + scroll)) });
    else if (name === 'escape' || name === 'enter' || (text && 'jq?'.includes(text))) onClose();
  });
  const tabs = NAMES.flatMap(
    (name, index): Row => [
      { text: index > 0 ? '  ' : '' },
      name === place().name ? { text: `[${name}]`, bold: true, colour: ACCENT } : { text: name, dim: true },
    ],
  );
  const more = place().top + textHeight < rows.length ? ' · more below' : '';
  return (
    <>
      <Pane title={tabs} rows={rows.slice(place().top)} width={width} height={height - 1} />
      <RowList rows={[[{ text: ` ←→ turn the page · ↑↓ scroll · esc close${more}`, dim: true }]]} />
    </>
  );
}
