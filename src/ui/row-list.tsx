import chalk, { type ChalkInstance, type ForegroundColorName } from 'chalk';
import { Box, type DOMElement, measureElement, Text, useCursor } from 'ink';
import type { RefObject } from 'react';
import { memo, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Row, Span } from './rows.ts';
import { widthOf } from './rows.ts';

/**
 * Of the 256 colours. A terminal's own yellow and cyan vanish on white, while these have a contrast
 * of at least 3 to 1 on both white and black. White itself is left as the colour of plain text.
 */
export const PALETTE: Record<string, number> = {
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
  // Rounded to the nearest of 16, this yellow would be red.
  if (index !== undefined)
    return chalk.level === 1 ? chalk[colour as ForegroundColorName] : chalk.ansi256(index);
  return colour.startsWith('#') ? chalk.hex(colour) : chalk;
}

function styled(span: Span): string {
  const pen = span.background ? inkOf(span.colour).bgHex(span.background) : inkOf(span.colour);
  return STYLES.reduce((styles, style) => (span[style] ? styles[style] : styles), pen)(span.text);
}

/** One node for a whole row, since Ink walks every node for each frame. */
const RowText = memo(({ text }: { text: string }): ReactNode => <Text wrap="truncate">{text || ' '}</Text>);

function Caret({ within, x, y }: { within: RefObject<DOMElement | null>; x: number; y: number }): ReactNode {
  const [origin, setOrigin] = useState<{ x: number; y: number }>();
  useCursor().setCursorPosition(origin && { x: origin.x + x, y: origin.y + y });
  // Where the list is can be known only once it has been laid out.
  useEffect(() => {
    const now = within.current && measureElement(within.current);
    if (now && (now.x !== origin?.x || now.y !== origin.y)) setOrigin({ x: now.x, y: now.y });
  });
  return null;
}

export function RowList({ rows, height }: { rows: Row[]; height?: number }): ReactNode {
  const box = useRef<DOMElement>(null);
  const y = rows.findIndex((row) => row.some(({ hasCaret }) => hasCaret));
  const typed = rows[y]?.slice(
    0,
    rows[y].findIndex(({ hasCaret }) => hasCaret),
  );
  return (
    <Box ref={box} flexDirection="column" height={height} flexShrink={0}>
      {typed && <Caret within={box} x={widthOf(typed)} y={y} />}
      {rows.slice(0, height).map((row, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row is only ever its position
        <RowText key={index} text={row.map(styled).join('')} />
      ))}
    </Box>
  );
}
