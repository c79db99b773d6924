import { entry, type Id } from '../engine/id.ts';
import { personOf } from '../engine/world.ts';
import type { Line } from '../language/line.ts';
import { whatFollows } from '../stories/week/week.ts';
import type { AgentPool } from './agents/agent-pool.ts';
import { Prompter } from './agents/prompter.ts';
import type { Spotlight } from './agents/spotlight.ts';
import type { Companion, Company } from './connection.ts';
import { answerSilently } from './forecast/play-offline.ts';
import type { FutureSight } from './future/future-sight.ts';
import type { Match } from './match.ts';

/** A night's first round leaves time to read the opening. */
const FIRST_ROUND_STRETCH = 2;

const SLIPPED: Line = {
  text: 'Fate slips. Somebody has had a thought of their own, and what you foresaw no longer holds.',
  tone: 'vision',
};

export interface DirectorOptions {
  match: Match;
  agents: AgentPool;
  spotlight: Spotlight;
  sight: FutureSight;
  /** How long a round waits for its players. With none, it waits for ever. */
  roundMs?: number;
  /** The player who can edit `future.txt`, if one can. */
  editor?: Id;
  /** At a table, does the next thing that comes between two nights' rounds. */
  goOn?(): Promise<void>;
  onDraft?(speaker: Id, text: string): void;
  onError(error: Error): void;
}

/** Closes each round when it is due, and gets the answers that the rules ask for. */
export class Director {
  /** Settles when no more rounds are due. */
  playing?: Promise<void>;
  /** Goes up whenever `companyFor` might give something new. */
  revision = 0;
  private timer?: NodeJS.Timeout;
  private closesAt?: number;
  isClosed = false;
  private readonly prompter: Prompter;

  constructor(private readonly options: DirectorOptions) {
    const { match, sight } = options;
    const awake = (): Id[] => this.players().flatMap(({ id, state }) => (state === 'dozing' ? [] : id));
    this.prompter = new Prompter({
      ...options,
      audience: () => awake().map((id) => match.viewOf(id)),
      onDeparture: () => sight.expectSlip(awake()),
    });
  }

  companyFor(id: Id): Company {
    const { night } = this.options.match;
    return {
      players: this.players(),
      move: this.options.match.state.seats[id]?.move?.label,
      closesAt: this.closesAt,
      next:
        night.world.verdicts &&
        (night.setup.week ? (whatFollows(night.setup.week) ?? 'another week') : 'the next night'),
    };
  }

  /** Takes up whatever was under way when the match was last stored. */
  resume(): void {
    const { paused } = this.options.match.state;
    if (paused.size > 0) this.play(Promise.all([...paused.keys()].map((number) => this.seeThrough(number))));
    else this.review();
  }

  /** To be called whenever somebody has moved, woken or nodded off. */
  review(isOutOfTime = false): void {
    this.revision++;
    if (this.playing || this.isClosed) return;
    if (isOutOfTime || this.isDue()) {
      this.stopTimer();
      this.play(this.playRounds(isOutOfTime && this.isDue(true)));
    } else if (!this.isAnybodyAwake()) this.stopTimer();
    else if (!this.timer) this.startTimer();
  }

  /** Gets the answers that a step is waiting for, until it is over. */
  async seeThrough(number: number, isSilent = false): Promise<void> {
    const { match } = this.options;
    const { paused } = match.state;
    for (let waiting = paused.get(number); waiting; waiting = paused.get(number)) {
      const { request } = waiting;
      const answer = isSilent ? answerSilently(match.night, request) : await this.prompter.answer(request);
      if (match.state.paused.get(number) !== waiting) return;
      match.enter({ kind: 'answer', step: number, to: request.kind, answer });
      // Once this step is over, a checkpoint may give its number to another.
      if (!paused.has(number)) return;
    }
  }

  fail(error: Error): void {
    this.options.onError(error);
  }

  /** A round in progress is played out offline. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.stopTimer();
    this.options.spotlight.close();
    this.options.agents.stopWaiting();
    await this.playing?.catch(() => {});
  }

  private play(work: Promise<unknown>): void {
    const { match, onError } = this.options;
    this.playing = work.then(() => {
      this.playing = undefined;
      this.review();
      match.store();
      return this.playing;
    });
    this.playing.catch(onError);
  }

  private players(): Companion[] {
    const { night, seats } = this.options.match.state;
    return Object.entries(seats).map(([id, { dozing, move, isReady }]) => {
      const isDone = night.world.verdicts ? isReady : move || personOf(night.world, id).gone;
      return {
        id,
        name: entry(night.setup.players, id).name,
        state: dozing ? 'dozing' : isDone ? 'ready' : 'choosing',
      };
    });
  }

  private isAnybodyAwake(): boolean {
    return this.players().some(({ state }) => state !== 'dozing');
  }

  /** Of those who are still in the night. */
  private statesInPlay(): Companion['state'][] {
    const { world } = this.options.match.night;
    return this.players().flatMap(({ id, state }) => (personOf(world, id).gone ? [] : state));
  }

  /** Whether a table's night is over, or its morning has yet to be given the week's vision. */
  private isInterval(): boolean {
    const { world, setup } = this.options.match.night;
    return (
      this.options.goOn !== undefined && (world.verdicts !== undefined || setup.week?.awaitsOmen === true)
    );
  }

  /** When only dozers are left in the night, they have one round's time to wake before it is played out without them. */
  private isDue(wasOutOfTime = false): boolean {
    const { night, hasEnded } = this.options.match.state;
    if (this.isInterval())
      return hasEnded ? this.players().every(({ state }) => state !== 'choosing') : this.players().length > 0;
    if (night.world.verdicts) return false;
    const states = this.statesInPlay();
    if (!this.isAnybodyAwake() || states.includes('choosing')) return false;
    return states.length === 0 || states.includes('ready') || wasOutOfTime;
  }

  private startTimer(): void {
    const { match, roundMs } = this.options;
    if (roundMs === undefined) return;
    const { round, verdicts } = match.night.world;
    const ms = round === 1 && !verdicts ? FIRST_ROUND_STRETCH * roundMs : roundMs;
    this.closesAt = Date.now() + ms;
    this.timer = setTimeout(() => this.review(true), ms);
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.closesAt = undefined;
  }

  private async playRounds(isDeserted: boolean): Promise<void> {
    const { match, spotlight, goOn } = this.options;
    if (match.isShared) spotlight.beginTurn();
    do {
      await (this.isInterval() ? goOn?.() : this.playRound());
      if (!this.isDue(isDeserted && match.night.world.round > 1)) return;
      // The rounds of a long wait, or of a night that everybody has left, are not worth a model's calls.
      spotlight.dim();
    } while (!this.isClosed);
  }

  private async playRound(): Promise<void> {
    const { match, spotlight, sight, editor } = this.options;
    if (editor && !personOf(match.night.world, editor).gone) await sight.noticeEdits(editor);
    spotlight.beginRound();
    // With no player left in the night, nobody would hear what was said.
    const isSilent = this.statesInPlay().length === 0;
    match.enter({ kind: 'round' });
    await this.seeThrough(match.state.round ?? -1, isSilent);
    for (const seat of sight.slipped()) match.enter({ kind: 'tell', seat, lines: [SLIPPED] });
  }
}
