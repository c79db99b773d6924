import type { Stage } from '../../engine/stage.ts';
import { Rebuff } from '../../match/rebuff.ts';
import type { Guest } from '../../match/table/guest-list.ts';
import type { Dismissal, Link } from '../../match/table/presence.ts';
import type { Table } from '../../match/table/table.ts';
import type { TableSeat } from '../../match/table/table-seat.ts';
import { CLOSE_CODES } from '../web/close-codes.ts';
import type { GuardedSocket } from '../web/guarded-socket.ts';
import { type FromGuest, type FromHost, fromGuestSchema, type News } from './messages.ts';

/** The door that `tipsy-gnome join` comes in by. */
export class JoinLink implements Link {
  readonly patienceMs: number;
  private readonly seat: TableSeat;
  /** What the other side has been sent so far. */
  private readonly sent: { message: number; stage?: Stage; round?: number; revision?: number };

  constructor(
    private readonly socket: GuardedSocket,
    private readonly table: Table,
    guest: Guest,
    after: number,
  ) {
    this.patienceMs = table.patienceMs;
    this.sent = { message: after };
    this.seat = table.sit(guest, this);
    socket.onClose(() => table.presence.disconnect(guest.id, this));
    socket.onMessage = (message) => {
      const { data } = fromGuestSchema.safeParse(message);
      if (data) void this.take(data);
      else socket.close(CLOSE_CODES.misbehaved, 'That is not a message of this protocol.');
    };
    this.nudge();
  }

  dismiss(why: Dismissal): void {
    this.socket.dismiss(why);
  }

  nudge(): void {
    for (let news = this.news(); news; news = this.news()) this.socket.send(news, news.messages.length > 0);
  }

  private news(): News | undefined {
    const { seat, table, sent } = this;
    if (!table.isStored) return undefined;
    const messages = seat.unread(sent.message);
    if (messages.length === 0 && sent.revision === table.revision) return undefined;
    const news: News = { type: 'news', messages };
    sent.message = messages.at(-1)?.number ?? sent.message;
    if (sent.revision === table.revision && messages.every(({ chatter }) => chatter)) return news;

    const {
      view: whole,
      company: { closesAt, ...company },
    } = seat.situation();
    const { stage, ...view } = whole;
    if (sent.stage !== stage)
      news.setting = { stage, about: table.about(seat.id), hasReferee: seat.hasReferee };
    if (news.setting || sent.round !== view.round) news.roster = table.roster;
    if (news.roster || messages.some(({ chatter }) => !chatter)) {
      news.view = { ...view, self: { ...view.self, said: [] } };
      news.week = table.week;
    }
    Object.assign(sent, { stage, round: view.round, revision: table.revision });
    return { ...news, company: { ...company, closesInMs: closesAt && closesAt - Date.now() } };
  }

  private async take(message: FromGuest): Promise<void> {
    if (message.type === 'read') return this.seat.markRead(message.upTo);
    const { id, line, shown } = message;
    const reply = (receipt: FromHost): void => this.socket.send(receipt);
    await this.seat.send(line, id, shown).then(
      ({ accepted }) => reply({ type: 'receipt', id, accepted, thread: this.seat.thread }),
      (error) => reply({ type: 'receipt', id, accepted: false, rebuff: Rebuff.wordsFor(error) }),
    );
  }
}
