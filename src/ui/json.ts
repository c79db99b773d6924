import { statusOf } from '../engine/agreements.ts';
import type { Act } from '../engine/events.ts';
import type { Line } from '../language/line.ts';
import type { Frame, SeatConnection, Turn } from '../match/connection.ts';
import { agreementText } from '../rules/agreements/phrases.ts';
import { goalAsSeen } from '../rules/common/goal.ts';
import type { Finale } from '../stories/finale.ts';
import { commandsFor, type LineOptions, type Streams } from './command-source.ts';

const PROTOCOL = 1;

function linesRecord(lines: readonly Line[]): object[] {
  return lines.map(({ speaker, text }) => ({ speaker, text }));
}

function movesRecord({ moves }: Frame): object[] {
  return moves.map(({ command, label, odds }) => ({ command, label, odds: odds && Number(odds.toFixed(4)) }));
}

function agreementsRecord({ view }: Frame): object[] {
  return view.self.agreements.map((each) => ({
    id: each.id,
    with: each.with,
    text: agreementText(each, view),
    status: statusOf(each),
  }));
}

function actRecord({ round, actor, intent }: Act): object {
  return { round, actor, verb: intent.verb, action: intent.action, target: intent.target ?? null };
}

function phaseOf({ view, finale, week }: Frame): string {
  if (week?.isMorning) return 'morning';
  return view.self.hearing && !finale ? 'hearing' : 'play';
}

function weekRecord({ week }: Frame): object | undefined {
  return (
    week && {
      day: week.day,
      scenario: week.scenario,
      omen: { burns: week.omen.burns, by: week.omen.by ?? null },
    }
  );
}

function endingRecord({ id, won, goal, score, week }: Finale, chronicle: Act[]): object {
  return {
    id,
    won,
    goal,
    score,
    burnt: week?.burnt,
    by: week && (week.by ?? null),
    chronicle: chronicle.map((act) => ({ ...actRecord(act), success: act.success })),
  };
}

function startRecord(seat: SeatConnection): object {
  const frame = seat.frame();
  const { scenario, seed, save, futureFile } = seat.about;
  const notices = seat.transcript.flatMap(({ tone, text }) => (tone === 'notice' ? text : []));
  return {
    type: 'start',
    protocol: PROTOCOL,
    scenario,
    seed,
    save,
    round: frame.view.round,
    futureFile,
    roster: frame.roster.map(({ id, name, url, mind }) => ({ id, name, url, mind })),
    lines: linesRecord(
      seat.transcript.filter(({ tone = 'scene' }) => !['notice', 'success', 'failure'].includes(tone)),
    ),
    notices: notices.length > 0 ? notices : undefined,
    moves: movesRecord(frame),
    agreements: agreementsRecord(frame),
    phase: phaseOf(frame),
    week: weekRecord(frame),
    goal: frame.finale?.goal ?? goalAsSeen(frame.view),
  };
}

function turnRecord(
  { accepted, intent, lines, rolls, prophecy, notices, nightEnded, chronicle = [] }: Turn,
  frame: Frame,
): object {
  const { finale } = frame;
  const closing = finale ? [{ text: finale.title }, { text: finale.text }, ...finale.reveal] : [];
  return {
    type: 'turn',
    round: frame.view.round,
    accepted,
    intent: intent ?? null,
    lines: linesRecord([...lines, ...closing]),
    rolls: rolls.map(({ roll: { actor, skill, dice, kept, modifier, total, dc, success } }) => ({
      actor,
      skill,
      dice,
      kept,
      modifier,
      total,
      dc,
      success,
    })),
    moves: movesRecord(frame),
    agreements: agreementsRecord(frame),
    phase: phaseOf(frame),
    week: weekRecord(frame),
    goal: frame.finale?.goal ?? goalAsSeen(frame.view),
    prophecy: prophecy?.map(actRecord),
    suspicion: frame.view.self.hearing?.tally.map(({ id, weight }) => ({ id, weight })),
    notices: notices.length > 0 ? notices : undefined,
    usage: frame.usage,
    nightEnded: nightEnded && endingRecord(nightEnded, chronicle),
    ending: finale ? endingRecord(finale, chronicle) : null,
  };
}

/** One record on standard output for each line of standard input. */
export async function playJson(seat: SeatConnection, streams: Streams, options: LineOptions): Promise<void> {
  const print = (record: object): boolean => streams.stdout.write(`${JSON.stringify(record)}\n`);
  await seat.open();
  print(startRecord(seat));
  for await (const command of commandsFor(seat, streams, options))
    print(turnRecord(await seat.send(command), seat.frame()));
}
