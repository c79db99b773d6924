import { useEffect, useRef, useState } from 'react';
import type { View } from '../../engine/view.ts';
import { latestTurn, readingTime } from '../../language/line.ts';
import type { Frame, SeatConnection, ShownRoll, Update } from '../../match/connection.ts';

const ROLLS_KEPT = 8;
/** When a whole table talks at once, it is drawn no oftener than this. */
const HUBBUB_MS = 500;

function isOthersTalk({ lines }: Update, { self }: View): boolean {
  return lines.length > 0 && lines.every(({ speaker }) => speaker !== undefined && speaker !== self.id);
}

export interface NightState {
  frame: Frame;
  /** The player's own roll of the latest turn comes first, then the newest. */
  rolls: ShownRoll[];
  send(command: string, shown?: string): void;
}

/** Follows a night, and plays commands in the order in which they were given. */
export function useNight(seat: SeatConnection, onError: (error: Error) => void): NightState {
  const [frame, setFrame] = useState(() => seat.frame());
  const [rolls, setRolls] = useState(() => seat.lastRolls());
  const rollsThisTurn = useRef(0);
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let lull: NodeJS.Timeout | undefined;
    let drawnAt = 0;
    function draw(): void {
      clearTimeout(lull);
      lull = undefined;
      drawnAt = Date.now();
      setFrame(seat.frame());
    }
    const unsubscribe = seat.subscribe((update) => {
      const { company, view } = seat.frame();
      // At a shared table, rounds go by without a command.
      const at = company ? 0 : rollsThisTurn.current;
      rollsThisTurn.current += update.rolls.length;
      if (update.rolls.length > 0)
        setRolls((shown) => shown.toSpliced(at, 0, ...update.rolls).slice(0, ROLLS_KEPT));
      if (company && isOthersTalk(update, view))
        lull ??= setTimeout(draw, Math.max(0, drawnAt + HUBBUB_MS - Date.now()));
      else draw();
    });
    return () => {
      clearTimeout(lull);
      unsubscribe();
    };
  }, [seat]);
  useEffect(() => void seat.open().catch(onError), [seat, onError]);
  return {
    frame,
    rolls,
    send(command, shown) {
      queue.current = queue.current
        .then(async () => {
          if (seat.frame().finale) return;
          rollsThisTurn.current = 0;
          const { intent, accepted } = await seat.send(command, shown);
          if (accepted && intent?.verb === 'undo') setRolls(seat.lastRolls());
        })
        .catch(onError);
    },
  };
}

/** In a night that is being watched, plays the next move once there has been time to read the last. */
export function useStandIn(seat: SeatConnection, { frame, send }: NightState, active: boolean): void {
  const waiting = active && !frame.busy && !frame.roster.some(({ thinking }) => thinking) && !frame.finale;
  const shown = seat.transcript.length;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the wait restarts when there is more to read, and only then
  useEffect(() => {
    if (!waiting) return;
    const latest = latestTurn(seat.transcript);
    const timer = setTimeout(() => send(seat.advise()), readingTime(latest));
    return () => clearTimeout(timer);
  }, [waiting, shown]);
}
