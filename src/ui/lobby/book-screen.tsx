import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useKeys } from '../keys.tsx';
import { PANE_CHROME, Pane } from '../pane.tsx';
import { RowList } from '../row-list.tsx';
import type { Row } from '../rows.ts';
import { hanging, paragraph } from '../rows.ts';
import type { Size } from '../shell.tsx';
import { useLatest } from '../use-latest.ts';
import type { Book } from './lobby.ts';

interface Props extends Size {
  book: Book;
  onBack(): void;
}

function bookRows({ stories, secrets }: Book, width: number): Row[] {
  if (stories.length + secrets.length === 0)
    return paragraph(
      {
        text: 'Its pages are blank. Each ending that you reach, and each secret that you learn, is written here.',
      },
      width,
    );
  return [
    ...stories.flatMap(({ title, found, all }): Row[] => [
      [
        { text: title, bold: true },
        { text: ` · ${found.length} of ${all} endings`, dim: true },
      ],
      ...paragraph({ text: found.join(' · ') }, width),
      [],
    ]),
    [
      { text: 'Secrets', bold: true },
      { text: ` · ${secrets.length}`, dim: true },
    ],
    ...secrets.toSorted().flatMap((text) => hanging([{ text: '+ ', colour: 'cyan' }], { text }, width)),
  ];
}

export function BookScreen({ book, width, height, onBack }: Props): ReactNode {
  const [top, setTop] = useLatest(0);
  const room = height - 1 - PANE_CHROME.height;
  const rows = bookRows(book, Math.min(110, width - PANE_CHROME.width));
  useKeys(({ name = '', text }) => {
    const by =
      text === ' ' ? room - 1 : { up: -1, down: 1, pageup: 1 - room, pagedown: room - 1 }[name as string];
    if (by) setTop(Math.max(0, Math.min(rows.length - room, top() + by)));
    else if (name === 'escape' || name === 'enter') onBack();
  });
  return (
    <Box flexDirection="column">
      <Pane
        title={[{ text: 'The Book', bold: true }]}
        rows={rows.slice(top())}
        width={width}
        height={height - 1}
      />
      <RowList
        rows={[[{ text: ` ${rows.length > room ? '↑↓ pgup pgdn scroll · ' : ''}esc back`, dim: true }]]}
      />
    </Box>
  );
}
