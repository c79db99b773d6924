import { entry, type Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { takesTime } from '../../engine/moves.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { labelFor } from '../../language/labels.ts';
import type { Line } from '../../language/line.ts';
import type { Understood } from '../../language/reading/reading.ts';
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
import { aside, echoOf, leftOver, objectionLines } from './remarks.ts';
import { choicesIn } from './situation.ts';
import { withWordsAtOnce } from './words-at-once.ts';

const GONE = 'You are out of the night. The verdict will find you when it ends.';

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
}

/** Turns one player's lines into a match's inputs, whether they play alone or at a table. */
export class Seat {
  constructor(
    readonly id: Id,
    private readonly parts: SeatParts,
  ) {}

  async send(line: string, { id, echo = echoOf(line) }: Sending = {}): Promise<Taken> {
    const { match, agents, spotlight } = this.parts;
    const { receipt, thread } = entry(match.state.seats, this.id);
    if (id && receipt?.id === id) return { accepted: receipt.accepted, settled: SETTLED };
    spotlight.beginTurn();
    const interpreter = new Interpreter(agents, spotlight, { ...thread });
    const read = await interpreter.rule(
      line,
      match.viewOf(this.id),
      match.night.world.verdicts !== undefined,
    );
    // A round may have closed while the line was being read.
    const view = match.viewOf(this.id);
    const ruling = match.isShared ? withWordsAtOnce(line, read, view) : read;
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
        intent: ruling.intent,
        told: messagesTo(this.id, entered).at(-1),
        number: match.queues[this.id]?.last,
      };
    };
    const refuse = (...why: Line[]): Taken => ({
      ...enter({ kind: 'tell', seat: this.id }, false, ...why),
      settled: SETTLED,
    });

    if (view.self.gone && !match.night.world.verdicts) return refuse({ text: GONE });
    if ('objection' in ruling) return refuse(...objectionLines(line, ruling, choicesIn(view)));
    if (ruling.intent.verb === 'undo') {
      const undo = undoFor(match, this.id);
      if (typeof undo === 'string') return refuse({ text: undo });
      return {
        ...(await turnBack(this.parts, undo, (lines) => enter(undo, true, ...lines))),
        settled: SETTLED,
      };
    }
    const input = this.inputFor(ruling, view);
    const taken = enter(input, true, ...aside(ruling.gloss));
    const settled = this.setOff(ruling.intent, input.kind === 'choose').then(() => {
      if (ruling.unread) match.enter({ kind: 'tell', seat: this.id, lines: leftOver(ruling) });
    });
    settled.catch((error) => this.parts.director.fail(error));
    return { ...taken, settled };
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
