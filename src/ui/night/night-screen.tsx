import { Box, useApp } from 'ink';
import type { ReactNode } from 'react';
import { latestTurn } from '../../language/line.ts';
import type { SeatConnection } from '../../language/seat.ts';
import { type Keystroke, useKeys } from '../keys.tsx';
import { PANE_CHROME, Pane } from '../pane.tsx';
import { RowList } from '../row-list.tsx';
import { useLatest } from '../use-latest.ts';
import { controlRows, headerRow } from './control-rows.ts';
import { FRESH_CONTROLS, press } from './controls.ts';
import { MENU_ROWS } from './menu.ts';
import { Notebook, type PageName } from './notebook.tsx';
import { SidePanes } from './side-panes.tsx';
import { lastRows } from './story-rows.ts';
import { useNight, useStandIn } from './use-night.ts';

interface Props {
  seat: SeatConnection;
  width: number;
  height: number;
  watching: boolean;
  editFile(path: string): Promise<void>;
  onFinished(): void;
}

const PAGE_KEYS: Record<string, PageName> = { j: 'Journal', '?': 'Help' };

export function NightScreen({ seat, width, height, watching, editFile, onFinished }: Props): ReactNode {
  const { exit, suspendTerminal } = useApp();
  const night = useNight(seat, exit);
  const { frame } = night;
  const [controls, setControls] = useLatest(FRESH_CONTROLS);
  const [scroll, setScroll] = useLatest(0);
  const [page, setPage] = useLatest<PageName | undefined>(undefined);
  useStandIn(seat, night, watching && !page() && scroll() === 0);

  const paneHeight = height - MENU_ROWS - 2;
  const sideWidth = Math.max(31, Math.min(44, Math.round(width * 0.33)));
  const textWidth = Math.min(100, width - sideWidth - PANE_CHROME.width);
  const textHeight = paneHeight - PANE_CHROME.height;
  const storyRows = (back: number): ReturnType<typeof lastRows> =>
    lastRows(seat.transcript, frame, textWidth, textHeight + back);

  function play(key: Keystroke): void {
    const now = seat.frame();
    if (key.name === 'escape' && (now.busy || now.roster.some(({ thinking }) => thinking))) {
      seat.skip();
      return;
    }
    if (now.finale || watching) {
      if (key.name === 'enter' && !now.busy) now.finale ? onFinished() : night.send(seat.advise());
      return;
    }
    const outcome = press(controls(), key, now, width);
    setControls(outcome.controls);
    if (outcome.command === undefined) return;
    setScroll(0);
    night.send(outcome.command);
  }

  const open = page();
  useKeys((key) => {
    // The key that closes the notebook is not also a key for the screen behind it.
    if (open || page()) return;
    const wanted =
      controls().line || (key.text !== undefined && key.pasted) ? undefined : PAGE_KEYS[key.text ?? ''];
    if (wanted) setPage(wanted);
    else if (key.name === 'pageup')
      setScroll(Math.max(0, storyRows(scroll() + textHeight - 1).length - textHeight));
    else if (key.name === 'pagedown') setScroll(Math.max(0, scroll() - textHeight + 1));
    else if (key.name === 'ctrl+o') suspendTerminal(() => editFile(seat.futureFile)).catch(exit);
    else play(key);
  });

  const turn = latestTurn(seat.transcript);
  const overflows = lastRows(turn, frame, textWidth, textHeight + 2).length > textHeight + 1;
  const pointer = scroll() > 0 ? ' · pgdn for newer' : overflows ? ' · pgup for the start' : '';
  const title = [
    { text: 'Narrative', bold: true },
    { text: pointer, dim: true },
  ];
  return (
    <Box flexDirection="column">
      <RowList rows={[headerRow(frame, width)]} />
      {open ? (
        <Notebook
          seat={seat}
          first={open}
          width={width}
          height={height - 1}
          onClose={() => setPage(undefined)}
        />
      ) : (
        <>
          <Box>
            <Pane title={title} rows={storyRows(scroll())} width={width - sideWidth} height={paneHeight} />
            <SidePanes seat={seat} frame={frame} rolls={night.rolls} width={sideWidth} height={paneHeight} />
          </Box>
          <RowList rows={controlRows(controls(), frame, width, watching)} />
        </>
      )}
    </Box>
  );
}
