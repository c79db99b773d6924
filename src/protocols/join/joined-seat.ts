import type { Stage } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { Line } from '../../language/line.ts';
import type {
  Company,
  Frame,
  RosterEntry,
  SharedSeat,
  ShownRoll,
  Turn,
  Update,
  WeekStanding,
  WireCall,
} from '../../match/connection.ts';
import { linesIn, type Numbered } from '../../match/queue.ts';
import { transcribe } from '../../match/report.ts';
import { choicesIn } from '../../match/seat/situation.ts';
import type { Thread } from '../../rules/reading/read.ts';
import type { Finale } from '../../stories/finale.ts';
import { withRules } from '../../stories/kinds.ts';
import { HostLink, type Invitation } from './host-link.ts';
import type { Dial } from './line.ts';
import type { News } from './messages.ts';

const LINES_KEPT = 5000;
const LINES_HANDED_ON = 500;

export const DOZING = 'You doze in your chair. Join again with the same invitation to hear what you missed.';

/** What a screen has shown, for another that takes its place. */
export interface StorySoFar {
  transcript: Line[];
  finale?: Finale;
}

/** A seat at somebody else's table, as a screen sees it. */
export class JoinedSeat implements SharedSeat {
  about: SharedSeat['about'] = { scenario: '', part: '', oracle: 'mcp' };
  transcript: Line[] = [];
  readonly ended: Promise<never>;

  private readonly link: HostLink;
  private readonly listeners = new Set<(update: Update) => void>();
  private stage?: Stage;
  private view?: View;
  private choices?: Pick<Frame, 'moves' | 'suggestions'>;
  private roster: RosterEntry[] = [];
  private week?: WeekStanding;
  private company: Company = { players: [] };
  private finale?: Finale;
  /** What has come of the next night, while this one's ending is being read. */
  private held: News[] = [];
  private isSending = false;
  private thread: Thread = {};
  private hasReferee = false;

  private constructor(invitation: Invitation, dial: Dial) {
    this.link = new HostLink(invitation, dial)
      .on('news', (news) => this.take(news))
      .on('cutOff', () => {
        this.company = { ...this.company, cutOff: true };
        this.publish();
      });
    this.ended = new Promise((_, reject) => this.link.once('ended', reject));
  }

  /** Resolves once there is something to show. */
  static async join(invitation: Invitation, dial: Dial, earlier?: StorySoFar): Promise<JoinedSeat> {
    const seat = new JoinedSeat(invitation, dial);
    seat.transcript.push(...(earlier?.transcript ?? []));
    await Promise.race([new Promise((resolve) => seat.link.once('news', resolve)), seat.ended]);
    if (seat.company.next) seat.finale ??= earlier?.finale;
    return seat;
  }

  storySoFar(): StorySoFar {
    return { transcript: this.transcript.slice(-LINES_HANDED_ON), finale: this.finale };
  }

  frame(): Frame {
    const { roster, company, finale, week } = this;
    const view = this.view as View;
    this.choices ??= choicesIn(view);
    const isPlaying =
      company.closesAt === undefined &&
      !company.players.some(({ id, state }) => id === view.self.id && state === 'dozing');
    return {
      view,
      ...this.choices,
      roster,
      company,
      finale,
      week,
      saved: true,
      thread: this.thread,
      hasReferee: this.hasReferee,
      busy: !finale && (this.isSending || isPlaying),
    };
  }

  subscribe(listener: (update: Update) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Somebody who has missed nothing is at least shown where they are. */
  async open(): Promise<void> {
    const { view, company } = this.frame();
    if (!this.transcript.some(({ tone }) => tone === 'scene') && !view.self.gone && !company?.next)
      await this.send('look');
  }

  /** What comes of it is told to the subscribers, like all else. */
  async send(line: string, shown?: string): Promise<Turn> {
    this.isSending = true;
    const { accepted, rebuff, thread } = await this.link.command(line, shown);
    this.thread = thread ?? this.thread;
    this.isSending = false;
    this.publish({ notices: rebuff ? [rebuff] : [] });
    return { accepted, lines: [], rolls: [], notices: [] };
  }

  goOn(): void {
    this.finale = undefined;
    if (this.held.length === 0) return void this.publish();
    this.view = undefined;
    this.transcript = [];
    for (const news of this.held.splice(0)) this.take(news);
  }

  lastRolls(): ShownRoll[] {
    return [];
  }

  /** The calls are the host's, and would give the other players away. */
  wire(): WireCall[] {
    return [];
  }

  answer(): void {}

  skip(): void {}

  advise(): string {
    return 'wait';
  }

  async close(): Promise<void> {
    this.link.close();
  }

  private take(news: News): void {
    const isInPlay = news.company !== undefined && !news.company.next;
    if (this.finale && (isInPlay || this.held.length > 0)) return void this.hold(news);
    if (isInPlay && this.company.next) this.transcript = [];
    const end = news.messages.findLastIndex(({ finale }) => finale);
    // The ending of a night that this screen never saw is only part of what was missed.
    if (end >= 0 && (this.view || !isInPlay)) this.finale = news.messages[end]?.finale;
    const isOvertaken = this.finale !== undefined && isInPlay;
    if (isOvertaken) this.hold({ ...news, messages: news.messages.slice(end + 1) });
    else this.absorb(news);
    const messages = isOvertaken ? news.messages.slice(0, end + 1) : news.messages;
    for (const message of messages) this.tell(message);
    const last = messages.at(-1)?.number;
    if (last) this.link.markRead(last);
    else this.publish();
  }

  private hold(news: News): void {
    this.held.push(news);
    this.company = { players: [] };
    this.publish();
  }

  private absorb({ setting, view, week, roster, company }: News): void {
    if (setting) this.stage = withRules(setting.stage);
    this.about = setting?.about ?? this.about;
    this.hasReferee = setting?.hasReferee ?? this.hasReferee;
    this.roster = roster ?? this.roster;
    if (view) {
      this.view = { ...view, stage: this.stage as Stage };
      this.week = week;
      this.choices = undefined;
    }
    if (company)
      this.company = { ...company, closesAt: company.closesInMs && Date.now() + company.closesInMs };
  }

  private tell(message: Numbered): void {
    const isMissed = message.finale && message.finale !== this.finale;
    this.publish(isMissed ? { lines: linesIn(message, '') } : message);
  }

  private publish({ lines = [], rolls = [], notices = [] }: Partial<Update> = {}): void {
    const update = { lines, rolls, notices };
    this.transcript.push(...transcribe(update, this.view?.self.id ?? ''));
    if (this.transcript.length > 2 * LINES_KEPT) this.transcript.splice(0, LINES_KEPT);
    for (const listener of this.listeners) listener(update);
  }
}
