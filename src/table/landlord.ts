import { EventEmitter } from 'node:events';
import { entry, type Id } from '../engine/id.ts';
import { viewOf } from '../engine/view.ts';
import { personOf } from '../engine/world.ts';
import type { Companion, Company } from '../language/seat.ts';
import type { Cast } from '../session/cast.ts';
import { FutureBook } from '../session/future-book.ts';
import { FutureSight } from '../session/future-sight.ts';
import type { Oracle } from '../session/parts.ts';
import { Prompter } from '../session/prompter.ts';
import type { Spotlight } from '../session/spotlight.ts';
import type { PlayerSeat } from '../stories/deal.ts';
import type { Night } from '../stories/story.ts';
import type { Minutes } from './minutes.ts';

/** A night's first round leaves time to read the opening, and the last night's ending. */
const FIRST_ROUND_STRETCH = 2;

export interface LandlordParts {
  minutes: Minutes;
  cast: Cast;
  spotlight: Spotlight;
  oracle: Oracle;
  roundMs: number;
  /** Deals the next night, and says who of these players is in it, and as what. */
  next(players: Record<Id, PlayerSeat>): { night: Night; staying: Record<Id, PlayerSeat> };
  /** For the host's eyes, and no player's. */
  notify(notice: string): void;
}

/** Keeps time: closes each round when it is due, has the agents play it, and opens the next night. */
export class Landlord extends EventEmitter<{ error: [Error] }> {
  /** Settles when no more rounds are due. */
  playing?: Promise<void>;
  /** Goes up whenever `companyFor` might give something new. */
  revision = 0;
  private timer?: NodeJS.Timeout;
  private closesAt?: number;
  private isClosed = false;
  private prompter: Prompter;

  constructor(private readonly parts: LandlordParts) {
    super();
    this.prompter = this.prompterFor(parts.minutes.state.night);
  }

  companyFor(id: Id): Company {
    return {
      players: this.players(),
      move: this.parts.minutes.state.chairs[id]?.move?.label,
      closesAt: this.closesAt,
    };
  }

  /** To be called whenever somebody has moved, woken or nodded off. */
  review(isOutOfTime = false): void {
    this.revision++;
    if (this.playing || this.isClosed) return;
    if (isOutOfTime || this.isDue()) {
      this.stopTimer();
      this.playing = this.playRounds(isOutOfTime && this.isDue(true))
        .then(() => {
          this.playing = undefined;
          this.review();
          this.parts.minutes.store();
        })
        .catch((error) => void this.emit('error', error));
    } else if (!this.isAnybodyAwake()) this.stopTimer();
    else if (!this.timer) this.startTimer();
  }

  /** Gets the answers that a step is waiting for, until it is over. */
  async seeThrough(number: number): Promise<void> {
    const { minutes } = this.parts;
    const { paused } = minutes.state;
    for (let waiting = paused.get(number); waiting; waiting = paused.get(number)) {
      const answer = await this.prompter.answer(waiting.request);
      if (paused.get(number) !== waiting) return;
      minutes.enter({ kind: 'answer', step: number, to: waiting.request.kind, answer });
      // Once this step is over, a snapshot may give its number to another.
      if (!paused.has(number)) return;
    }
  }

  /** A round in progress is played out offline. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.stopTimer();
    this.parts.spotlight.dim();
    this.parts.cast.stopWaiting();
    await this.playing;
  }

  private players(): Companion[] {
    const { night, chairs } = this.parts.minutes.state;
    return Object.entries(chairs).map(([id, { dozing, move }]) => ({
      id,
      name: entry(night.billing.players, id).name,
      state: dozing ? 'dozing' : move || personOf(night.world, id).gone ? 'ready' : 'choosing',
    }));
  }

  private isAnybodyAwake(): boolean {
    return this.players().some(({ state }) => state !== 'dozing');
  }

  /** Of those who are still in the night. */
  private statesInPlay(): Companion['state'][] {
    const { world } = this.parts.minutes.state.night;
    return this.players().flatMap(({ id, state }) => (personOf(world, id).gone ? [] : state));
  }

  /** When only dozers are left in the night, they have one round's time to wake before it is played out without them. */
  private isDue(wasOutOfTime = false): boolean {
    if (this.parts.minutes.state.night.world.verdicts) return true;
    const states = this.statesInPlay();
    if (!this.isAnybodyAwake() || states.includes('choosing')) return false;
    return states.length === 0 || states.includes('ready') || wasOutOfTime;
  }

  private startTimer(): void {
    const { minutes, roundMs } = this.parts;
    const ms = minutes.state.night.world.round === 1 ? FIRST_ROUND_STRETCH * roundMs : roundMs;
    this.closesAt = Date.now() + ms;
    this.timer = setTimeout(() => this.review(true), ms);
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.closesAt = undefined;
  }

  private async playRounds(isDeserted: boolean): Promise<void> {
    const { minutes, spotlight } = this.parts;
    const { state } = minutes;
    let isFirst = true;
    do {
      if (!state.night.world.verdicts) {
        // The rounds of a long wait, or of a night that everybody has left, are not worth a model's calls.
        if (isFirst) spotlight.beginTurn();
        else spotlight.dim();
        spotlight.beginRound();
        minutes.enter({ kind: 'round' });
        await this.seeThrough(state.steps);
      }
      if (state.night.world.verdicts) this.openNextNight();
      isFirst = false;
    } while (!this.isClosed && this.isDue(isDeserted && state.night.world.round > 1));
  }

  private openNextNight(): void {
    const { minutes, next } = this.parts;
    const { night, staying } = next(minutes.state.night.billing.players);
    this.prompter = this.prompterFor(night);
    minutes.turnTo(night, staying);
  }

  private prompterFor(night: Night): Prompter {
    const { cast, spotlight, oracle, notify } = this.parts;
    const book = new FutureBook(oracle, async () => {});
    return new Prompter({
      cast,
      spotlight,
      sight: new FutureSight(night, book, notify),
      audience: () =>
        this.players().flatMap(({ id, state }) => (state === 'dozing' ? [] : viewOf(night.world, id))),
    });
  }
}
