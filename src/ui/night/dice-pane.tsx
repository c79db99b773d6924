import { type ReactNode, useEffect, useState } from 'react';
import type { ShownRoll } from '../../match/connection.ts';
import { useKeys } from '../keys.tsx';
import { PANE_CHROME, Pane } from '../pane.tsx';
import { diceRows, THROW_BEATS } from './dice-rows.ts';

const BEAT_MS = 45;

interface Props {
  rolls: ShownRoll[];
  /** Whose rolls are seen to be thrown, if anybody's. */
  thrower?: string;
  width: number;
  height: number;
}

/** The story never waits for the throw, and any key ends it. */
export function DicePane({ rolls, thrower, width, height }: Props): ReactNode {
  const [first] = rolls;
  const [progress, setProgress] = useState({ of: first, beat: THROW_BEATS });
  const beat = progress.of === first ? progress.beat : first?.roll.actor === thrower ? 0 : THROW_BEATS;
  useEffect(() => {
    if (beat >= THROW_BEATS) return;
    const timer = setTimeout(() => setProgress({ of: first, beat: beat + 1 }), BEAT_MS);
    return () => clearTimeout(timer);
  }, [first, beat]);
  useKeys(() => {
    if (beat < THROW_BEATS) setProgress({ of: first, beat: THROW_BEATS });
  });
  const rows = diceRows(rolls, beat, width - PANE_CHROME.width, height - PANE_CHROME.height);
  return <Pane title={[{ text: 'Dice', bold: true }]} rows={rows} width={width} height={height} />;
}
