import type { Stage } from '../engine/stage.ts';

const DAY = 24 * 60;

/** Minutes after the last midnight. */
function minutesAt({ opensAt, minutesPerRound }: Stage, round: number): number {
  return (DAY / 2 + opensAt + (round - 1) * minutesPerRound) % DAY;
}

/** The time at which a round begins, as "9:40". */
export function timeOf(stage: Stage, round: number): string {
  const minutes = minutesAt(stage, round);
  return `${Math.floor(minutes / 60) % 12 || 12}:${String(minutes % 60).padStart(2, '0')}`;
}

export function clockOf(stage: Stage, round: number): string {
  const minutes = minutesAt(stage, round);
  return minutes === 0 ? 'midnight' : `${timeOf(stage, round)} ${minutes < DAY / 2 ? 'am' : 'pm'}`;
}
