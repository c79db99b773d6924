import { chance, pick } from '../../engine/chance.ts';
import type { Id } from '../../engine/id.ts';
import type { Rubric } from './rubric.ts';

export const MOST_STEPS = 16;

export type Slots = Record<string, string | number>;

/** Something that happened, or is in plain view. An `unseen` one is for the rubric alone. */
export interface Fact<What extends string = string> {
  what: What;
  slots?: Slots;
  unseen?: boolean;
  /** On a note: it holds for this step only, and so is told as well as listed. */
  fleeting?: boolean;
}

/** Something that may be tried, which is not to say that it is wise. One with a `sum` may be tried with any other. */
export interface Choice<Act extends string = string> {
  act: Act;
  target?: Id;
  sum?: number;
  /** Whether a menu keeps it under its target, and not at the top. */
  isFiled?: boolean;
}

export interface ErrandState {
  purse: number;
  isOver: boolean;
  /** A word that is not to be said. */
  secret?: string;
}

/** The rules of one trial. They have no dice: the seed deals the state, and the actions settle the rest. */
export interface Errand<State extends ErrandState, What extends string, Act extends string> {
  /** To be raised whenever the same seed and actions might give another score. */
  version: number;
  rubric: Rubric<What | CommonFact>;
  deal(dealer: Dealer): State;
  opening(state: State): Fact<What>[];
  /** What can be seen or remembered, without spending a step. */
  notes(state: State): Fact<What>[];
  choices(state: State): Choice<Act>[];
  acts: Record<Act, (state: State, choice: Choice<Act>) => Fact<What>[]>;
  /** What time brings, after each step. */
  tick(state: State): Fact<What>[];
}

/** What can happen in any trial. */
export type CommonFact = 'waited' | 'looked' | 'fumbled' | 'blurted';

export function shown<What extends string>(what: What, slots?: Slots): Fact<What> {
  return { what, slots };
}

export function unseen<What extends string>(what: What): Fact<What> {
  return { what, unseen: true };
}

export function present<Item>(...items: (Item | Item[] | false | undefined)[]): Item[] {
  return items.flatMap((item) => item || []);
}

/** The same choice with each of some sums, in an order that gives nothing away. */
export function withSums<Act extends string>(choice: Choice<Act>, sums: number[]): Choice<Act>[] {
  return [...new Set(sums)].sort((one, other) => one - other).map((sum) => ({ ...choice, sum }));
}

/** Each draw has a name, so that one more shifts no other. */
export class Dealer {
  constructor(private readonly seed: number) {}

  one<Item>(name: string, items: readonly Item[]): Item {
    return pick(items, this.seed, name) as Item;
  }

  between(name: string, least: number, most: number): number {
    return least + Math.floor(chance(this.seed, name) * (most - least + 1));
  }

  shuffled<Item>(name: string, items: readonly Item[]): Item[] {
    const order = (item: Item): number => chance(this.seed, name, items.indexOf(item));
    return items.toSorted((one, other) => order(one) - order(other));
  }
}
