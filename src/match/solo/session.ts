import { perceive } from '../../engine/events.ts';
import { entry, type Id } from '../../engine/id.ts';
import { clean } from '../../language/clean.ts';
import { commandFor } from '../../language/commands.ts';
import type { Line } from '../../language/line.ts';
import type { Usage } from '../../minds/mind.ts';
import { WEEK } from '../../stories/week/week.ts';
import { AgentPool, type AgentPoolOptions } from '../agents/agent-pool.ts';
import type { Approvals } from '../agents/approvals.ts';
import { type Lighting, Spotlight } from '../agents/spotlight.ts';
import type { WireLog } from '../agents/wire-log.ts';
import type { Frame, SeatConnection, ShownRoll, Turn, Update, WireCall } from '../connection.ts';
import { diff } from '../delta.ts';
import { Director } from '../director.ts';
import { BOTS } from '../forecast/bots.ts';
import type { WeekStage } from '../forecast/play-week.ts';
import type { Oracle } from '../future/future-book.ts';
import { FutureSight } from '../future/future-sight.ts';
import { foreseeWeek } from '../future/week-sight.ts';
import type { RewindPoint } from '../history.ts';
import type { Match } from '../match.ts';
import { rollsIn } from '../report.ts';
import { turnBack } from '../rewind.ts';
import type { Sending } from '../seat/seat.ts';
import { Seat, type SeatParts } from '../seat/seat.ts';
import { type Pause, situationOf } from '../seat/situation.ts';
import { Narrator } from './narrator.ts';
import { Transcript } from './transcript.ts';

const ROLLS_RECALLED = 8;

export interface SessionOptions extends Omit<AgentPoolOptions, 'notify' | 'onChange'> {
  /** With its opening stored. */
  match: Match;
  oracle: Oracle;
  /** For a week, what its vision is worked out from. */
  weekStage?: WeekStage;
  /** The id under which the match is kept. */
  save: string;
  wire: WireLog;
  lighting: Lighting;
  /** Kept up to date by whoever calls the model. */
  usage?: Usage;
  approvals?: Approvals;
  isTyped?: boolean;
  /** What is to be said before the first move. */
  notices?: string[];
  /** A round to go back to as it opens. */
  rewindTo?: RewindPoint;
  release(): Promise<void>;
}

/** A match with one seat and no timer, as a screen sees it. */
export class Session implements SeatConnection {
  readonly about: Required<SeatConnection['about']>;
  private readonly player: Id;
  private readonly shown: Transcript;
  private readonly parts: SeatParts;
  private readonly seat: Seat;
  private readonly narrator: Narrator;
  private readonly standIn = BOTS.informed();
  private opening?: Promise<void>;
  private playing?: Promise<unknown>;
  private closing?: Promise<void>;
  private pause?: Pause;

  constructor(private readonly options: SessionOptions) {
    const { match, oracle, save, approvals, notices = [] } = options;
    const { scenario, seed, players, week } = match.night.setup;
    const [player = ''] = Object.keys(players);
    const shown = new Transcript(match, player);
    const notify = (text: string): void => shown.notify(text);
    const onChange = (): void => shown.publish();
    const onDraft = (speaker: Id, text: string): void => shown.showDraft(speaker, text);
    const helpers = {
      match,
      agents: new AgentPool({ ...options, notify, onChange }),
      spotlight: new Spotlight(options.lighting),
      sight: new FutureSight(match, oracle, notify),
    };
    // Whoever sent the command hears of its failure.
    const director = new Director({ ...helpers, editor: player, onDraft, onError() {} });
    this.about = {
      scenario: week ? WEEK : scenario.id,
      seed: week?.seed ?? seed,
      part: entry(players, player).part,
      save,
      futureFile: oracle.file,
      oracle: oracle.kind,
    };
    this.player = player;
    this.shown = shown;
    this.parts = { ...helpers, director };
    this.seat = new Seat(player, this.parts, options.isTyped);
    this.narrator = new Narrator({ ...helpers, player, onDraft });
    approvals?.reportTo(onChange, notify);
    for (const notice of notices) notify(clean(notice));
  }

  get transcript(): readonly Line[] {
    return this.shown.lines;
  }

  subscribe(listener: (update: Update) => void): () => void {
    return this.shown.subscribe(listener);
  }

  frame(): Frame {
    const { match, usage, approvals } = this.options;
    this.pause ??= situationOf(match, this.player);
    return {
      ...this.pause,
      roster: this.parts.agents.roster,
      thread: entry(match.state.seats, this.player).thread,
      hasReferee: this.parts.agents.hasReferee,
      busy: this.playing !== undefined,
      saved: !match.failure,
      draft: this.shown.draft,
      question: approvals?.question,
      usage: usage && { ...usage },
    };
  }

  lastRolls(): ShownRoll[] {
    const { match } = this.options;
    const rolled = match.night.world.log.flatMap(
      (event) => (event.roll && perceive(event, this.player)) || [],
    );
    return rollsIn(rolled.slice(-ROLLS_RECALLED), match.viewOf(this.player)).reverse();
  }

  wire(): WireCall[] {
    return this.options.wire.calls(this.options.match.night.world.verdicts !== undefined);
  }

  advise(): string {
    const { match } = this.options;
    // Not every move of its own is on the menu, so one may be asked about or refused as typed prose would be.
    if (match.state.seats[this.player]?.thread.proposed) return 'yes';
    const view = match.viewOf(this.player);
    const command = commandFor(this.standIn(view), view);
    const last = match.history.findLast((each) => each.command)?.command;
    return last?.line === command && !last.receipt.accepted ? 'wait' : command;
  }

  open(): Promise<void> {
    this.opening ??= this.takeUp();
    return this.opening;
  }

  async send(line: string, shown?: string): Promise<Turn> {
    if (this.playing) throw new Error('The last command is still being played.');
    const echo = this.frame().moves.find(({ command }) => command === line)?.label;
    const turn = this.play(line, { echo, shown });
    this.playing = turn;
    try {
      return await turn;
    } finally {
      this.playing = undefined;
      this.refresh();
    }
  }

  answer(yes: boolean): void {
    this.options.approvals?.answer(yes);
  }

  skip(): void {
    this.parts.spotlight.dim();
    this.parts.agents.stopWaiting();
  }

  /** A turn in progress is played out offline, and saved. */
  close(): Promise<void> {
    this.parts.spotlight.close();
    this.skip();
    this.closing ??= Promise.allSettled([this.opening, this.playing]).then(() => {
      this.options.match.store();
      return this.options.release();
    });
    return this.closing;
  }

  private refresh(): void {
    this.pause = undefined;
    this.shown.publish();
  }

  private async takeUp(): Promise<void> {
    const { match, rewindTo } = this.options;
    const { director, sight } = this.parts;
    const isNew = match.history.length === 1;
    const before = match.history.length;
    if (rewindTo) {
      const rewind = { kind: 'rewind', seat: this.player, to: rewindTo.at, isUndo: false } as const;
      await turnBack(this.parts, rewind, (lines) => {
        match.enter(rewind);
        match.enter({ kind: 'tell', seat: this.player, lines });
      });
    }
    await this.foresee();
    director.resume();
    await Promise.all([director.playing, sight.open(), isNew && this.narrator.open(this.transcript)]);
    await this.settle();
    if (!isNew && match.history.length !== before) this.refresh();
  }

  private async foresee(): Promise<void> {
    const { match, weekStage } = this.options;
    const { week } = match.night.setup;
    if (!week?.awaitsOmen || !weekStage) return;
    match.enter({ kind: 'foresee', omen: await foreseeWeek({ ...week, awaitsOmen: undefined }, weekStage) });
    match.store();
    this.refresh();
  }

  private async play(line: string, sending: Sending): Promise<Turn> {
    const opening = this.open();
    this.skip();
    await opening;
    this.shown.beginTurn();
    const { accepted, intent, settled } = await this.seat.send(line, sending);
    await settled;
    await this.settle();
    const { verdicts, chronicle } = this.options.match.night.world;
    return { ...this.shown.turn, accepted, intent, chronicle: verdicts && chronicle };
  }

  /** Ends the night if it is over, and stores all that is new. */
  private async settle(): Promise<void> {
    const { match, usage, agents } = this.options;
    const verdict = match.night.world.verdicts?.[this.player];
    if (verdict && !match.state.hasEnded) {
      await this.narrator.close(verdict);
      match.enter({ kind: 'end' });
    }
    const now = { usage: usage && { ...usage }, contexts: agents.contexts?.() };
    const { future: _future, ...kept } = match.state.surroundings;
    if (diff(kept, now)) match.enter({ kind: 'surroundings', now });
    match.store();
  }
}
