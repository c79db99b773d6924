import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { useKeys } from '../keys.tsx';
import { RowList } from '../row-list.tsx';
import { ACCENT, clip, pad, paragraph, type Row } from '../rows.ts';
import { useLatest } from '../use-latest.ts';

export interface Pick {
  label: string;
  note?: string;
  /** Shown below the list while the cursor is on it. */
  detail?: string;
  choose(): void;
}

interface Props {
  picks: Pick[];
  width: number;
  start?: number;
  onBack?(): void;
}

const DETAIL_ROWS = 3;
const MOST_ROWS = { plain: 11, detailed: 8 };
const WIDEST_LABEL = 34;

export function Picker({ picks, width, start = 0, onBack }: Props): ReactNode {
  const [cursor, setCursor] = useLatest(Math.max(0, start));
  useKeys(({ name, text }) => {
    if (name === 'up' || name === 'down')
      setCursor((cursor() + (name === 'up' ? picks.length - 1 : 1)) % picks.length);
    if (name === 'enter') picks[cursor()]?.choose();
    if (name === 'escape') onBack?.();
    if (text) picks[Number(text) - 1]?.choose();
  });
  const labelWidth = Math.min(WIDEST_LABEL, Math.max(...picks.map(({ label }) => stringWidth(label)))) + 2;
  const rows = picks.map(({ label, note = '' }, index): Row => {
    const current = index === cursor();
    return [
      { text: current ? '❯ ' : '  ', colour: ACCENT },
      { text: index < 9 ? `${index + 1} ` : '  ', dim: true },
      { text: pad(clip(label, WIDEST_LABEL), labelWidth), bold: current },
      { text: clip(note, width - labelWidth - 4), dim: !current },
    ];
  });
  const details = picks.some(({ detail }) => detail)
    ? [[], ...paragraph({ text: picks[cursor()]?.detail ?? '', italic: true }, width)]
    : [];
  const most = MOST_ROWS[details.length > 0 ? 'detailed' : 'plain'];
  // The cursor stays a row short of the end, so that it shows when there is more.
  const shown = rows.slice(Math.max(0, Math.min(cursor() + 2, rows.length) - most)).slice(0, most);
  return (
    <RowList rows={[...shown, ...details]} height={shown.length + (details.length > 0 ? DETAIL_ROWS : 0)} />
  );
}
