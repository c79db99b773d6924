import { once } from 'node:events';
import { entry, type Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { takesTime } from '../../engine/moves.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { labelFor } from '../../language/labels.ts';
import type { Line } from '../../language/line.ts';
import { isStirred } from '../../language/narration/salience.ts';
import type { Understood } from '../../language/reading/reading.ts';
import { storyWordsOf } from '../../language/story-words.ts';
import { read } from '../../rules/reading/read.ts';
import type { AgentPool } from '../agents/agent-pool.ts';
import type { Spotlight } from '../agents/spotlight.ts';
import type { Director } from '../director.ts';
import type { Unsent } from '../feed.ts';
import type { Input } from '../format.ts';
import type { FutureSight } from '../future/future-sight.ts';
import { messagesTo } from '../history.ts';
import type { Match } from '../match.ts';
import { turnBack, undoFor } from '../rewind.ts';
import { Interpreter } from './interpreter.ts';
import { readingKey } from './readings.ts';
import { aside, echoOf, objectionLines } from './remarks.ts';
import { rewordingFor } from './reword.ts';
import { choicesIn } from './situation.ts';
import { READY, tableTalkIn } from './table-talk.ts';
import { withWordsAtOnce } from './words-at-once.ts';

const GONE = 'You are out of the night. The verdict will find you when it ends.';
const BETWEEN_NIGHTS = `That is all over, so nothing was played. Type "${READY}" for what comes next, or "say" something to the table.`;

export const SETTLED: Promise<void> = Promise.resolve();

export interface SeatParts {
  match: Match;
  director: Director;
  agents: AgentPool;
  spotlight: Spotlight;
  sight: FutureSight;
}

export interface Taken {
  accepted: boolean;
  /** How the line was understood. */
  intent?: Intent;
  /** The direct answer. */
  told?: Unsent;
  /** Of the message that holds it, at a shared table. */
  number?: number;
  /** Resolves when the agents have answered it, or played the round that it closed. */
  settled: Promise<void>;
}

export interface Sending {
  /** The sender's own, so that a command which comes twice is carried out once. */
  id?: string;
  /** What is shown in place of the line. */
  echo?: string;
  /** The key of the reading that the player was shown for it. */
  shown?: string;
}

/** Turns one player's lines into a match's inputs, whether they play alone or at a table. */
export class Seat {
  /** Counts the lines that were sent, since a new one calls off what is left of the last. */
  private sent = 0;

  constructor(
    readonly id: Id,
    private readonly parts: SeatParts,
    /** By a person, who is forgiven what a program is not. */
    private readonly isTyped = false,
  ) {}

  async send(line: string, { id, echo = echoOf(line), shown }: Sending = {}): Promise<Taken> {
    const { match, agents, spotlight } = this.parts;
    const { night } = match;
    const { receipt, thread } = entry(match.state.seats, this.id);
    if (id && receipt?.id === id) return { accepted: receipt.accepted, settled: SETTLED };
    const asTable = this.sendToTable(line, id);
    if (asTable) return asTable;
    spotlight.beginTurn();
    const number = ++this.sent;
    const interpreter = new Interpreter(agents, spotlight, { ...thread });
    const interpreted = await interpreter.interpret(
      line,
      match.viewOf(this.id),
      match.night.world.verdicts !== undefined,
      shown,
    );
    // A round may have closed while the line was being read, and so may the night.
    if (match.night !== night) return { accepted: false, settled: SETTLED };
    const tooLate = this.sendToTable(line, id);
    if (tooLate) return tooLate;
    const view = match.viewOf(this.id);
    const reading = match.isShared ? withWordsAtOnce(line, interpreted, view) : interpreted;
    const enter = (input: Input, accepted: boolean, ...remarks: Line[]): Omit<Taken, 'settled'> => {
      const preface: Line[] = [{ text: echo, tone: 'command' }, ...remarks];
      const kept = input.kind === 'rewind' ? undefined : interpreter.thread;
      const entered = match.enter(input, {
        line: echoOf(line),
        receipt: { id, accepted },
        thread: kept,
        preface,
      });
      return {
        accepted,
        intent: reading.intent,
        told: messagesTo(this.id, entered).at(-1),
        number: match.queues[this.id]?.last,
      };
    };
    const refuse = (...why: Line[]): Taken => ({
      ...enter({ kind: 'tell', seat: this.id }, false, ...why),
      settled: SETTLED,
    });

    if (view.self.gone && !match.night.world.verdicts) return refuse({ text: GONE });
    const pardon = this.isTyped && storyWordsOf(view.stage)?.pardon?.(line, match.night.world, view);
    if (pardon) return refuse(...pardon);
    if ('objection' in reading) return refuse(...objectionLines(line, reading, choicesIn(view)));
    if (reading.intent.verb === 'undo') {
      const undo = undoFor(match, this.id);
      if (typeof undo === 'string') return refuse({ text: undo });
      return {
        ...(await turnBack(this.parts, undo, (lines) => enter(undo, true, ...lines))),
        settled: SETTLED,
      };
    }
    if (reading.intent.verb === 'retry') {
      const rewording = await rewordingFor(this.id, this.parts);
      if (typeof rewording === 'string') return refuse({ text: rewording });
      return {
        ...enter(rewording, true, { speaker: rewording.speaker, text: rewording.to }),
        settled: SETTLED,
      };
    }

    const input = this.inputFor(reading, view);
    const taken = enter(input, true, ...aside(reading.gloss));
    const { later } = reading;
    const played = this.setOff(reading.intent, input.kind === 'choose');
    const rest =
      later === undefined
        ? played
        : played.then(() =>
            this.carryOn(later, number, view.round, input.kind === 'choose', shown !== undefined),
          );
    rest.catch((error) => this.parts.director.fail(error));
    // At a table, the answer does not wait on a round that others may be slow to close.
    const settled = match.isShared && input.kind === 'choose' ? played : rest;
    return { ...taken, settled };
  }

  /** Takes a line that is for the other players, and turns away any other that comes between nights. */
  private sendToTable(line: string, id: string | undefined): Taken | undefined {
    const { match, director } = this.parts;
    const isOver = match.isShared && match.night.world.verdicts !== undefined;
    const talk = tableTalkIn(line, match.viewOf(this.id), isOver);
    if (!talk && !isOver) return undefined;
    const accepted = talk !== undefined;
    const echo: Line = { text: talk?.kind === 'chat' ? talk.text : echoOf(line), tone: 'command' };
    // The last to be ready would find the word at the head of the next night.
    const preface = talk?.kind === 'ready' ? [] : [echo];
    const entered = match.enter(talk ?? { kind: 'tell', seat: this.id }, {
      line: echoOf(line),
      receipt: { id, accepted },
      preface: accepted ? preface : [...preface, { text: BETWEEN_NIGHTS }],
    });
    const number = match.queues[this.id]?.last;
    if (talk?.kind === 'ready') director.review();
    const settled = (talk?.kind === 'ready' && director.playing) || SETTLED;
    return { accepted, told: messagesTo(this.id, entered).at(-1), number, settled };
  }

  /** Plays the rest of a line, unless its last step failed or something has happened that calls for a fresh look. */
  private async carryOn(
    later: string,
    number: number,
    round: number,
    tookRound: boolean,
    wasShown: boolean,
  ): Promise<void> {
    const { match, director } = this.parts;
    const { night } = match;
    const isCurrent = (): boolean =>
      this.sent === number && match.night === night && !night.world.verdicts && !director.isClosed;
    while (tookRound && isCurrent() && night.world.round === round) await once(match, 'stored');
    if (!isCurrent()) return;
    const act = night.world.chronicle.findLast(({ actor }) => actor === this.id);
    const isHalted = tookRound
      ? act?.round !== round || !act.success || isStirred(match.viewOf(this.id))
      : act?.intent.verb === 'call_in' && act.round === round && !act.success;
    if (isHalted) {
      match.enter({
        kind: 'tell',
        seat: this.id,
        lines: aside(`You stop there, with this still to do: "${echoOf(later)}"`),
      });
      return;
    }
    // The row under the text showed this step too, so it is not asked about.
    const view = match.viewOf(this.id);
    const next = wasShown ? read(later, view, entry(match.state.seats, this.id).thread) : undefined;
    await (await this.send(later, { shown: next && 'intent' in next ? readingKey(next, view) : undefined }))
      .settled;
  }

  private inputFor({ intent, until }: Understood, view: View): Input {
    const seat = this.id;
    if (!takesTime(view, intent)) return { kind: 'aside', seat, intent };
    return {
      kind: 'choose',
      seat,
      move: { intent, label: labelFor(intent, view), until: intent.verb === 'wait' ? until : undefined },
    };
  }

  private setOff({ verb, target }: Intent, isMove: boolean): Promise<void> {
    const { match, director, spotlight } = this.parts;
    if (isMove) {
      director.review();
      return director.playing ?? SETTLED;
    }
    // Chatter at a table is free, and so has earned no call yet.
    if (match.isShared && verb === 'say' && target && !isPlayer(match.night.world.stage, target))
      spotlight.playerSpoke();
    return director.seeThrough(match.state.steps);
  }
}
