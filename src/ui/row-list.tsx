import chalk, { type ChalkInstance } from 'chalk';
import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Row, Span } from './rows.ts';

/**
 * Of the 256 colours. A terminal's own yellow and cyan vanish on white, while these have a contrast
 * of at least 3 to 1 on both white and black. White itself is left as the colour of plain text.
 */
const PALETTE: Record<string, number> = {
  red: 167,
  green: 29,
  yellow: 136,
  blue: 33,
  magenta: 134,
  cyan: 31,
};
const STYLES = ['bold', 'dim', 'italic', 'inverse'] as const;

function inkOf(colour = ''): ChalkInstance {
  const index = PALETTE[colour];
  if (index !== undefined) return chalk.ansi256(index);
  return colour.startsWith('#') ? chalk.hex(colour) : chalk;
}

function styled(span: Span): string {
  const pen = span.background ? inkOf(span.colour).bgHex(span.background) : inkOf(span.colour);
  return STYLES.reduce((styles, style) => (span[style] ? styles[style] : styles), pen)(span.text);
}

/** One node for a whole row, since Ink walks every node for each frame. */
const RowText = memo(({ text }: { text: string }): ReactNode => <Text wrap="truncate">{text || ' '}</Text>);

export function RowList({ rows, height }: { rows: Row[]; height?: number }): ReactNode {
  return (
    <Box flexDirection="column" height={height} flexShrink={0}>
      {rows.slice(0, height).map((row, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row is only ever its position
        <RowText key={index} text={row.map(styled).join('')} />
      ))}
    </Box>
  );
}
