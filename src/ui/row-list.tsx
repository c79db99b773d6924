import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Row } from './rows.ts';

function RowText({ row }: { row: Row }): ReactNode {
  const spans = row.map(({ text, colour, background, dim, ...style }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a span is only ever its position
    <Text key={index} color={colour} backgroundColor={background} dimColor={dim} {...style}>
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
