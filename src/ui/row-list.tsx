import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Row } from './rows.ts';

/** A terminal's own yellow and cyan vanish on white. These have a contrast of at least 3 to 1 on both white and black. */
// biome-ignore format: a lookup table
const PALETTE: Record<string, string | undefined> = {
  red: 'ansi256(167)', green: 'ansi256(29)', yellow: 'ansi256(136)', blue: 'ansi256(33)', magenta: 'ansi256(134)', cyan: 'ansi256(31)', white: undefined,
};

function shadeOf(colour: string | undefined): string | undefined {
  return colour && colour in PALETTE ? PALETTE[colour] : colour;
}

function RowText({ row }: { row: Row }): ReactNode {
  const spans = row.map(({ text, colour, background, dim, ...style }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a span is only ever its position
    <Text key={index} color={shadeOf(colour)} backgroundColor={background} dimColor={dim} {...style}>
      {text}
    </Text>
  ));
  return <Text wrap="truncate">{row.length > 0 ? spans : ' '}</Text>;
}

const StableRow = memo(RowText, (before, after) => JSON.stringify(before.row) === JSON.stringify(after.row));

export function RowList({ rows, height }: { rows: Row[]; height?: number }): ReactNode {
  return (
    <Box flexDirection="column" height={height} flexShrink={0}>
      {rows.slice(0, height).map((row, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row is only ever its position
        <StableRow key={index} row={row} />
      ))}
    </Box>
  );
}
