import { Box } from 'ink';
import type { ReactNode } from 'react';
import { RowList } from '../row-list.tsx';
import { signRows } from './sign.ts';

export const PAGE_WIDTH = 68;
const SIGN = signRows();

interface Props {
  heading: string;
  keys?: string;
  children?: ReactNode;
}

/** The frame of every screen before a night begins. */
export function FrontPage({
  heading,
  keys = '↑↓ choose · enter go on · esc back',
  children,
}: Props): ReactNode {
  return (
    <Box flexGrow={1} justifyContent="center" alignItems="center">
      <Box flexDirection="column" width={PAGE_WIDTH} height={23}>
        <RowList rows={[...SIGN, [], [{ text: heading, bold: true }], []]} />
        <Box flexDirection="column" flexGrow={1}>
          {children}
        </Box>
        <RowList rows={[[{ text: keys, dim: true }]]} />
      </Box>
    </Box>
  );
}
