import { Box, useApp } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { latestTurn } from '../../language/line.ts';
import type { SeatConnection } from '../../match/connection.ts';
import { type Keystroke, useKeys } from '../keys.tsx';
import type { Preferences } from '../lobby/lobby.ts';
import { Notebook } from '../notebook/notebook.tsx';
import { futureToEdit, type PageName, pageFor } from '../notebook/pages.ts';
import { PANE_CHROME, Pane } from '../pane.tsx';
import { RowList } from '../row-list.tsx';
import { ACCENT, hanging, type Row } from '../rows.ts';
import { lineOf, typedText } from '../text-line.ts';
import { useLatest } from '../use-latest.ts';
import { controlRows, headerRow } from './control-rows.ts';
import { controlsFor, isOnlooker, press } from './controls.ts';
import { layoutOf } from './layout.ts';
import { MarginPanes } from './margin-panes.tsx';
import { SidePanes } from './side-panes.tsx';
import { lastRows } from './story-rows.ts';
import { useAnswer } from './use-answer.ts';
import { useCountdown } from './use-countdown.ts';
import { useHint } from './use-hint.ts';
import { useNight, useStandIn } from './use-night.ts';
import { usePreviews } from './use-previews.ts';

interface Props {
  seat: SeatConnection;
  lobby: Preferences;
  width: number;
  height: number;
  watching: boolean;
  onFinished(): void;
}

export function NightScreen({ seat, lobby, width, height, watching, onFinished }: Props): ReactNode {
  const { exit, suspendTerminal } = useApp();
  const night = useNight(seat, exit);
  const { frame, rolls } = night;
  const countdown = useCountdown(frame);
  const [controls, setControls] = useLatest(controlsFor(frame));
  const [scroll, setScroll] = useLatest(0);
  const [page, setPage] = useLatest<PageName | undefined>(undefined);
  const answerIn = useAnswer();
  const typed = (): string => typedText(controls().line ?? lineOf(''));
  const { line: previewedLine, previews } = usePreviews(isOnlooker(frame) ? '' : typed(), frame);
  const [{ motion }] = useState(lobby.preferences);
  const hint = useHint(seat, frame, lobby, !watching && !isOnlooker(frame));
  useStandIn(seat, night, watching && !page() && scroll() === 0);

  const { paneHeight, storyWidth, sideWidth, marginWidth, textWidth } = layoutOf(width, height);
  const textHeight = paneHeight - PANE_CHROME.height;

  function play(key: Keystroke): void {
    const now = seat.frame();
    const answer = answerIn(key);
    if (key.name === 'escape' && now.roster.some(({ thinking }) => thinking)) seat.skip();
    else if (now.question) {
      if (answer !== undefined) seat.answer(answer);
    } else if (now.finale || watching) {
      if (key.name === 'enter' && !now.busy) now.finale ? onFinished() : night.send(seat.advise());
    } else {
      const outcome = press(controls(), key, now, width, previewedLine === typed() ? previews : []);
      setControls(outcome.controls);
      if (outcome.command === undefined) return;
      setScroll(0);
      night.send(outcome.command, outcome.shown);
    }
  }

  const open = page();
  useKeys((key) => {
    // The key that closes the notebook is not also a key for the screen behind it.
    if (open || page()) return;
    const { line = isOnlooker(frame) && !frame.finale ? lineOf('') : undefined } = controls();
    const wanted = line && (typedText(line) !== '' || key.text === 'j') ? undefined : pageFor(key);
    const futureFile = key.name === 'ctrl+o' && futureToEdit(seat);
    if (wanted) setPage(wanted);
    else if (key.name === 'pageup')
      setScroll(
        Math.max(
          0,
          lastRows(seat.transcript, frame, textWidth, scroll() + 2 * textHeight - 1).length - textHeight,
        ),
      );
    else if (key.name === 'pagedown') setScroll(Math.max(0, scroll() - textHeight + 1));
    else if (futureFile) suspendTerminal(() => lobby.editFile(futureFile)).catch(exit);
    else play(key);
  });

  const header = useMemo(() => <RowList rows={[headerRow(frame, width)]} />, [frame, width]);
  const back = scroll();
  // Most keys change only the menu, and the panes are most of the screen.
  const panes = useMemo(() => {
    const advice: Row[] =
      hint && back === 0
        ? hanging([{ text: 'Hint: ', colour: ACCENT }], { text: hint, italic: true }, textWidth)
        : [];
    const room = textHeight - advice.length;
    const overflows = lastRows(latestTurn(seat.transcript), frame, textWidth, room + 2).length > room + 1;
    const pointer = back > 0 ? ' · pgdn for newer' : overflows ? ' · pgup for the start' : '';
    const title = [
      { text: 'Narrative', bold: true },
      { text: pointer, dim: true },
    ];
    const story = lastRows(seat.transcript, frame, textWidth, room + back).slice(0, room);
    const gap: Row[] = advice.length > 0 && story.length < room ? [[]] : [];
    return (
      <Box>
        <Pane
          title={title}
          rows={[...story, ...gap, ...advice]}
          footer={countdown}
          width={storyWidth}
          height={paneHeight}
        />
        <SidePanes
          about={seat.about}
          frame={frame}
          rolls={rolls}
          motion={motion}
          width={sideWidth}
          height={paneHeight}
        />
        {marginWidth > 0 && <MarginPanes frame={frame} width={marginWidth} height={paneHeight} />}
      </Box>
    );
  }, [
    seat,
    frame,
    rolls,
    hint,
    back,
    countdown,
    motion,
    textWidth,
    textHeight,
    storyWidth,
    sideWidth,
    marginWidth,
    paneHeight,
  ]);

  return (
    <Box flexDirection="column">
      {header}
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
          {panes}
          <RowList rows={controlRows(controls(), frame, width, watching, previews)} />
        </>
      )}
    </Box>
  );
}
