import { once } from 'node:events';
import PQueue from 'p-queue';
import { entry, type Id } from '../engine/id.ts';
import { takesTime } from '../engine/moves.ts';
import { isPlayer, type Stage } from '../engine/stage.ts';
import { type View, viewOf } from '../engine/view.ts';
import { labelFor } from '../language/labels.ts';
import type { Line } from '../language/line.ts';
import { Rebuff } from '../language/rebuff.ts';
import type { Cast } from '../session/cast.ts';
import { Interpreter, type Ruling } from '../session/interpreter.ts';
import { aside, echoOf, leftOver, objectionLines } from '../session/remarks.ts';
import type { Spotlight } from '../session/spotlight.ts';
import { choicesIn } from '../session/standing.ts';
import { allowance } from './allowance.ts';
import type { Chair } from './format.ts';
import type { Landlord } from './landlord.ts';
import { lettersAfter, type Numbered } from './mailbox.ts';
import type { Minutes } from './minutes.ts';
import { SETTLED, type Seat, type Situation, type Taken } from './seat.ts';
import { withWordsAtOnce } from './words-at-once.ts';

const COMMANDS = { burst: 60, eachSecond: 10 };
const GONE = 'You are out of the night. The verdict will find you when it ends.';

export interface SeatParts {
  minutes: Minutes;
  landlord: Landlord;
  cast: Cast;
  spotlight: Spotlight;
  /** Hears that the player is there, and may refuse them by throwing. */
  onCommand(id: Id): void;
}

/** One character's place at a shared table. It outlasts any connection, and every door leads to it. */
export class TableSeat implements Seat {
  private readonly interpreter: Interpreter;
  private readonly inOrder = new PQueue({ concurrency: 1 });
  private readonly commands = allowance(COMMANDS.burst, COMMANDS.eachSecond);

  constructor(
    readonly id: Id,
    private readonly parts: SeatParts,
  ) {
    this.interpreter = new Interpreter(parts.cast, parts.spotlight);
  }

  /** A command that comes again with the same `id` is answered as before, and not carried out again. */
  async send(line: string, id?: string): Promise<Taken> {
    const { minutes, onCommand } = this.parts;
    if (this.inOrder.size >= COMMANDS.burst || !this.commands.tryRemoveTokens(1))
      throw new Rebuff(
        `Too fast: a seat may send ${COMMANDS.eachSecond} commands a second. That one was not carried out.`,
      );
    onCommand(this.id);
    const taken = await this.inOrder.add(async (): Promise<Taken> => {
      const { receipt } = this.chair;
      if (id && receipt?.id === id) return { accepted: receipt.accepted, settled: SETTLED };
      const ruling = await this.interpreter.rule(line, this.view, false);
      return { ...this.carryOut(line, ruling, id), number: this.chair.mailbox.last };
    });
    await minutes.stored();
    return taken as Taken;
  }

  /** Those past a number, or all that are unread. They stay until they are marked. */
  unread(after?: number): Numbered[] {
    const chair = this.parts.minutes.state.chairs[this.id];
    return chair && this.parts.minutes.isStored ? lettersAfter(chair.mailbox, after) : [];
  }

  markRead(upTo: number): void {
    const { minutes } = this.parts;
    const { read = upTo } = minutes.state.chairs[this.id]?.mailbox ?? {};
    if (upTo > read) minutes.enter({ kind: 'read', seat: this.id, upTo });
  }

  async collect(): Promise<Numbered[]> {
    const { minutes } = this.parts;
    if (!minutes.isStored) minutes.store();
    const letters = this.unread();
    // The mark is stored only after this turn of the event loop, by when the letters have gone out.
    this.markRead(letters.at(-1)?.number ?? 0);
    return letters;
  }

  async news(signal: AbortSignal, withinMs: number): Promise<void> {
    const { minutes, onCommand } = this.parts;
    const { mailbox } = this.chair;
    const { read } = mailbox;
    onCommand(this.id);
    const giveUpAt = Date.now() + withinMs;
    // Whatever is stored wakes this, and so does a second going by.
    while (mailbox.last === read && !signal.aborted && Date.now() < giveUpAt)
      await once(minutes, 'stored', {
        signal: AbortSignal.timeout(Math.min(1000, giveUpAt - Date.now())),
      }).catch(() => {});
  }

  situation(): Required<Situation> {
    return { view: this.view, company: this.parts.landlord.companyFor(this.id) };
  }

  get stage(): Stage {
    return this.parts.minutes.state.night.world.stage;
  }

  private get view(): View {
    return viewOf(this.parts.minutes.state.night.world, this.id);
  }

  private get chair(): Chair {
    return entry(this.parts.minutes.state.chairs, this.id);
  }

  private carryOut(line: string, read: Ruling, id?: string): Taken {
    const { minutes, landlord, spotlight } = this.parts;
    const { view, id: seat } = this;
    const ruling = withWordsAtOnce(line, read, view);
    const echo: Line = { text: echoOf(line), tone: 'command' };
    if ('objection' in ruling || view.self.gone) {
      const why =
        'objection' in ruling && !view.self.gone
          ? objectionLines(line, ruling, choicesIn(view))
          : [{ text: GONE }];
      const told = minutes.enter(
        { kind: 'tell', seat },
        { receipt: { id, accepted: false }, before: [echo, ...why] },
      );
      return { accepted: false, told, settled: SETTLED };
    }
    const { intent, until, gloss } = ruling;
    const command = {
      receipt: { id, accepted: true },
      before: [echo],
      after: [...aside(gloss), ...leftOver(ruling)],
    };
    if (takesTime(view, intent)) {
      const move = {
        intent,
        label: labelFor(intent, view),
        until: intent.verb === 'wait' ? until : undefined,
      };
      const told = minutes.enter({ kind: 'choose', seat, move }, command);
      landlord.review();
      return { accepted: true, told, settled: landlord.playing ?? SETTLED };
    }
    spotlight.beginTurn();
    if (intent.verb === 'say' && intent.target && !isPlayer(view.stage, intent.target))
      spotlight.playerSpoke();
    const told = minutes.enter({ kind: 'aside', seat, intent }, command);
    const settled = landlord
      .seeThrough(minutes.state.steps)
      .catch((error) => void landlord.emit('error', error));
    return { accepted: true, told, settled };
  }
}
