import { once } from 'node:events';
import PQueue from 'p-queue';
import { entry, type Id } from '../../engine/id.ts';
import type { Stage } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { Thread } from '../../rules/reading/read.ts';
import type { Company } from '../connection.ts';
import { messagesAfter, type Numbered } from '../queue.ts';
import { rateLimit } from '../rate-limit.ts';
import { Rebuff } from '../rebuff.ts';
import { Seat, type SeatParts, type Taken } from '../seat/seat.ts';

const COMMANDS = { burst: 60, eachSecond: 10 };

/** One character's place at a shared table. It outlasts any connection, and every protocol leads to it. */
export class TableSeat {
  private readonly seat: Seat;
  private readonly inOrder = new PQueue({ concurrency: 1 });
  private readonly commands = rateLimit(COMMANDS.burst, COMMANDS.eachSecond);

  constructor(
    readonly id: Id,
    private readonly parts: SeatParts,
    /** Hears that the player is there, and may refuse them by throwing. */
    private readonly onCommand: () => void,
  ) {
    this.seat = new Seat(id, parts);
  }

  /** A command that comes again with the same `id` is answered as before, and not carried out again. */
  async send(line: string, id?: string, shown?: string): Promise<Taken> {
    if (this.inOrder.size >= COMMANDS.burst || !this.commands.tryRemoveTokens(1))
      throw new Rebuff(
        `Too fast: a seat may send ${COMMANDS.eachSecond} commands a second. That one was not carried out.`,
      );
    this.onCommand();
    const taken = await this.inOrder.add(() => this.seat.send(line, { id, shown }), { throwOnTimeout: true });
    await this.parts.match.stored();
    return taken;
  }

  /** Those past a number, or all that are unread. They stay until they are marked. */
  unread(after?: number): Numbered[] {
    const { queues, isStored } = this.parts.match;
    const queue = queues[this.id];
    return queue && isStored ? messagesAfter(queue, after) : [];
  }

  markRead(upTo: number): void {
    const { match } = this.parts;
    const { read = upTo } = match.queues[this.id] ?? {};
    if (upTo > read) match.enter({ kind: 'read', seat: this.id, upTo });
  }

  async collect(): Promise<Numbered[]> {
    const { match } = this.parts;
    if (!match.isStored) match.store();
    const messages = this.unread();
    // The mark is stored only after this turn of the event loop, by when the messages have gone out.
    this.markRead(messages.at(-1)?.number ?? 0);
    return messages;
  }

  async news(signal: AbortSignal, withinMs: number): Promise<void> {
    const { match } = this.parts;
    const queue = entry(match.queues, this.id);
    const { read } = queue;
    this.onCommand();
    const giveUpAt = Date.now() + withinMs;
    // Whatever is stored wakes this, and so does a second going by.
    while (queue.last === read && !signal.aborted && Date.now() < giveUpAt)
      await once(match, 'stored', {
        signal: AbortSignal.timeout(Math.min(1000, giveUpAt - Date.now())),
      }).catch(() => {});
  }

  situation(): { view: View; company: Company } {
    return { view: this.parts.match.viewOf(this.id), company: this.parts.director.companyFor(this.id) };
  }

  get thread(): Thread {
    return entry(this.parts.match.state.seats, this.id).thread;
  }

  get hasReferee(): boolean {
    return this.parts.agents.hasReferee;
  }

  get stage(): Stage {
    return this.parts.match.night.world.stage;
  }
}
