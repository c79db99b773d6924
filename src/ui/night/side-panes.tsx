import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Frame, SeatConnection, ShownRoll } from '../../language/seat.ts';
import { usageText } from '../../language/usage.ts';
import { PANE_CHROME, Pane } from '../pane.tsx';
import { PROTOCOL_COLOURS, type Row } from '../rows.ts';
import { DicePane } from './dice-pane.tsx';
import { futureRows, rosterRows } from './side-rows.ts';

interface Props {
  about: SeatConnection['about'];
  motion: boolean;
  frame: Frame;
  rolls: ShownRoll[];
  width: number;
  height: number;
}

const LEAST = 5;

function titled(name: string, protocol: string, colour: string): Row {
  return [
    { text: name, bold: true },
    { text: ' · ', dim: true },
    { text: protocol, colour },
  ];
}

export function SidePanes({ about, frame, rolls, motion, width, height }: Props): ReactNode {
  const inner = width - PANE_CHROME.width;
  const roster = rosterRows(frame, inner);
  // Where room is short, those who are out of sight give up their rows to the dice.
  const wanted = height < 20 ? Math.max(4, frame.view.others.length) : roster.length;
  const rosterHeight = Math.min(wanted + PANE_CHROME.height, height - 2 * LEAST - 1);
  const futureHeight = Math.max(LEAST, Math.floor((height - rosterHeight) * 0.45));
  const diceHeight = height - rosterHeight - futureHeight;
  return (
    <Box flexDirection="column">
      <DicePane
        rolls={rolls}
        thrower={motion ? frame.view.self.id : undefined}
        width={width}
        height={diceHeight}
      />
      <Pane
        title={titled('Roster', '⇄ A2A', PROTOCOL_COLOURS.a2a)}
        rows={roster}
        footer={frame.usage && usageText(frame.usage)}
        width={width}
        height={rosterHeight}
      />
      <Pane
        title={titled('Future Sight', about.oracle === 'mcp' ? '◇ MCP' : '◇ file', PROTOCOL_COLOURS.mcp)}
        rows={futureRows(frame, inner, futureHeight - PANE_CHROME.height, about.futureFile)}
        width={width}
        height={futureHeight}
      />
    </Box>
  );
}
