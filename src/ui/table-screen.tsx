import { useApp } from 'ink';
import { type ReactNode, useState } from 'react';
import type { SharedSeat } from '../match/connection.ts';
import { FinaleScreen } from './finale-screen.tsx';
import { showFullScreen } from './full-screen.tsx';
import type { Preferences } from './lobby/lobby.ts';
import { NightScreen } from './night/night-screen.tsx';
import { Shell, type Size } from './shell.tsx';

interface Props extends Size {
  seat: SharedSeat;
  preferences: Preferences;
}

/** Night after night at a shared table, each followed by its ending. */
export function TableScreen({ seat, preferences, ...size }: Props): ReactNode {
  const { exit } = useApp();
  const [isAtEnding, setAtEnding] = useState(false);
  const { finale, ...frame } = seat.frame();
  if (!isAtEnding || !finale)
    return (
      <NightScreen
        seat={seat}
        lobby={preferences}
        {...size}
        watching={false}
        onFinished={() => setAtEnding(true)}
      />
    );
  function goOn(): void {
    seat.goOn();
    setAtEnding(false);
  }
  const picks = [
    { label: 'The next night', note: 'the same company, and a fresh deal', choose: goOn },
    { label: 'Leave', note: 'your seat is kept', choose: () => exit() },
  ];
  return <FinaleScreen frame={{ ...frame, finale }} picks={picks} {...size} />;
}

export function playAtTable(seat: SharedSeat, preferences: Preferences): Promise<number> {
  return showFullScreen(
    <Shell>{(size) => <TableScreen seat={seat} preferences={preferences} {...size} />}</Shell>,
    seat.ended,
  );
}
