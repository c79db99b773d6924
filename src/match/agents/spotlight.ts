import type { Id } from '../../engine/id.ts';
import { isOutsider } from '../../engine/stage.ts';
import { faceIn, type View } from '../../engine/view.ts';
import { choose } from '../../minds/offline/choose.ts';

/** How many agents may use a model for their move in one round. With `everyone`, nothing is rationed. */
export type Lighting = 0 | 1 | 2 | 'everyone';

const CALLS_A_ROUND = 2;
/**
 * For the opening, and for lines that take two calls: one to be understood, and one to be answered.
 * With 24 rounds, a hearing and an ending, it makes 60.
 */
const SPARE_CALLS = 5;
/** An answer to the player matters more than anybody's move. */
const KEPT_FOR_REPLIES = 3;

/**
 * Decides what is worth a call to a model. Each round and each thing that the player says earns
 * calls, and a turn waits on one wave of them: an answer to the player, or else the agents' moves.
 */
export class Spotlight {
  private credit = SPARE_CALLS;
  private answered = false;
  private dimmed = false;
  private isClosed = false;
  private readonly lastLit = new Map<Id, number>();

  constructor(private readonly lighting: Lighting) {}

  get isOn(): boolean {
    return this.lighting !== 0 && !this.dimmed && !this.isClosed;
  }

  beginTurn(): void {
    this.answered = false;
    this.dimmed = false;
  }

  beginRound(): void {
    this.credit += CALLS_A_ROUND;
  }

  playerSpoke(): void {
    this.credit++;
  }

  /** No more calls this turn. */
  dim(): void {
    this.dimmed = true;
  }

  /** No more calls at all. */
  close(): void {
    this.isClosed = true;
  }

  onNarrator(): boolean {
    return this.spend();
  }

  /** The last words of the night are never left unsaid for want of credit. */
  onEnding(): boolean {
    this.credit++;
    this.dimmed = false;
    return this.spend();
  }

  onReply(toPlayer: boolean): boolean {
    if (this.lighting === 'everyone') return this.spend();
    if (!toPlayer || this.answered) return false;
    this.answered = this.spend();
    return this.answered;
  }

  /** Of those whom a player can see, whoever has most to do with one, and has waited longest for a turn. */
  actorsAmong(views: View[], audience: View[]): View[] {
    if (this.lighting === 'everyone') return views.filter(() => this.spend());
    const interest = (view: View): number => {
      const { verb, target } = choose(view).intent;
      const waited = view.round - (this.lastLit.get(view.self.id) ?? 0);
      return (
        Math.min(waited, 4) +
        2 * Number(verb !== 'wait') +
        3 * Number(audience.some(({ self }) => self.id === target))
      );
    };
    const lit = views
      .filter(
        ({ self, stage }) =>
          this.isOn &&
          !this.answered &&
          !isOutsider(stage, self.id) &&
          self.offers?.length !== 0 &&
          audience.some((player) => faceIn(player, self.id)),
      )
      .map((view) => ({ view, interest: interest(view) }))
      .sort((one, other) => other.interest - one.interest)
      .slice(0, this.lighting)
      .flatMap(({ view }) => (this.credit > KEPT_FOR_REPLIES && this.spend() ? view : []));
    for (const { self, round } of lit) this.lastLit.set(self.id, round);
    return lit;
  }

  private spend(): boolean {
    if (!this.isOn || (this.lighting !== 'everyone' && this.credit < 1)) return false;
    this.credit--;
    return true;
  }
}
