import type { Stage } from '../engine/stage.ts';

/** The time at which a round begins, as "9:40". */
export function timeOf({ opensAt, minutesPerRound }: Stage, round: number): string {
  const minutes = opensAt + (round - 1) * minutesPerRound;
  return `${Math.floor(minutes / 60) % 12 || 12}:${String(minutes % 60).padStart(2, '0')}`;
}

export function clockOf(stage: Stage, round: number): string {
  const minutes = (stage.opensAt + (round - 1) * stage.minutesPerRound) % (24 * 60);
  if (minutes === 12 * 60) return 'midnight';
  return `${timeOf(stage, round)} ${minutes < 12 * 60 ? 'pm' : 'am'}`;
}
