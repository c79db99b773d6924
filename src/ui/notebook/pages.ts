import type { Line } from '../../language/line.ts';
import { heading, storyWordsOf } from '../../language/story-words.ts';
import type { Frame, SeatConnection } from '../../match/connection.ts';
import { helpFor } from '../../rules/common/help.ts';
import { journalOf } from '../../rules/common/journal.ts';
import type { Keystroke } from '../keys.tsx';
import { rowsOfLine } from '../night/story-rows.ts';
import { hanging, pad, paragraph, type Row } from '../rows.ts';
import { mapRows } from './map-rows.ts';
import { type Entry, rosterEntries, wireEntries } from './protocol-pages.ts';
import { sheetRows } from './sheet-rows.ts';

/** Text, and below it perhaps a list to choose from. */
export interface Leaf {
  rows: Row[];
  entries?: Entry[];
}

const KEYS: [string, string][] = [
  ['↑↓←→ 1-9 enter', 'Choose from the menu; esc goes back'],
  ['tab, or a letter', 'Type a move. Then tab completes, ↑ recalls, esc returns'],
  ['j @ # & ~ ?', 'Journal, sheet, map, roster, wire, help'],
  ['pgup pgdn', 'Scroll the story'],
  ['esc', 'Stop waiting for a model'],
  ['ctrl+o', 'Open future.txt in your editor'],
  ['ctrl+z ctrl+c', 'Suspend; quit. The night is saved after every move'],
];

/** A story with moves of its own has no fates to write. */
export function futureToEdit(seat: SeatConnection): string | undefined {
  return storyWordsOf(seat.frame().view.stage) ? undefined : seat.about.futureFile;
}

function prose(lines: Line[], seat: SeatConnection, width: number): Row[] {
  const frame = seat.frame();
  return lines.flatMap((line) => rowsOfLine(line, frame, width));
}

function journalLines({ view, week }: Frame): Line[] {
  const vision = week?.vision.map((text): Line => ({ text, tone: 'vision' }));
  return [...(vision ? [heading("The week's vision"), ...vision] : []), ...journalOf(view)];
}

function foreword(text: string, width: number): Row[] {
  return [...paragraph({ text, dim: true }, width), []];
}

function wirePage(seat: SeatConnection, width: number): Leaf {
  if (seat.frame().company)
    return {
      rows: foreword('The calls are made by the host, and would give the other players away.', width),
    };
  const secrecy = seat.frame().finale
    ? 'The night is over, so nothing is sealed.'
    : 'Spoilers are held back until the night is over.';
  return {
    rows: foreword(`Real calls, latest first. ${secrecy}`, width),
    entries: wireEntries(seat.wire(), width),
  };
}

function helpPage(seat: SeatConnection, width: number): Leaf {
  const usable = KEYS.filter(([keys]) => keys !== 'ctrl+o' || futureToEdit(seat));
  const keys = usable.flatMap(([keys, text]) =>
    hanging([{ text: pad(keys, 18), bold: true }], { text }, width),
  );
  return { rows: [...keys, ...prose(helpFor(seat.frame().view), seat, width)] };
}

/** A letter would be taken from the commands that begin with it, so all but the journal have signs. */
export const PAGES = {
  Journal: {
    key: 'j',
    leaf: (seat, width) => ({ rows: prose(journalLines(seat.frame()), seat, width).slice(1) }),
  },
  Sheet: {
    key: '@',
    leaf: (seat, width) => ({ rows: sheetRows(seat.frame().view, seat.about.part, width) }),
  },
  Map: { key: '#', leaf: (seat, width) => ({ rows: mapRows(seat.frame(), width, true) }) },
  Roster: {
    key: '&',
    leaf: (seat, width) => ({
      rows: foreword('Each is an A2A agent, with a server of its own.', width),
      entries: rosterEntries(seat.frame(), width),
    }),
  },
  Wire: { key: '~', leaf: wirePage },
  Help: { key: '?', leaf: helpPage },
} satisfies Record<string, { key: string; leaf(seat: SeatConnection, width: number): Leaf }>;

export type PageName = keyof typeof PAGES;
export const PAGE_NAMES = Object.keys(PAGES) as PageName[];

export function pageFor(key: Keystroke): PageName | undefined {
  return key.text === undefined || key.pasted
    ? undefined
    : PAGE_NAMES.find((name) => PAGES[name].key === key.text);
}
