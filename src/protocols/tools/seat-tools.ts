import type { Id } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';
import { clockOf } from '../../language/clock.ts';
import type { Line } from '../../language/line.ts';
import { percent } from '../../language/odds.ts';
import { isSolitary } from '../../language/story-words.ts';
import { plainLine } from '../../language/typeset.ts';
import type { Company } from '../../match/connection.ts';
import { linesIn } from '../../match/queue.ts';
import { optionsFor } from '../../match/seat/options.ts';
import { suggestedIn } from '../../match/seat/situation.ts';
import { READY } from '../../match/seat/table-talk.ts';
import { companyText } from '../../match/table/company.ts';
import { OPERATIONS, type Operation } from './operations.ts';
import type { ToolSeat } from './tool-seat.ts';
import type { Answer, GameTool, Tools } from './tools.ts';

/** What a program is told of an operation. Released, so it may only gain fields. */
export interface Outcome {
  accepted: boolean;
  lines: Pick<Line, 'text' | 'speaker' | 'manner'>[];
  you: Id;
  goal: string;
  round: number;
  clock: string;
  place: Id | null;
  moves?: { command: string; odds?: number }[];
  players?: Company['players'];
  /** The move that waits for the round to close. */
  pending?: string;
  /** Between nights: what the table is waiting to begin. */
  next?: string;
  ending?: { id: Id; won: boolean; score?: number };
}

function moveText({ command, odds }: NonNullable<Outcome['moves']>[number]): string {
  return odds === undefined ? command : `${command} (${percent(odds)})`;
}

function movesIn(view: View, company: Company | undefined): Outcome['moves'] {
  if (company?.next) return [{ command: READY }];
  return (isSolitary(view) ? optionsFor : suggestedIn)(view).map(({ command, odds }) => ({
    command,
    odds: odds && Number(odds.toFixed(4)),
  }));
}

async function perform(
  seat: ToolSeat,
  operation: Operation,
  input: never,
  signal: AbortSignal,
  isPushed: boolean,
): Promise<Answer & { data: Outcome }> {
  const seconds = operation.patience?.(input);
  // A seat that is pushed its messages has had them already, unless its move is still to be played.
  if (seconds && (!isPushed || seat.situation().company?.move)) await seat.news(signal, seconds * 1000);
  const { accepted, told, settled } = await seat.send(operation.line(input));
  await settled;
  // Messages are not thrown after a caller who has gone.
  signal.throwIfAborted();
  const messages = isPushed ? [told ?? {}] : await seat.collect();
  const { view, company } = seat.situation();
  const { stage, self, round } = view;
  const lines = messages.flatMap((message) => linesIn(message, self.id));
  const finale = messages.findLast((message) => message.finale)?.finale;
  const moves = operation.suggests ? movesIn(view, company) : undefined;
  const clock = clockOf(stage, round);
  const status = [
    `It is ${clock}. You are ${stage.cast[self.id]?.name}, and your goal is: ${self.goal}.`,
    company && `${companyText(company, self.id, Date.now()).replaceAll(' · ', '; ')}.`,
    moves?.length && `You might act: ${moves.map(moveText).join('; ')}`,
  ];
  return {
    text: [...lines.map((line) => plainLine(line, stage, self.id)), '', ...status.filter(Boolean)]
      .join('\n')
      .trim(),
    isError: !accepted,
    data: {
      accepted,
      lines: lines.map(({ text, speaker, manner }) => ({ text, speaker, manner })),
      you: self.id,
      goal: self.goal,
      round,
      clock,
      place: self.place,
      moves,
      players: company?.players,
      pending: company?.move,
      next: company?.next,
      ending: finale && { id: finale.id, won: finale.won, score: finale.score },
    },
  };
}

/** `isPushed` says whether the seat's messages reach it by some other way. */
export function seatTools(seat: ToolSeat, isPushed = (): boolean => false): Tools {
  const toolFor = (operation: Operation): GameTool => ({
    ...operation,
    call: (input, { signal }) => perform(seat, operation, input, signal, isPushed()),
  });
  return Object.fromEntries(
    Object.entries(OPERATIONS).map(([name, operation]) => [name, toolFor(operation)]),
  );
}
