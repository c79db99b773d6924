import { Box } from 'ink';
import type { ReactNode } from 'react';
import { RowList } from './row-list.tsx';
import { type Row, widthOf } from './rows.ts';

/** The border and the padding, on both sides. */
export const PANE_CHROME = { width: 4, height: 2 };

interface Props {
  title: Row;
  rows: Row[];
  width: number;
  height: number;
}

export function Pane({ title, rows, width, height }: Props): ReactNode {
  const rule = '─'.repeat(Math.max(0, width - widthOf(title) - 5));
  return (
    <Box flexDirection="column" width={width} height={height} flexShrink={0}>
      <RowList rows={[[{ text: '╭─ ', dim: true }, ...title, { text: ` ${rule}╮`, dim: true }]]} />
      <Box borderStyle="round" borderTop={false} borderDimColor paddingX={1} height={height - 1}>
        <Box width={width - PANE_CHROME.width} flexDirection="column">
          <RowList rows={rows} height={height - PANE_CHROME.height} />
        </Box>
      </Box>
    </Box>
  );
}
