import type { Id } from '../engine/id.ts';
import { type View, viewOf } from '../engine/view.ts';
import { BOTS } from '../forecast/bots.ts';
import { clean } from '../language/clean.ts';
import { commandFor } from '../language/commands.ts';
import type { Line } from '../language/line.ts';
import type { Frame, SeatConnection, Turn, Update, Usage, WireCall } from '../language/seat.ts';
import type { Save } from '../saves/format.ts';
import type { Voice } from '../stories/character.ts';
import type { Night } from '../stories/story.ts';
import type { Approvals } from './approvals.ts';
import { Autosave, type AutosaveOptions } from './autosave.ts';
import { Cast } from './cast.ts';
import { Driver } from './driver.ts';
import { FutureBook } from './future-book.ts';
import { FutureSight } from './future-sight.ts';
import { Interpreter } from './interpreter.ts';
import { Narrator } from './narrator.ts';
import type { Agents, Oracle, Store } from './parts.ts';
import { aside, echoOf, leftOver, objectionLines } from './remarks.ts';
import { Reporter } from './reporter.ts';
import { type Lighting, Spotlight } from './spotlight.ts';
import { type Standing, standingOf } from './standing.ts';
import { warmUp } from './warm-up.ts';
import type { WireLog } from './wire-log.ts';

export interface SessionOptions {
  night: Night;
  player: Id;
  watch: boolean;
  /** The save that `night` was restored from. */
  resumed?: Save;
  agents: Agents;
  oracle: Oracle;
  store: Store;
  /** The id under which the store keeps it. */
  save: string;
  wire: WireLog;
  voices: Record<Id, Voice>;
  deadlineMs: number;
  lighting: Lighting;
  /** Kept up to date by whoever calls the model. */
  usage?: Usage;
  approvals?: Approvals;
  /** What is to be said before the first move. */
  notices?: string[];
  release(): Promise<void>;
}

/** One player's night. It takes their commands, and says how things stand. */
export class Session implements SeatConnection {
  readonly about: Required<SeatConnection['about']>;

  private readonly reporter: Reporter;
  private readonly spotlight: Spotlight;
  private readonly cast: Cast;
  private readonly interpreter: Interpreter;
  private readonly narrator: Narrator;
  private readonly autosave: Autosave;
  private readonly driver: Driver;
  private readonly standIn = BOTS.informed();
  private opening?: Promise<void>;
  private playing?: Promise<unknown>;
  private closing?: Promise<void>;
  private standing?: Standing;
  private hasMoved = false;

  constructor(private readonly options: SessionOptions) {
    const { night, player, watch, resumed, oracle, store, save, usage, approvals, notices = [] } = options;
    const { scenario, seed } = night.billing;
    this.about = {
      scenario: scenario.id,
      seed,
      part: night.billing.players[player]?.part ?? player,
      save,
      futureFile: oracle.file,
      oracle: oracle.kind,
    };
    const reporter = new Reporter(
      night.world,
      player,
      resumed?.entries.flatMap(({ told }) => told[player] ?? []),
    );
    const notify = (text: string): void => reporter.notify(text);
    // If the disk has failed, the round's own save will say so.
    const book = new FutureBook(
      oracle,
      (lines) => store.expectInFuture(lines).catch(() => {}),
      resumed?.snapshot.book,
    );
    const state = (): ReturnType<AutosaveOptions['state']> => ({
      thread: this.interpreter.thread,
      book: book.state,
      usage,
      contexts: options.agents.contexts?.(),
    });
    this.reporter = reporter;
    this.spotlight = new Spotlight(options.lighting);
    const onChange = (): void => reporter.publish({});
    approvals?.reportTo(onChange, notify);
    this.cast = new Cast({ ...options, notify, onChange });
    this.interpreter = new Interpreter(this.cast, this.spotlight, resumed?.snapshot.thread);
    this.narrator = new Narrator(night, player, this.cast, reporter, this.spotlight);
    this.autosave = new Autosave({
      night,
      player,
      watch,
      store,
      reporter,
      state,
      resumed: resumed !== undefined,
    });
    const sight = new FutureSight(night, book, notify);
    this.driver = new Driver({
      night,
      player,
      sight,
      reporter,
      cast: this.cast,
      spotlight: this.spotlight,
      autosave: this.autosave,
    });
    reporter.catchUp();
    for (const notice of notices) notify(clean(notice));
  }

  get transcript(): readonly Line[] {
    return this.reporter.transcript;
  }

  subscribe(listener: (update: Update) => void): () => void {
    return this.reporter.subscribe(listener);
  }

  frame(): Frame {
    const { night, player, usage, approvals } = this.options;
    this.standing ??= standingOf(night, player);
    const { standing, cast, playing, reporter, autosave } = this;
    return {
      ...standing,
      roster: cast.roster,
      busy: playing !== undefined,
      saved: !autosave.failing,
      draft: reporter.draft,
      question: approvals?.question,
      usage: usage && { ...usage },
    };
  }

  wire(): WireCall[] {
    return this.options.wire.calls(this.isOver());
  }

  advise(): string {
    const view = this.view();
    return commandFor(this.standIn(view), view);
  }

  open(): Promise<void> {
    const { night, player, agents } = this.options;
    if (!this.opening) void warmUp(night, player, agents, () => !this.closing && !this.hasMoved);
    this.opening ??= this.options.resumed
      ? Promise.resolve()
      : this.autosave.save().then(() => this.narrator.open());
    return this.opening;
  }

  async send(line: string): Promise<Turn> {
    if (this.playing) throw new Error('The last command is still being played.');
    const listed = this.frame().moves.find(({ command }) => command === line);
    const turn = this.play(line, listed?.label ?? echoOf(line));
    this.playing = turn;
    this.hasMoved = true;
    try {
      return await turn;
    } finally {
      this.playing = undefined;
      this.standing = undefined;
      this.reporter.publish({});
    }
  }

  answer(yes: boolean): void {
    this.options.approvals?.answer(yes);
  }

  skip(): void {
    this.spotlight.dim();
    this.cast.stopWaiting();
  }

  /** A turn in progress is played out offline, and saved. */
  close(): Promise<void> {
    this.skip();
    this.closing ??= Promise.allSettled([this.opening, this.playing]).then(this.options.release);
    return this.closing;
  }

  private view(): View {
    return viewOf(this.options.night.world, this.options.player);
  }

  private isOver(): boolean {
    return this.options.night.world.verdicts !== undefined;
  }

  private async play(line: string, echo: string): Promise<Turn> {
    const wasOver = this.isOver();
    this.skip();
    await this.opening;
    if (!this.closing) this.spotlight.beginTurn();
    this.reporter.beginTurn(echo);
    const outcome = await this.carryOut(line);
    // A turn that throws is not saved, since it may have left a round half played.
    if (!wasOver) await this.autosave.save();
    const { verdicts, chronicle } = this.options.night.world;
    return { ...this.reporter.turnSoFar, ...outcome, chronicle: verdicts && chronicle };
  }

  private async carryOut(line: string): Promise<Pick<Turn, 'accepted' | 'intent'>> {
    const ruling = await this.interpreter.rule(line, this.view(), this.isOver());
    const { intent } = ruling;
    if ('objection' in ruling) {
      this.reporter.tell(...objectionLines(line, ruling, this.frame()));
      return { accepted: false, intent };
    }
    this.reporter.tell(...aside(ruling.gloss));
    await this.driver.play(ruling.intent, ruling.until);
    this.reporter.tell(...leftOver(ruling));
    if (!this.closing) await this.narrator.close();
    return { accepted: true, intent };
  }
}
