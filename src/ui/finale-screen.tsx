import { Box } from 'ink';
import type { ReactNode } from 'react';
import { lowerFirst } from '../language/template.ts';
import type { Frame } from '../match/connection.ts';
import { goalLines } from '../rules/common/goal.ts';
import type { Finale } from '../stories/finale.ts';
import { useKeys } from './keys.tsx';
import { type Pick, Picker } from './lobby/picker.tsx';
import { rowsOfLine } from './night/story-rows.ts';
import { PANE_CHROME, Pane } from './pane.tsx';
import { RowList } from './row-list.tsx';
import { paragraph, type Row } from './rows.ts';
import { useLatest } from './use-latest.ts';

interface Props {
  frame: Frame & { finale: Finale };
  /** The ids of the endings found so far, in a night that is saved on this machine. */
  found?: string[];
  picks: Pick[];
  width: number;
  height: number;
}

function tallyRows({ finale, roster, view }: Props['frame'], found: string[], width: number): Row[] {
  const { endings } = finale;
  const titles = endings.filter(({ id }) => found.includes(id)).map(({ title }) => title);
  const other = roster.find(({ id }) => id in view.stage.cast)?.id;
  return [
    [],
    [{ text: `Endings found: ${titles.length} of ${endings.length}`, bold: true }],
    ...paragraph({ text: titles.join(' · ') }, width),
    ...(other
      ? [
          [],
          ...paragraph(
            { text: `To read it from the other side: tipsy-gnome replay --as ${other}`, dim: true },
            width,
          ),
        ]
      : []),
  ];
}

function finaleRows({ frame, found }: Props, width: number): Row[] {
  const { finale, view } = frame;
  const [won, lost] = frame.week?.next
    ? ['The night is yours.', 'Not your night, but the week goes on.']
    : ['You won.', 'You lost.'];
  return [
    [
      { text: finale.won ? `✓ ${won} ` : `✗ ${lost} `, colour: finale.won ? 'green' : 'red', bold: true },
      {
        text: `Your goal: ${finale.week ? lowerFirst(finale.goal?.[0]?.text ?? '') : view.self.goal}.`,
        dim: true,
      },
    ],
    ...(finale.goal && finale.goal.length > 1
      ? goalLines(finale.goal, true).flatMap((line) => rowsOfLine(line, frame, width))
      : []),
    [],
    ...paragraph({ text: finale.text }, width),
    ...finale.reveal.flatMap((line) => rowsOfLine(line, frame, width)),
    ...(found ? tallyRows(frame, found, width) : []),
  ];
}

export function FinaleScreen(props: Props): ReactNode {
  const { frame, picks, width, height } = props;
  const [top, setTop] = useLatest(0);
  const paneHeight = height - picks.length - 1;
  const textHeight = paneHeight - PANE_CHROME.height;
  const rows = finaleRows(props, Math.min(110, width - PANE_CHROME.width));
  useKeys(({ name, text }) => {
    const pages = name === 'pageup' ? -1 : Number(name === 'pagedown' || text === ' ');
    if (pages !== 0)
      setTop(Math.max(0, Math.min(rows.length - textHeight, top() + pages * (textHeight - 1))));
  });
  const more =
    top() + textHeight < rows.length ? 'space or pgdn for more · ' : top() > 0 ? 'pgup scroll · ' : '';
  return (
    <Box flexDirection="column">
      <Pane
        title={[
          { text: `${frame.week?.next ? frame.week.dayName : 'The End'}: ${frame.finale.title}`, bold: true },
        ]}
        rows={rows.slice(top())}
        width={width}
        height={paneHeight}
      />
      <Box paddingLeft={1} flexDirection="column">
        <Picker picks={picks} width={width} />
        <RowList rows={[[{ text: `${more}↑↓ choose · enter go on`, dim: true }]]} />
      </Box>
    </Box>
  );
}
