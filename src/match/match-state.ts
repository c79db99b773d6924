import { entry, type Id } from '../engine/id.ts';
import { rememberInstead, rememberSaying } from '../engine/memory.ts';
import type { Request, Step } from '../engine/requests.ts';
import { playAside, playRound } from '../engine/round.ts';
import { viewOf } from '../engine/view.ts';
import type { Present } from '../engine/world.ts';
import { personOf, present } from '../engine/world.ts';
import { isStirred } from '../language/narration/salience.ts';
import { expectHelp } from '../rules/company/assist.ts';
import { bindFate } from '../rules/foresight/fate.ts';
import { seatNewcomer } from '../stories/newcomer.ts';
import type { Night } from '../stories/night.ts';
import { showOmen } from '../stories/week/morning.ts';
import { weekIn, withOmen } from '../stories/week/week.ts';
import { answerSilently } from './forecast/play-offline.ts';
import type { Command, Input, SeatState, Surroundings } from './format.ts';

/** A stretch of play that is waiting for an agent or the oracle. Talk goes on meanwhile, so there may be several. */
export interface Paused {
  step: Step;
  request: Request;
  isRound: boolean;
}

export function freshSeat(): SeatState {
  return { dozing: false, thread: {} };
}

/** How a match stands, and how each input changes that. It has no clock and does no I/O. */
export class MatchState {
  readonly paused = new Map<number, Paused>();
  /** The number of the step that was begun last. They are counted from each checkpoint. */
  steps = 0;
  /** Whether the players have been given their endings. */
  hasEnded = false;

  constructor(
    readonly night: Night,
    readonly seats: Record<Id, SeatState>,
    readonly surroundings: Surroundings = {},
  ) {}

  /** The step of the round that is being played, if one is. */
  get round(): number | undefined {
    return [...this.paused].find(([, { isRound }]) => isRound)?.[0];
  }

  /** The player whom somebody who is out of the night is watching, while there is one. */
  followedBy(id: Id): Present | undefined {
    const { world } = this.night;
    if (!this.seats[id] || !personOf(world, id).gone) return undefined;
    const players = present(world).filter((person) => person.id in this.seats);
    return players.find((person) => person.id === this.seats[id]?.following) ?? players[0];
  }

  apply(input: Input, command?: Command): void {
    const { world, story } = this.night;
    const seat = 'seat' in input ? this.seats[input.seat ?? ''] : undefined;
    if (seat && command?.thread) seat.thread = command.thread;
    if (seat && command?.receipt.id) seat.receipt = command.receipt;
    switch (input.kind) {
      case 'arrive':
        // Somebody who comes between nights has no ending to read.
        this.seats[input.seat] = { ...freshSeat(), isReady: world.verdicts && true };
        seatNewcomer(this.night, input.seat, input.as);
        break;
      case 'choose':
        entry(this.seats, input.seat).move = input.move;
        if (world.stage.shared)
          expectHelp(
            world,
            Object.values(this.seats).flatMap(({ move }) => move?.intent ?? []),
          );
        break;
      case 'aside':
        this.advance(++this.steps, playAside(world, input.seat, input.intent, story), false);
        break;
      case 'fate':
        personOf(world, input.seat).charges.change_future--;
        bindFate(world, input.seat, input.doom);
        break;
      case 'foresee':
        this.surroundings.omen = input.omen;
        // In place, since the story's rules hold this setup too.
        Object.assign(this.night.setup, withOmen(this.night.setup, input.omen));
        showOmen(weekIn(this.night.setup), world);
        break;
      case 'reword':
        for (const person of Object.values(world.people)) rememberInstead(person, input.from, input.to);
        rememberSaying(personOf(world, input.speaker), input.to);
        break;
      case 'doze':
        entry(this.seats, input.seat).dozing = input.dozing;
        break;
      case 'follow':
        entry(this.seats, input.seat).following = input.target;
        break;
      case 'ready':
        entry(this.seats, input.seat).isReady = true;
        break;
      case 'round':
        this.beginRound();
        break;
      case 'answer': {
        // If a later version's rules ask for something else, the step waits for an answer that fits.
        const paused = this.paused.get(input.step);
        if (paused?.request.kind === input.to)
          this.advance(input.step, paused.step, paused.isRound, input.answer);
        break;
      }
      case 'surroundings':
        Object.assign(this.surroundings, input.now);
        break;
      case 'end':
        this.hasEnded = true;
        break;
      case 'rewind':
        entry(this.seats, input.seat).move = undefined;
    }
  }

  private beginRound(): void {
    const { night, seats } = this;
    // Only a journal that other rules wrote can begin a round while the last is unfinished, or the night is over.
    for (let last = this.round; last !== undefined; last = this.round) {
      const { step, request } = this.paused.get(last) as Paused;
      this.advance(last, step, true, answerSilently(night, request));
    }
    this.steps++;
    if (night.world.verdicts) return;
    const intents = Object.entries(seats).flatMap(([id, { move }]) => (move ? [[id, move.intent]] : []));
    for (const seat of Object.values(seats)) if (!seat.move?.until) seat.move = undefined;
    if (night.world.stage.shared) expectHelp(night.world, []);
    this.advance(this.steps, playRound(night.world, night.story, Object.fromEntries(intents)), true);
  }

  private advance(number: number, step: Step, isRound: boolean, answer?: unknown): void {
    const next = step.next(answer);
    if (next.done) this.paused.delete(number);
    else this.paused.set(number, { step, request: next.value, isRound });
    if (next.done && isRound) this.carryOnWaiting();
  }

  /** A long wait goes on until its time, unless something happens that a player would want to act on. */
  private carryOnWaiting(): void {
    const { world } = this.night;
    for (const [id, seat] of Object.entries(this.seats)) {
      if (!seat.move?.until) continue;
      const isOver = world.verdicts || world.round >= seat.move.until || isStirred(viewOf(world, id));
      seat.move = isOver ? undefined : { ...seat.move, isRepeat: true };
    }
  }
}
