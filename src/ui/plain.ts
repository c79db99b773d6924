import { setTimeout as sleep } from 'node:timers/promises';
import { clockOf } from '../language/clock.ts';
import { type Line, latestTurn, readingTime } from '../language/line.ts';
import { percent, rollEdge } from '../language/odds.ts';
import { isSolitary } from '../language/story-words.ts';
import { plainLine } from '../language/typeset.ts';
import { usageText } from '../match/agents/usage.ts';
import type {
  Frame,
  MoveOption,
  Question,
  SeatConnection,
  SharedSeat,
  ShownRoll,
  Update,
} from '../match/connection.ts';
import { READY } from '../match/seat/table-talk.ts';
import { companyText } from '../match/table/company.ts';
import { closingLines } from '../stories/finale.ts';
import { commandsFor, type LineOptions, type Streams } from './command-source.ts';

// Sentences only, with no colour, boxes or redrawing, for screen readers and pipes.

function plainRoll({ roll, title }: ShownRoll): string {
  const edge = rollEdge(roll);
  const sum = `rolled ${roll.kept}${edge ? ` (${edge})` : ''}, total ${roll.total} against ${roll.dc}`;
  return `Dice: ${title.replace(' · ', ', ')}, ${roll.skill}: ${sum}. ${roll.success ? 'Success' : 'Failure'}.`;
}

function plainMove({ label, odds, hint }: MoveOption, index: number): string {
  return `${index + 1}. ${[label, odds !== undefined && percent(odds), hint].filter(Boolean).join(', ')}`;
}

function listedIn({ view, moves, suggestions, company }: Frame): MoveOption[] {
  if (company?.next) return [];
  return isSolitary(view) ? moves : suggestions;
}

function prompt(frame: Frame): string[] {
  const { view } = frame;
  // In a trial, asking for help would take a step.
  const asking = isSolitary(view)
    ? `It is step ${view.round} of ${view.stage.rounds}. Type a number, or a move of your own.`
    : `It is ${clockOf(view.stage, view.round)}${frame.week ? ` on ${frame.week.dayName}` : ''}. Type a number, a move of your own, or "help".`;
  return [`\n${asking}`, ...listedIn(frame).map(plainMove)];
}

interface Printer {
  print(texts: string[]): void;
  tell(lines: readonly Line[]): void;
  tellUpdate(update: Update): void;
}

function printerFor(seat: SeatConnection, { stdout }: Streams): Printer {
  const print = (texts: string[]): void => void stdout.write(texts.map((text) => `${text}\n`).join(''));
  function tell(lines: readonly Line[]): void {
    const { stage, self } = seat.frame().view;
    print(lines.map((line) => plainLine(line, stage, self.id)));
  }
  function tellUpdate({ lines, rolls, notices }: Update): void {
    print(rolls.map(plainRoll));
    tell([...lines, ...notices.map((text): Line => ({ text, tone: 'notice' }))]);
  }
  return { print, tell, tellUpdate };
}

/** A number stands for one of the moves that were listed. */
function commandIn(typed: string, frame: Frame): string {
  return (/^\s*\d+\s*$/.test(typed) && listedIn(frame)[Number(typed) - 1]?.command) || typed;
}

export async function playPlain(seat: SeatConnection, streams: Streams, options: LineOptions): Promise<void> {
  const { print, tell, tellUpdate } = printerFor(seat, streams);
  const { watching } = options;
  const { stage, self } = seat.frame().view;
  print([`The Tipsy Gnome: ${stage.title}. Seed ${seat.about.seed}. Your goal: ${self.goal}.`]);
  // A night that is taken up again starts from its last move. One that is over is about to be rewound.
  if (!seat.frame().finale) tell(latestTurn(seat.transcript));
  let asked: Question | undefined;
  seat.subscribe((update) => {
    const { question } = seat.frame();
    if (question && question !== asked)
      print([`${question.text} It would be called with ${question.detail}. Type yes or no.`]);
    asked = question;
    tellUpdate(update);
  });

  await seat.open();
  if (!watching) print(prompt(seat.frame()));
  for await (const typed of commandsFor(seat, streams, options)) {
    const command = commandIn(typed, seat.frame());
    if (watching || command !== typed) tell([{ text: command, tone: 'command' }]);
    const { lines } = await seat.send(command);
    if (watching && streams.stdout.isTTY) await sleep(readingTime(lines));
    if (!watching && !seat.frame().finale) print(prompt(seat.frame()));
  }
  const { finale, usage, rounds = [] } = seat.frame();
  if (finale) tell(closingLines(finale));
  if (rounds[0] && !watching)
    print([
      `To play it again from any round: tipsy-gnome --rewind ${rounds[Math.floor(rounds.length / 2)]?.clock.split(' ')[0]}`,
    ]);
  if (usage) print([`The model: ${usageText(usage)}.`]);
}

/** At a shared table things happen unasked, so the moves are listed whenever a round opens. */
export async function playPlainAtTable(seat: SharedSeat, streams: Streams): Promise<void> {
  const { print, tell, tellUpdate } = printerFor(seat, streams);
  let listedFor: string | undefined;
  function listMoves(): void {
    const frame = seat.frame();
    const { view, company } = frame;
    const moment = company?.next ?? `${view.stage.title} ${view.round}`;
    if (frame.busy || frame.finale || moment === listedFor) return;
    listedFor = moment;
    if (company?.next)
      print([
        `\nType "${READY}" for ${company.next}. It begins when everybody is, or after one round's time.`,
      ]);
    else if (!view.self.gone) print(prompt(frame));
  }
  print([`The Tipsy Gnome: a shared table. Your goal: ${seat.frame().view.self.goal}.`]);
  tell(seat.transcript);
  function catchUp(): void {
    const { finale } = seat.frame();
    if (!finale) return void listMoves();
    tell(closingLines(finale));
    seat.goOn();
  }
  seat.subscribe((update) => {
    tellUpdate(update);
    queueMicrotask(catchUp);
  });
  async function takeCommands(): Promise<void> {
    await seat.open();
    catchUp();
    for await (const typed of commandsFor(seat, streams)) {
      await seat.send(commandIn(typed, seat.frame()));
      const { company, view } = seat.frame();
      if (company?.move)
        tell([{ text: `Your move: ${company.move} · ${companyText(company, view.self.id, Date.now())}.` }]);
    }
  }
  await Promise.race([takeCommands(), seat.ended]).finally(() => streams.stdin.destroy());
}
