import { Box } from 'ink';
import type { ReactNode } from 'react';
import { RowList } from './row-list.tsx';
import { type Row, widthOf } from './rows.ts';

/** The border and the padding, on both sides. */
export const PANE_CHROME = { width: 4, height: 2 };

interface Props {
  title: Row;
  rows: Row[];
  /** Set into the bottom border. */
  footer?: string;
  width: number;
  height: number;
}

function edge(corners: string, label: Row, width: number): Row {
  const inset: Row = label.length > 0 ? [{ text: ' ' }, ...label, { text: ' ' }] : [];
  const rule = '─'.repeat(Math.max(0, width - widthOf(inset) - 3));
  return [{ text: `${corners[0]}─`, dim: true }, ...inset, { text: `${rule}${corners[1]}`, dim: true }];
}

export function Pane({ title, rows, footer, width, height }: Props): ReactNode {
  return (
    <Box flexDirection="column" width={width} height={height} flexShrink={0}>
      <RowList rows={[edge('╭╮', title, width)]} />
      <Box
        borderStyle="round"
        borderTop={false}
        borderBottom={false}
        borderDimColor
        paddingX={1}
        height={height - 2}
      >
        <Box width={width - PANE_CHROME.width} flexDirection="column">
          <RowList rows={rows} height={height - PANE_CHROME.height} />
        </Box>
      </Box>
      <RowList rows={[edge('╰╯', footer ? [{ text: footer, dim: true }] : [], width)]} />
    </Box>
  );
}
