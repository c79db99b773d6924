import PQueue from 'p-queue';
import { latestTurn } from '../../language/line.ts';
import type { Unsent } from '../../match/feed.ts';
import { SETTLED, type Taken } from '../../match/seat/seat.ts';
import type { Session } from '../../match/solo/session.ts';
import type { SeatSituation, ToolSeat } from './tool-seat.ts';

/** A seat in a night of its own, which is opened at the first command. When that night ends, the next begins. */
export class OwnSeat implements ToolSeat {
  private session?: Session;
  private readonly messages: Unsent[] = [];
  private readonly inOrder = new PQueue({ concurrency: 1 });

  /** `open` takes up the night in progress, or else begins one. */
  constructor(private readonly open: () => Promise<Session>) {}

  async send(line: string): Promise<Taken> {
    return (await this.inOrder.add(() => this.play(line))) as Taken;
  }

  async collect(): Promise<Unsent[]> {
    return this.messages.splice(0);
  }

  /** Nothing happens here unless the player moves. */
  async news(): Promise<void> {}

  situation(): SeatSituation {
    return { view: (this.session as Session).frame().view };
  }

  async close(): Promise<void> {
    this.session?.skip();
    await this.inOrder.onIdle();
    await this.session?.close();
  }

  private async play(line: string): Promise<Taken> {
    const session = this.session && !this.session.frame().finale ? this.session : await this.sitDown();
    const { accepted, lines, rolls, notices } = await session.send(line);
    const told: Unsent = { lines, rolls, notices, finale: session.frame().finale };
    this.messages.push(told);
    return { accepted, told, settled: SETTLED };
  }

  private async sitDown(): Promise<Session> {
    await this.session?.close();
    const session = await this.open();
    this.session = session;
    await session.open();
    // A night that is taken up again has been told already, to whoever was here.
    const { transcript } = session;
    if (latestTurn(transcript).length === transcript.length) this.messages.push({ lines: [...transcript] });
    return session;
  }
}
