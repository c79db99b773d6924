import { Box } from 'ink';
import type { ReactNode } from 'react';
import { storyWordsOf } from '../../language/story-words.ts';
import { usageText } from '../../match/agents/usage.ts';
import type { Frame, SeatConnection, ShownRoll } from '../../match/connection.ts';
import { PANE_CHROME, Pane } from '../pane.tsx';
import { PROTOCOL_COLOURS, type Row } from '../rows.ts';
import { boardRows } from './board-rows.ts';
import { DicePane } from './dice-pane.tsx';
import { rosterRows, tonightRows } from './side-rows.ts';

interface Props {
  about: SeatConnection['about'];
  motion: boolean;
  frame: Frame;
  rolls: ShownRoll[];
  width: number;
  height: number;
}

const LEAST = 5;
const LEAST_DICE = 3;
const TALLEST_DICE = 9;
const BOARD_HEIGHT = 9;

function titled(name: string, protocol: string, colour: string): Row {
  return [
    { text: name, bold: true },
    { text: ' · ', dim: true },
    { text: protocol, colour },
  ];
}

interface Heights {
  rosterHeight: number;
  lowerHeight: number;
}

function withFuture(height: number, agents: number): Heights {
  // Where room is short, the dice give up their rows before the cast does.
  const rosterHeight = Math.min(agents + PANE_CHROME.height, height - LEAST - LEAST_DICE);
  const rest = height - rosterHeight;
  return {
    rosterHeight,
    lowerHeight: Math.max(LEAST, rest - Math.max(LEAST, Math.min(TALLEST_DICE, Math.floor(rest / 2)))),
  };
}

/** A story's own board is what its player looks at most, so it is served first. */
function withBoard(height: number, agents: number): Heights {
  const lowerHeight = Math.max(BOARD_HEIGHT, Math.floor(height * 0.45));
  return {
    lowerHeight,
    rosterHeight: Math.min(agents + PANE_CHROME.height, Math.max(3, height - lowerHeight - LEAST_DICE)),
  };
}

export function SidePanes({ about, frame, rolls, motion, width, height }: Props): ReactNode {
  const inner = width - PANE_CHROME.width;
  const roster = rosterRows(frame, inner);
  const telling = storyWordsOf(frame.view.stage);
  const board = telling?.board(frame.view);
  if (board && telling?.isSolitary)
    return (
      <Pane
        title={[{ text: board.title, bold: true }]}
        rows={boardRows(board.lines, inner, height - PANE_CHROME.height)}
        width={width}
        height={height}
      />
    );
  const { rosterHeight, lowerHeight } = (board ? withBoard : withFuture)(height, roster.length);
  const diceHeight = height - rosterHeight - lowerHeight;
  const unlisted = roster.length - (rosterHeight - PANE_CHROME.height);
  const room = lowerHeight - PANE_CHROME.height;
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
        footer={
          frame.usage ? usageText(frame.usage) : unlisted > 0 ? `& for ${unlisted} more` : 'offline minds'
        }
        width={width}
        height={rosterHeight}
      />
      <Pane
        title={
          board
            ? [{ text: board.title, bold: true }]
            : titled(
                inner < 32 ? 'Future Sight' : 'Goal and Future Sight',
                about.oracle === 'mcp' ? '◇ MCP' : '◇ file',
                PROTOCOL_COLOURS.mcp,
              )
        }
        rows={
          board
            ? boardRows(board.lines, inner, room)
            : tonightRows(frame, inner, room, about.futureFile !== undefined)
        }
        width={width}
        height={lowerHeight}
      />
    </Box>
  );
}
