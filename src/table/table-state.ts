import type { Event } from '../engine/events.ts';
import { entry, type Id } from '../engine/id.ts';
import type { Request, Step } from '../engine/requests.ts';
import { playAside, playRound } from '../engine/round.ts';
import { viewOf } from '../engine/view.ts';
import { personOf } from '../engine/world.ts';
import { answerSilently } from '../forecast/play-offline.ts';
import { isStirred } from '../language/narration/salience.ts';
import type { PlayerSeat } from '../stories/deal.ts';
import { seatNewcomer } from '../stories/newcomer.ts';
import { type Night, resumeNight } from '../stories/story.ts';
import { type Chair, type Input, TABLE_FORMAT, type TableEntry, type TableSnapshot } from './format.ts';
import { markRead, post } from './mailbox.ts';

/** A stretch of play that is waiting for an agent or the oracle. Talk goes on meanwhile, so there may be several. */
export interface Paused {
  step: Step;
  request: Request;
  isRound: boolean;
}

/** Events that no rule looks back on. */
export function isIdleTalk({ deed }: Event): boolean {
  return ['spoke', 'answered', 'consulted'].includes(deed.kind);
}

/** All that a table is. It has no clock and does no I/O, so a restart rebuilds it from its journal. */
export class TableState {
  night: Night;
  readonly chairs: Record<Id, Chair>;
  readonly paused = new Map<number, Paused>();
  /** The number of the step that was begun last. They are counted from each snapshot. */
  steps = 0;
  private told: number;

  constructor({ billing, world, chairs }: Omit<TableSnapshot, 'format'>) {
    this.night = resumeNight(billing, world);
    this.chairs = chairs;
    this.told = world.log.length;
  }

  get untold(): Event[] {
    return this.night.world.log.slice(this.told);
  }

  /** The step of the round that is being played, if one is. */
  get round(): number | undefined {
    return [...this.paused].find(([, { isRound }]) => isRound)?.[0];
  }

  apply(input: Input): void {
    const { world, story } = this.night;
    switch (input.kind) {
      case 'arrive':
        this.chairs[input.seat] = {
          dozing: false,
          mailbox: { read: input.from, last: input.from, letters: [] },
        };
        seatNewcomer(this.night, input.seat, input.as);
        break;
      case 'choose':
        entry(this.chairs, input.seat).move = input.move;
        break;
      case 'aside':
        this.advance(++this.steps, playAside(world, input.seat, input.intent, story), false);
        break;
      case 'doze':
        entry(this.chairs, input.seat).dozing = input.dozing;
        break;
      case 'read':
        markRead(entry(this.chairs, input.seat).mailbox, input.upTo);
        break;
      case 'round':
        this.beginRound();
        break;
      case 'answer': {
        // If a later version's rules ask for something else, the step is left for offline minds to finish.
        const paused = this.paused.get(input.step);
        if (paused?.request.kind === input.to)
          this.advance(input.step, paused.step, paused.isRound, input.answer);
      }
    }
  }

  /** Plays out every paused step with offline minds. */
  finishOffline(): void {
    for (const number of this.paused.keys())
      for (let paused = this.paused.get(number); paused; paused = this.paused.get(number))
        this.advance(number, paused.step, paused.isRound, answerSilently(this.night, paused.request));
  }

  /** Delivers what an input gave rise to. */
  deliver(entered: Pick<TableEntry, 'posts' | 'receipt'> & { seat?: Id }): void {
    const { posts, receipt, seat } = entered;
    if (posts) this.told = this.night.world.log.length;
    for (const { to, letter } of posts ?? [])
      for (const id of to) post(entry(this.chairs, id).mailbox, letter);
    if (receipt?.id && seat) entry(this.chairs, seat).receipt = receipt;
  }

  /** Moves those who are staying into a fresh night. Any talk that was still waiting for an answer is dropped. */
  turnTo(night: Night, staying: Record<Id, PlayerSeat>): void {
    this.night = night;
    this.told = 0;
    this.paused.clear();
    for (const [id, chair] of Object.entries(this.chairs)) {
      const seat = staying[id];
      chair.move = undefined;
      if (seat) seatNewcomer(night, id, seat, false);
      else delete this.chairs[id];
    }
  }

  /** Only for when no step is paused. Talk is swept out first, or the night would grow with every word. */
  snapshot(): TableSnapshot {
    const { billing, world } = this.night;
    world.log = world.log.filter((event) => !isIdleTalk(event));
    for (const id of Object.keys(this.chairs)) personOf(world, id).said = [];
    this.told = world.log.length;
    this.steps = 0;
    return { format: TABLE_FORMAT, billing, world, chairs: this.chairs };
  }

  private beginRound(): void {
    const { world, story } = this.night;
    const intents = Object.entries(this.chairs).flatMap(([id, { move }]) =>
      move ? [[id, move.intent]] : [],
    );
    for (const chair of Object.values(this.chairs)) if (!chair.move?.until) chair.move = undefined;
    this.advance(++this.steps, playRound(world, story, Object.fromEntries(intents)), true);
  }

  private advance(number: number, step: Step, isRound: boolean, answer?: unknown): void {
    const next = step.next(answer);
    if (next.done) this.paused.delete(number);
    else this.paused.set(number, { step, request: next.value, isRound });
    if (next.done && isRound) this.endLongWaits();
  }

  private endLongWaits(): void {
    const { world } = this.night;
    for (const [id, chair] of Object.entries(this.chairs))
      if (chair.move?.until && (world.round >= chair.move.until || isStirred(viewOf(world, id))))
        chair.move = undefined;
  }
}
