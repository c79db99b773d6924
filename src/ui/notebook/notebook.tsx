import type { ReactNode } from 'react';
import type { SeatConnection } from '../../match/connection.ts';
import { useKeys } from '../keys.tsx';
import { PANE_CHROME, Pane } from '../pane.tsx';
import { RowList } from '../row-list.tsx';
import { ACCENT, type Row } from '../rows.ts';
import { useLatest } from '../use-latest.ts';
import { type Leaf, PAGE_NAMES, PAGES, type PageName, pageFor } from './pages.ts';

const LONGEST_LINE = 110;

interface Props {
  seat: SeatConnection;
  first: PageName;
  width: number;
  height: number;
  onClose(): void;
}

interface Place {
  name: PageName;
  /** The first row shown or, in a list, the entry under the cursor. */
  at: number;
  /** The entry that has been opened. */
  opened?: { index: number; rows: Row[] };
}

function visibleRows({ rows, entries }: Leaf, at: number, height: number): Row[] {
  if (!entries) return rows.slice(at);
  const top = Math.max(0, at - (height - rows.length) + 1);
  const list = entries
    .slice(top, top + height)
    .map(({ row }, index): Row => [{ text: top + index === at ? '❯ ' : '  ', colour: ACCENT }, ...row]);
  return [...rows, ...list];
}

/** The pages that can be read at any time without spending any. */
export function Notebook({ seat, first, width, height, onClose }: Props): ReactNode {
  const [place, setPlace] = useLatest<Place>({ name: first, at: 0 });
  const textHeight = height - 1 - PANE_CHROME.height;
  const leafAt = ({ name, opened }: Place): Leaf =>
    opened ?? PAGES[name].leaf(seat, Math.min(LONGEST_LINE, width - PANE_CHROME.width));
  const lastAt = ({ rows, entries }: Leaf): number =>
    entries ? entries.length - 1 : rows.length - textHeight;

  useKeys((key) => {
    const { name, at, opened } = place();
    const leaf = leafAt(place());
    const turn = { left: PAGE_NAMES.length - 1, right: 1, tab: 1 }[key.name];
    const wanted = turn ? PAGE_NAMES[(PAGE_NAMES.indexOf(name) + turn) % PAGE_NAMES.length] : pageFor(key);
    const scroll = { up: -1, down: 1, pageup: -textHeight, pagedown: textHeight }[key.name];
    const leaves = key.name === 'escape' || key.name === 'enter' || key.text === 'q';
    const entry = key.name === 'enter' ? leaf.entries?.[at] : undefined;
    if (wanted && wanted !== name) setPlace({ name: wanted, at: 0 });
    else if (scroll) setPlace({ name, opened, at: Math.max(0, Math.min(lastAt(leaf), at + scroll)) });
    else if (entry) setPlace({ name, at: 0, opened: { index: at, rows: entry.open() } });
    else if (leaves && opened) setPlace({ name, at: opened.index });
    else if (leaves || wanted) onClose();
  });

  const { name: current, at, opened } = place();
  const leaf = leafAt(place());
  const tabs = PAGE_NAMES.flatMap(
    (name, index): Row => [
      { text: `${index > 0 ? '  ' : ''}${PAGES[name].key} `, dim: true },
      name === current ? { text: `[${name}]`, bold: true, colour: ACCENT } : { text: name },
    ],
  );
  const keys = [
    '←→ turn the page',
    leaf.entries ? '↑↓ choose · enter open' : '↑↓ scroll',
    opened ? 'esc back' : 'esc close',
  ];
  return (
    <>
      <Pane
        title={tabs}
        rows={visibleRows(leaf, at, textHeight)}
        footer={!leaf.entries && at < lastAt(leaf) ? 'more below' : undefined}
        width={width}
        height={height - 1}
      />
      <RowList rows={[[{ text: ` ${keys.join(' · ')}`, dim: true }]]} />
    </>
  );
}
