import { EventEmitter } from 'node:events';
import { setImmediate as breathe } from 'node:timers/promises';
import { hasTrait } from '../engine/deed-rule.ts';
import type { Id } from '../engine/id.ts';
import { type View, viewOf } from '../engine/view.ts';
import { clockOf } from '../language/clock.ts';
import type { Line } from '../language/line.ts';
import { type Night, resumeNight } from '../stories/night.ts';
import type { Aids } from '../stories/story-rules.ts';
import { chapterNumber, dayOf, isLastNight, WEEK, withOmen } from '../stories/week/week.ts';
import { Checkpoints, checkpointsOf } from './checkpoints.ts';
import { Feed } from './feed.ts';
import {
  type Checkpoint,
  type Command,
  type Content,
  type Driver,
  type Entry,
  FORMAT,
  type Input,
  type Post,
  type Recorder,
  type StoredMatch,
  type Summary,
} from './format.ts';
import { standingEntries } from './history.ts';
import { freshSeat, MatchState } from './match-state.ts';
import { deliver, type Queue } from './queue.ts';

/** Chatter alone is not worth a checkpoint, until there is this much of it to go through again at a restart. */
const MOST_WITHOUT_CHECKPOINT = 200;

const NOWHERE: Recorder = { begin() {}, add() {}, flush() {} };

export interface Said extends Command {
  /** The line as it is echoed, and what the game has to say of it first. */
  preface: Line[];
}

/**
 * A night with its seats: one player's, a table's or a trial. It changes only by inputs, each of which is
 * journalled with the text that it gave rise to. All that is entered in one turn of the event loop is
 * stored with one write, and then `stored` or `unstored` says how that went.
 */
export class Match extends EventEmitter<{ stored: [Entry[]]; unstored: [Entry[], Error] }> {
  state!: MatchState;
  /** The entries that stand. A table keeps none, since it has no rewind and may talk for hours. */
  history: Entry[] = [];
  readonly rewinds = { all: 0, undos: 0 };
  /** Why the last write failed, if it did. */
  failure?: Error;
  private feed!: Feed;
  private checkpoints = new Checkpoints();
  private sinceCheckpoint = 0;
  private hasChanged = false;
  private hasBegun = false;
  private unstored: Entry[] = [];
  private due?: NodeJS.Immediate;

  private constructor(
    public content: Content,
    readonly queues: Record<Id, Queue>,
    private readonly aids: Aids,
    private readonly recorder: Recorder,
  ) {
    super();
    this.setMaxListeners(0);
  }

  static begin(night: Night, content: Omit<Content, 'setup'>, recorder: Recorder = NOWHERE): Match {
    const match = new Match({ ...content, setup: night.setup }, {}, night.aids, recorder);
    match.turnTo(night);
    return match;
  }

  /** From its last checkpoint. The few inputs since are applied again, and keep the text that they had. */
  static resume({ head, entries }: StoredMatch, aids: Aids = {}, recorder: Recorder = NOWHERE): Match {
    const match = new Match(head.content, structuredClone(head.queues), aids, recorder);
    for (const each of entries) match.count(each);
    match.goBackTo(standingEntries(entries));
    return match;
  }

  get night(): Night {
    return this.state.night;
  }

  get isShared(): boolean {
    return this.content.driver === 'table';
  }

  /** At a table, nothing may be shown to anybody while this is false. */
  get isStored(): boolean {
    return !this.due && !this.failure;
  }

  viewOf(id: Id): View {
    return viewOf(this.night.world, id);
  }

  enter(input: Input, said?: Said): Entry {
    // Whatever was being held back is no part of the answer to a command.
    if (said && this.feed.hasUntold) this.enter({ kind: 'tell' });
    if (input.kind === 'rewind') this.goBackTo(this.history.slice(0, input.to));
    const { stage, round } = this.night.world;
    const { preface, ...command } = said ?? {};
    const entered: Entry = {
      input,
      command: said && (command as Command),
      round,
      clock: clockOf(stage, input.kind === 'end' ? round + 1 : round),
      posts: this.apply(input, said, preface),
    };
    if (this.isCheckpointDue()) entered.checkpoint = this.checkpoint();
    this.count(entered);
    if (!this.isShared) this.history.push(entered);
    this.recorder.add(entered, entered.posts.length > 0 || entered.checkpoint !== undefined);
    this.unstored.push(entered);
    this.due ??= setImmediate(() => this.store());
    return entered;
  }

  /** Opens a night in a journal of its own. Those who have a seat in it keep their queues. */
  turnTo(night: Night): void {
    const before = this.state?.seats ?? {};
    const seats = Object.keys(night.setup.players).map((id) => [
      id,
      { ...freshSeat(), dozing: before[id]?.dozing === true, receipt: before[id]?.receipt },
    ]);
    this.content = { ...this.content, setup: night.setup };
    this.state = new MatchState(night, Object.fromEntries(seats));
    this.feed = new Feed(this.state, 0);
    this.checkpoints = new Checkpoints();
    this.hasBegun = false;
    this.hasChanged = true;
    for (const id of Object.keys(this.queues)) if (!(id in this.state.seats)) delete this.queues[id];
    this.recorder.begin({ format: FORMAT, content: this.content, queues: this.queues });
    this.enter({ kind: 'tell' });
  }

  /** Writes now whatever is waiting to be, or failed to be before. */
  store(): void {
    clearImmediate(this.due);
    this.due = undefined;
    const entries = this.unstored.splice(0);
    try {
      this.recorder.flush(summaryOf(this.night, this.content.driver, this.hasBegun), this.night.world);
      this.failure = undefined;
    } catch (error) {
      this.failure = error as Error;
    }
    if (this.failure) this.emit('unstored', entries, this.failure);
    else this.emit('stored', entries);
  }

  /** Resolves once all that has been entered is on the disk, and rejects if it cannot be. */
  async stored(): Promise<void> {
    if (this.due) await breathe();
    if (this.failure) throw this.failure;
  }

  private apply(input: Input, command?: Command, preface?: Line[]): Post[] {
    const { state, feed } = this;
    const { stage, log } = state.night.world;
    const from = log.length;
    feed.expect(input, command);
    state.apply(input, command);
    this.sinceCheckpoint++;
    this.hasChanged ||=
      input.kind === 'round' ||
      input.kind === 'arrive' ||
      log.slice(from).some(({ deed }) => !hasTrait(stage, deed, 'passing'));
    return feed.postsAfter(input, preface, this.rewinds.all);
  }

  private count(entered: Entry): void {
    const { input, command } = entered;
    deliver(this.queues, entered);
    this.hasBegun ||= command?.receipt.accepted === true;
    if (input.kind !== 'rewind') return;
    this.rewinds.all++;
    this.rewinds.undos += Number(input.isUndo);
  }

  private goBackTo(entries: Entry[]): void {
    const last = entries.findLastIndex(({ checkpoint }) => checkpoint);
    this.checkpoints = checkpointsOf(entries);
    const { players, world, seats, surroundings } = this.checkpoints.restore();
    this.state = new MatchState(
      resumeNight(withOmen({ ...this.content.setup, players }, surroundings.omen), world, this.aids),
      seats,
      surroundings,
    );
    this.feed = new Feed(this.state, world.log.length);
    this.history = this.isShared ? [] : entries;
    this.hasBegun ||= world.chronicle.length > 0;
    this.hasChanged = false;
    this.sinceCheckpoint = 0;
    for (const { input, command } of entries.slice(last + 1)) this.apply(input, command);
  }

  private isCheckpointDue(): boolean {
    const isQuiet = this.state.paused.size === 0 && !this.feed.hasUntold;
    // No snapshot says that the endings were given, so that input must stay among those that are applied again.
    return (
      isQuiet && !this.state.hasEnded && (this.hasChanged || this.sinceCheckpoint >= MOST_WITHOUT_CHECKPOINT)
    );
  }

  private checkpoint(): Checkpoint {
    const {
      night: { world, setup },
      seats,
      surroundings,
    } = this.state;
    // A table's talk is swept out, or the night would grow with every word.
    if (this.isShared) world.log = world.log.filter(({ deed }) => !hasTrait(world.stage, deed, 'passing'));
    this.feed.told = world.log.length;
    this.state.steps = 0;
    this.hasChanged = false;
    this.sinceCheckpoint = 0;
    return this.checkpoints.take(world, { players: setup.players, seats, surroundings });
  }
}

function summaryOf(
  { setup: { scenario, players, week }, world }: Night,
  driver: Driver,
  hasBegun: boolean,
): Summary {
  const names = Object.entries(players).map(
    ([id, { part }]) => `${world.stage.cast[id]?.name}${part === id ? '' : `, the ${part}`}`,
  );
  const summary: Summary = {
    scenario: scenario.id,
    title: scenario.title,
    who: driver === 'table' ? `a table of ${names.length}` : names.join(),
    clock: clockOf(world.stage, world.round),
    state: world.verdicts ? 'over' : hasBegun ? 'playing' : 'unplayed',
    driver,
  };
  if (!week) return summary;
  // A table keeps each morning and night as a save of its own.
  const isUnderWay = driver !== 'table' && (world.verdicts ? !isLastNight(week) : chapterNumber(week) > 1);
  return {
    ...summary,
    scenario: WEEK,
    title: week.plan.title,
    clock: `${summary.clock} on ${dayOf(week).name}`,
    state: isUnderWay ? 'playing' : summary.state,
  };
}
