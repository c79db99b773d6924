import { useApp } from 'ink';
import { type ReactNode, useEffect, useReducer, useState } from 'react';
import type { SharedSeat } from '../match/connection.ts';
import { READY } from '../match/seat/table-talk.ts';
import { FinaleScreen } from './finale-screen.tsx';
import { showFullScreen } from './full-screen.tsx';
import type { Preferences } from './lobby/lobby.ts';
import { NightScreen } from './night/night-screen.tsx';
import { useCountdown } from './night/use-countdown.ts';
import { Shell, type Size } from './shell.tsx';

interface Props extends Size {
  seat: SharedSeat;
  preferences: Preferences;
}

/** A night's ending, and under it the ready check for the next. */
function Ending({ seat, onDone, ...size }: Size & { seat: SharedSeat; onDone(): void }): ReactNode {
  const { exit } = useApp();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => seat.subscribe(redraw), [seat]);
  const { finale, ...frame } = seat.frame();
  const countdown = useCountdown(frame);
  const next = frame.company?.next;
  function goOn(isReady: boolean): void {
    if (isReady) seat.send(READY).catch(exit);
    seat.goOn();
    onDone();
  }
  const going = next
    ? [
        { label: 'I am ready', note: countdown, choose: () => goOn(true) },
        { label: 'Talk it over first', note: 'with the other players', choose: () => goOn(false) },
      ]
    : [{ label: 'Join the others', note: 'they have begun', choose: () => goOn(false) }];
  const picks = [...going, { label: 'Leave', note: 'your seat is kept', choose: () => exit() }];
  return finale && <FinaleScreen key={picks.length} frame={{ ...frame, finale }} picks={picks} {...size} />;
}

/** Night after night at a shared table, each followed by its ending. */
export function TableScreen({ seat, preferences, ...size }: Props): ReactNode {
  const [isAtEnding, setAtEnding] = useState(false);
  return isAtEnding ? (
    <Ending seat={seat} onDone={() => setAtEnding(false)} {...size} />
  ) : (
    <NightScreen
      seat={seat}
      lobby={preferences}
      {...size}
      watching={false}
      onFinished={() => setAtEnding(true)}
    />
  );
}

export function playAtTable(seat: SharedSeat, preferences: Preferences): Promise<number> {
  return showFullScreen(
    <Shell>{(size) => <TableScreen seat={seat} preferences={preferences} {...size} />}</Shell>,
    seat.ended,
  );
}
