import { actionFor } from '../engine/action.ts';
import type { Id } from '../engine/id.ts';
import type { Intent } from '../engine/intent.ts';
import type { Stage } from '../engine/stage.ts';
import type { World } from '../engine/world.ts';
import type { Entry } from './format.ts';
import type { Message } from './queue.ts';

export const UNDOS_A_NIGHT = 3;

/** The entries of a journal that no rewind has taken back. */
export function standingEntries(entries: Entry[]): Entry[] {
  const standing: Entry[] = [];
  for (const entry of entries) {
    if (entry.input.kind === 'rewind') standing.length = entry.input.to;
    standing.push(entry);
  }
  return standing;
}

export function messagesTo(reader: Id, { posts }: Entry): Message[] {
  return posts.flatMap(({ to, message }) => (to.includes(reader) ? message : []));
}

/** Where the last turn began. Looking about is not one. */
export function lastTurnIn(history: Entry[], stage: Stage): number | undefined {
  const index = history.findLastIndex(
    ({ input }) => input.kind === 'choose' || (input.kind === 'aside' && !isGlance(stage, input.intent)),
  );
  return index < 0 ? undefined : index;
}

function isGlance(stage: Stage, intent: Intent): boolean {
  return actionFor({ stage }, intent).words.group === 'Look';
}

export interface RewindPoint {
  round: number;
  clock: string;
  /** What the player did in it. */
  move: string;
  /** How many entries came before it. */
  at: number;
  /** In a week, an earlier morning to begin again from. */
  chapter?: number;
}

/** The start of each round that a player had a part in. A match that was imported has none from before then. */
export function roundsIn(history: Entry[], { chronicle }: World, player: Id): RewindPoint[] {
  const last = chronicle.findLast(({ actor }) => actor === player)?.round ?? 0;
  const points = new Map<number, RewindPoint>();
  let move = '';
  for (const [at, { input, command, round, clock }] of history.entries()) {
    const isPlay = input.kind === 'round' || (command && input.kind !== 'rewind');
    if (isPlay && round <= last && !points.has(round)) points.set(round, { round, clock, move, at });
    if (input.kind !== 'choose') continue;
    move = input.move.label;
    Object.assign(points.get(round) ?? {}, { move });
  }
  return [...points.values()];
}
