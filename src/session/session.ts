import type { Id } from '../engine/id.ts';
import { type View, viewOf } from '../engine/view.ts';
import { BOTS } from '../forecast/bots.ts';
import { clean } from '../language/clean.ts';
import { commandFor } from '../language/commands.ts';
import type { Line } from '../language/line.ts';
import { closingFacts, finaleOf } from '../language/reveal.ts';
import type { Frame, SeatConnection, Turn, Update, Usage } from '../language/seat.ts';
import type { Voice } from '../stories/character.ts';
import type { Night } from '../stories/story.ts';
import { Cast } from './cast.ts';
import { Driver } from './driver.ts';
import { FutureBook } from './future-book.ts';
import { FutureSight } from './future-sight.ts';
import { Interpreter } from './interpreter.ts';
import { narrateBy } from './narrator.ts';
import { nearestCommands, optionFor, optionsFor } from './options.ts';
import type { Agents, Oracle } from './parts.ts';
import { Reporter } from './reporter.ts';
import { type Lighting, Spotlight } from './spotlight.ts';
import { suggestionsFor } from './suggestions.ts';

const ECHO_LENGTH = 200;

function aside(text: string | false | undefined): Line[] {
  return text ? [{ text, tone: 'aside' }] : [];
}

export interface SessionOptions {
  night: Night;
  player: Id;
  agents: Agents;
  oracle: Oracle;
  voices: Record<Id, Voice>;
  deadlineMs: number;
  lighting: Lighting;
  /** Kept up to date by whoever calls the model. */
  usage?: Usage;
  /** Something to be said before the first move. */
  notice?: string;
  close(): Promise<void>;
}

/** One player's night. It reads their commands, and says how things stand. */
export class Session implements SeatConnection {
  readonly scenario: string;
  readonly seed: number;
  readonly futureFile: string;
  readonly oracle: Oracle['kind'];

  private readonly release: () => Promise<void>;
  private readonly night: Night;
  private readonly player: Id;
  private readonly reporter: Reporter;
  private readonly cast: Cast;
  private readonly driver: Driver;
  private readonly standIn = BOTS.informed();
  private readonly spotlight: Spotlight;
  private readonly interpreter: Interpreter;
  private readonly usage?: Usage;
  private opening?: Promise<void>;
  private busy = false;
  /** Worked out once for each pause in play. */
  private standing?: Omit<Frame, 'roster' | 'busy'>;

  constructor({ night, player, oracle, lighting, usage, notice, close, ...casting }: SessionOptions) {
    this.scenario = night.billing.scenario.id;
    this.seed = night.billing.seed;
    this.futureFile = oracle.file;
    this.oracle = oracle.kind;
    this.release = close;
    this.usage = usage;
    this.spotlight = new Spotlight(lighting);
    this.night = night;
    this.player = player;
    this.reporter = new Reporter(night.world, player);
    const notify = (notice: string): void => this.reporter.notify(notice);
    this.cast = new Cast({ ...casting, notify, onChange: () => this.reporter.publish({}) });
    this.driver = new Driver(
      night,
      player,
      this.cast,
      new FutureSight(night, new FutureBook(oracle), notify),
      this.reporter,
      this.spotlight,
    );
    this.interpreter = new Interpreter(this.cast, this.spotlight);
    this.reporter.catchUp();
    if (notice) notify(notice);
  }

  get transcript(): readonly Line[] {
    return this.reporter.transcript;
  }

  subscribe(listener: (update: Update) => void): () => void {
    return this.reporter.subscribe(listener);
  }

  frame(): Frame {
    this.standing ??= this.takeStock();
    return {
      ...this.standing,
      roster: this.cast.roster,
      busy: this.busy,
      draft: this.reporter.draft,
      usage: this.usage && { ...this.usage },
    };
  }

  advise(): string {
    const view = this.view();
    return commandFor(this.standIn(view), view);
  }

  open(): Promise<void> {
    this.opening ??= this.spotlight.onTavern()
      ? narrateBy(this.cast, this.reporter, this.view(), {
          occasion: 'opening',
          facts: this.transcript.slice(0, 1).map(({ text }) => text),
        })
      : Promise.resolve();
    return this.opening;
  }

  skip(): void {
    this.spotlight.dim();
    this.cast.stopWaiting();
  }

  close(): Promise<void> {
    this.skip();
    return this.release();
  }

  async send(line: string): Promise<Turn> {
    if (this.busy) throw new Error('The last command is still being played.');
    this.standing ??= this.takeStock();
    this.busy = true;
    this.skip();
    await this.opening;
    this.spotlight.beginTurn();
    const listed = this.standing.moves.find(({ command }) => command === line);
    this.reporter.beginTurn(listed?.label ?? clean(line.slice(0, ECHO_LENGTH)));
    try {
      const outcome = await this.carryOut(line);
      const { verdicts, chronicle } = this.night.world;
      return { ...this.reporter.turnSoFar, ...outcome, chronicle: verdicts && chronicle };
    } finally {
      this.busy = false;
      this.standing = undefined;
      this.reporter.publish({});
    }
  }

  private view(): View {
    return viewOf(this.night.world, this.player);
  }

  private takeStock(): Omit<Frame, 'roster' | 'busy'> {
    const { world, billing } = this.night;
    // A copy, since the world goes on changing while a front end draws this.
    const live = this.view();
    const view = { ...live, self: structuredClone(live.self) };
    const verdict = world.verdicts?.[this.player];
    if (verdict)
      return {
        view,
        moves: [],
        suggestions: [],
        finale: finaleOf(billing.scenario, world, this.player, verdict),
      };
    return {
      view,
      moves: optionsFor(view),
      suggestions: suggestionsFor(view).map((intent) => optionFor(view, intent)),
    };
  }

  private async carryOut(line: string): Promise<Pick<Turn, 'accepted' | 'intent'>> {
    const { world } = this.night;
    const ruling = await this.interpreter.rule(line, this.view(), world.verdicts !== undefined);
    const { intent } = ruling;
    if ('objection' in ruling) {
      const { moves, suggestions } = this.frame();
      const nearest = ruling.isQuestion ? [] : nearestCommands(line, intent, moves, suggestions);
      this.reporter.tell(
        { text: ruling.objection },
        ...aside(nearest.length > 0 && `Try: ${nearest.join(' · ')}`),
      );
      return { accepted: false, intent };
    }
    this.reporter.tell(...aside(ruling.gloss));
    await this.driver.play(ruling.intent, ruling.until);
    this.reporter.tell(...aside(ruling.unread && `One move at a time: "${ruling.unread}" is still to do.`));
    if (world.verdicts) await this.narrateEnding();
    return { accepted: true, intent };
  }

  private async narrateEnding(): Promise<void> {
    const { view, finale } = this.takeStock();
    if (finale && this.spotlight.onEnding())
      await narrateBy(this.cast, this.reporter, view, {
        occasion: 'ending',
        facts: closingFacts(this.night.world, this.player, finale),
      });
  }
}
