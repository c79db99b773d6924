import type { Id } from '../engine/id.ts';
import type { Line } from '../language/line.ts';
import { stockText } from '../language/stock-words.ts';
import { storyWordsOf } from '../language/story-words.ts';
import { fill } from '../language/template.ts';
import type { Input } from './format.ts';
import { lastTurnIn, UNDOS_A_NIGHT } from './history.ts';
import type { Match } from './match.ts';
import { aside } from './seat/remarks.ts';
import type { SeatParts } from './seat/seat.ts';

type Rewind = Input & { kind: 'rewind' };

export function canRewind({ isShared, night }: Match): boolean {
  return !isShared && !storyWordsOf(night.world.stage)?.isSolitary;
}

/** The input that takes back the last turn, or else why there is none. */
export function undoFor(match: Match, seat: Id): Rewind | string {
  if (!canRewind(match)) return 'The clock cannot be turned back at a shared table.';
  if (match.rewinds.undos >= UNDOS_A_NIGHT)
    return 'The clock will not go back again until the night is over.';
  const to = lastTurnIn(match.history, match.night.world.stage);
  return to === undefined ? 'There is nothing to take back.' : { kind: 'rewind', seat, to, isUndo: true };
}

/** How a rewind that is about to be entered is told. */
function rewindLines({ history, night, rewinds }: Match, { to, isUndo }: Rewind): Line[] {
  const { stage } = night.world;
  const { clock, command } = history[to] ?? {};
  const left = UNDOS_A_NIGHT - rewinds.undos - 1;
  const ration = left === 0 ? 'That was the last undo tonight.' : `${left} more can be tonight.`;
  return [
    { text: fill(stockText(stage, 'rewind'), { clock }, { stage }), tone: 'scene' },
    ...aside(isUndo && `"${command?.line}" is taken back. ${ration}`),
  ];
}

/** Takes a match back, and `future.txt` with it. `enter` is given the words for it. */
export async function turnBack<Result>(
  { match, sight }: Pick<SeatParts, 'match' | 'sight'>,
  rewind: Rewind,
  enter: (lines: Line[]) => Result,
): Promise<Result> {
  const { usage, contexts } = match.state.surroundings;
  // The file goes first. Were the game killed in between, later lines in it would pass for somebody's edits.
  await sight.restore(match.history.slice(0, rewind.to));
  const result = enter(rewindLines(match, rewind));
  // The calls that were made stay made.
  if (usage || contexts) match.enter({ kind: 'surroundings', now: { usage, contexts } });
  return result;
}
