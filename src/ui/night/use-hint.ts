import { useEffect, useMemo, useState } from 'react';
import { latestTurn } from '../../language/line.ts';
import type { Frame, SeatConnection } from '../../match/connection.ts';
import type { Preferences } from '../lobby/lobby.ts';
import { nextHint } from './hints.ts';

/** At most one hint for each pause in play, and none twice. */
export function useHint(
  seat: SeatConnection,
  { view, busy }: Frame,
  lobby: Preferences,
  wanted: boolean,
): string | undefined {
  const [seen] = useState(() => (wanted ? lobby.preferences().hintsSeen : undefined));
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new view is what marks a new pause
  const hint = useMemo(() => seen && nextHint(seat.frame(), latestTurn(seat.transcript), seen), [view]);
  useEffect(() => {
    if (!hint) return;
    seen?.push(hint.id);
    lobby.noteHint(hint.id);
  }, [hint, seen, lobby]);
  return busy ? undefined : hint?.text;
}
