import type { Id } from '../engine/id.ts';
import { type Intent, intentKey } from '../engine/intent.ts';
import { complete, refusalOf } from '../engine/moves.ts';
import { type View, viewOf } from '../engine/view.ts';
import { BOTS } from '../forecast/bots.ts';
import { clean } from '../language/clean.ts';
import { commandFor } from '../language/commands.ts';
import type { Line } from '../language/line.ts';
import { explainPuzzle, explainRefusal } from '../language/objections.ts';
import { followUp, read, type Thread } from '../language/parse/index.ts';
import { finaleOf } from '../language/reveal.ts';
import type { Frame, SeatConnection, Turn, Update } from '../language/seat.ts';
import type { Voice } from '../stories/character.ts';
import type { Night } from '../stories/story.ts';
import { Cast } from './cast.ts';
import { Driver } from './driver.ts';
import { FutureBook } from './future-book.ts';
import { FutureSight } from './future-sight.ts';
import { nearestCommands, optionFor, optionsFor } from './options.ts';
import type { Agents, Oracle } from './parts.ts';
import { Reporter } from './reporter.ts';
import { suggestionsFor } from './suggestions.ts';

const ECHO_LENGTH = 200;

export interface SessionOptions {
  night: Night;
  player: Id;
  agents: Agents;
  oracle: Oracle;
  voices: Record<Id, Voice>;
  deadlineMs: number;
  close(): Promise<void>;
}

/** One player's night. It reads their commands, and says how things stand. */
export class Session implements SeatConnection {
  readonly scenario: string;
  readonly seed: number;
  readonly futureFile: string;
  readonly oracle: Oracle['kind'];
  readonly close: () => Promise<void>;

  private readonly night: Night;
  private readonly player: Id;
  private readonly reporter: Reporter;
  private readonly cast: Cast;
  private readonly driver: Driver;
  private readonly standIn = BOTS.informed();
  private thread: Thread = {};
  private busy = false;
  /** Worked out once for each pause in play. */
  private standing?: Omit<Frame, 'roster' | 'busy'>;

  constructor({ night, player, oracle, close, ...casting }: SessionOptions) {
    this.scenario = night.billing.scenario.id;
    this.seed = night.billing.seed;
    this.futureFile = oracle.file;
    this.oracle = oracle.kind;
    this.close = close;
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
    );
    this.reporter.catchUp();
  }

  get transcript(): readonly Line[] {
    return this.reporter.transcript;
  }

  subscribe(listener: (update: Update) => void): () => void {
    return this.reporter.subscribe(listener);
  }

  frame(): Frame {
    this.standing ??= this.takeStock();
    return { ...this.standing, roster: this.cast.roster, busy: this.busy };
  }

  advise(): string {
    const view = this.view();
    return commandFor(this.standIn(view), view);
  }

  async send(line: string): Promise<Turn> {
    if (this.busy) throw new Error('The last command is still being played.');
    this.standing ??= this.takeStock();
    this.busy = true;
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
    const view = this.view();
    const reading = read(line, view, this.thread);
    if ('puzzle' in reading) return this.decline(line, explainPuzzle(reading, view));

    const understood = complete(view, reading.intent);
    // A scripted choice brings its author's words with it.
    const intent =
      view.self.choices?.find((choice) => intentKey(choice.intent) === intentKey(understood))?.intent ??
      understood;
    const refusal = this.night.world.verdicts ? ({ why: 'over' } as const) : refusalOf(view, intent);
    this.thread = followUp(this.thread, intent, view, refusal?.why === 'needs');
    if (refusal) return this.decline(line, explainRefusal(refusal, view), intent);

    await this.driver.play(intent, reading.until);
    if (reading.unread)
      this.reporter.publish({
        lines: [{ text: `One move at a time: "${reading.unread}" is still to do.`, tone: 'aside' }],
      });
    return { accepted: true, intent };
  }

  private decline(line: string, reason: string, intent?: Intent): Pick<Turn, 'accepted' | 'intent'> {
    const { moves, suggestions } = this.frame();
    const nearest = nearestCommands(line, intent, moves, suggestions);
    const offer: Line[] = nearest.length > 0 ? [{ text: `Try: ${nearest.join(' · ')}`, tone: 'aside' }] : [];
    this.reporter.publish({ lines: [{ text: reason }, ...offer] });
    return { accepted: false, intent };
  }
}
