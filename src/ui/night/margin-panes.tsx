import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Frame } from '../../match/connection.ts';
import { journalOf } from '../../rules/common/journal.ts';
import { mapRows } from '../notebook/map-rows.ts';
import { PANE_CHROME, Pane } from '../pane.tsx';
import { rowsOfLine } from './story-rows.ts';

interface Props {
  frame: Frame;
  width: number;
  height: number;
}

const LEAST_JOURNAL = 6;

/** On a wide screen, the map and the journal lie open. */
export function MarginPanes({ frame, width, height }: Props): ReactNode {
  const inner = width - PANE_CHROME.width;
  const map = mapRows(frame, inner, false);
  const mapHeight = Math.min(map.length + PANE_CHROME.height, height - LEAST_JOURNAL);
  const journal = journalOf(frame.view).flatMap((line) => rowsOfLine(line, frame, inner));
  return (
    <Box flexDirection="column">
      <Pane title={[{ text: 'Map', bold: true }]} rows={map} width={width} height={mapHeight} />
      <Pane
        title={[{ text: 'Journal', bold: true }]}
        rows={journal.slice(1)}
        width={width}
        height={height - mapHeight}
      />
    </Box>
  );
}
