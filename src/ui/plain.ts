import { setTimeout as sleep } from 'node:timers/promises';
import { clockOf } from '../language/clock.ts';
import { type Line, latestTurn, readingTime } from '../language/line.ts';
import { percent, rollEdge } from '../language/odds.ts';
import { closingLines } from '../language/reveal.ts';
import type { Frame, MoveOption, Question, SeatConnection, ShownRoll } from '../language/seat.ts';
import { plainLine } from '../language/typeset.ts';
import { usageText } from '../language/usage.ts';
import { commandsFor } from './command-source.ts';

// Sentences only, with no colour, boxes or redrawing, for screen readers and pipes.

function plainRoll({ roll, title }: ShownRoll): string {
  const edge = rollEdge(roll);
  const sum = `rolled ${roll.kept}${edge ? ` (${edge})` : ''}, total ${roll.total} against ${roll.dc}`;
  return `Dice: ${title.replace(' · ', ', ')}, ${roll.skill}: ${sum}. ${roll.success ? 'Success' : 'Failure'}.`;
}

function plainMove({ label, odds, hint }: MoveOption, index: number): string {
  return `${index + 1}. ${[label, odds !== undefined && percent(odds), hint].filter(Boolean).join(', ')}`;
}

function prompt({ view, suggestions }: Frame): string[] {
  return [
    `\nIt is ${clockOf(view.stage, view.round)}. Type a number, a move of your own, or "help".`,
    ...suggestions.map(plainMove),
  ];
}

export async function playPlain(seat: SeatConnection, watching: boolean): Promise<void> {
  const { stage, self } = seat.frame().view;
  const print = (texts: string[]): boolean => process.stdout.write(texts.map((text) => `${text}\n`).join(''));
  const tell = (lines: readonly Line[]): boolean =>
    print(lines.map((line) => plainLine(line, stage, self.id)));
  print([`The Tipsy Gnome: ${stage.title}. Seed ${seat.about.seed}. Your goal: ${self.goal}.`]);
  // A night that is taken up again starts from its last move.
  tell(latestTurn(seat.transcript));
  let asked: Question | undefined;
  seat.subscribe(({ lines, rolls, notices }) => {
    const { question } = seat.frame();
    if (question && question !== asked)
      print([`${question.text} It would be called with ${question.detail}. Type yes or no.`]);
    asked = question;
    print(rolls.map(plainRoll));
    tell([...lines, ...notices.map((text): Line => ({ text, tone: 'notice' }))]);
  });

  await seat.open();
  if (!watching) print(prompt(seat.frame()));
  for await (const typed of commandsFor(seat, watching)) {
    const command =
      (/^\s*\d\s*$/.test(typed) && seat.frame().suggestions[Number(typed) - 1]?.command) || typed;
    if (watching || command !== typed) tell([{ text: command, tone: 'command' }]);
    const { lines } = await seat.send(command);
    if (watching && process.stdout.isTTY) await sleep(readingTime(lines));
    if (!watching && !seat.frame().finale) print(prompt(seat.frame()));
  }
  const { finale, usage } = seat.frame();
  if (finale) tell(closingLines(finale));
  if (usage) print([`The model: ${usageText(usage)}.`]);
}
