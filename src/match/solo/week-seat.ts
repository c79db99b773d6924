import type { Line } from '../../language/line.ts';
import { heading } from '../../language/story-words.ts';
import { closingLines } from '../../stories/finale.ts';
import type { Frame, SeatConnection, ShownRoll, Turn, Update, WireCall } from '../connection.ts';

/** A week for a front end that has no pauses: whatever ends a morning or a night also opens the next. */
export class WeekSeat implements SeatConnection {
  private readonly listeners = new Set<(update: Update) => void>();
  private unsubscribe = (): void => {};

  /** `goOn` takes up the week's save, once `seat` has been closed. */
  constructor(
    private seat: SeatConnection,
    private readonly goOn: () => Promise<SeatConnection>,
  ) {
    this.follow(seat);
  }

  get about(): SeatConnection['about'] {
    return this.seat.about;
  }

  get transcript(): readonly Line[] {
    return this.seat.transcript;
  }

  frame(): Frame {
    return this.seat.frame();
  }

  lastRolls(): ShownRoll[] {
    return this.seat.lastRolls();
  }

  wire(): WireCall[] {
    return this.seat.wire();
  }

  subscribe(listener: (update: Update) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** A game that was killed in a night's last round finishes it on opening. */
  async open(): Promise<void> {
    await this.seat.open();
    await this.turnOver();
  }

  async send(line: string, shown?: string): Promise<Turn> {
    const turn = await this.seat.send(line, shown);
    const { finale, week } = this.seat.frame();
    const { lines, notices } = await this.turnOver();
    return {
      ...turn,
      lines: [...turn.lines, ...lines],
      notices: [...turn.notices, ...notices],
      nightEnded: week?.isMorning ? undefined : (finale?.week?.night ?? finale),
    };
  }

  answer(yes: boolean): void {
    this.seat.answer(yes);
  }

  skip(): void {
    this.seat.skip();
  }

  advise(): string {
    return this.seat.advise();
  }

  close(): Promise<void> {
    return this.seat.close();
  }

  private follow(seat: SeatConnection): void {
    this.unsubscribe();
    this.seat = seat;
    this.unsubscribe = seat.subscribe((update) => this.publish(update));
  }

  private publish(update: Update): void {
    for (const listener of this.listeners) listener(update);
  }

  private async turnOver(): Promise<Omit<Update, 'rolls'>> {
    const { finale, week, saved } = this.seat.frame();
    if (!finale || !week?.next || !saved) return { lines: [], notices: [] };
    const closing = [...(week.isMorning ? [] : closingLines(finale, week.dayName)), heading(week.next)];
    this.publish({ lines: closing, rolls: [], notices: [] });
    await this.seat.close();
    const next = await this.goOn();
    await next.open();
    this.follow(next);
    const lines = next.transcript.filter(({ tone }) => tone !== 'notice');
    const notices = next.transcript.flatMap(({ tone, text }) => (tone === 'notice' ? text : []));
    this.publish({ lines, rolls: [], notices });
    return { lines: [...closing, ...lines], notices };
  }
}
