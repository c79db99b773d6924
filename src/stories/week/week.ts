import type { Belief } from '../../engine/beliefs.ts';
import { chance } from '../../engine/chance.ts';
import type { Id } from '../../engine/id.ts';
import type { Person } from '../../engine/world.ts';
import type { Player, Setup } from '../setup.ts';
import type { Day, WeekPlan } from './plan.ts';

/** What somebody takes home with them. */
export interface Resident extends Pick<Person, 'trust' | 'said' | 'accounts' | 'canon'> {
  beliefs: Belief[];
  /** Those to whom they still owe a favour. */
  owes?: Id[];
}

/** Something that the player did. Each who knows of it saw it, or else has it `from` somebody. */
export interface Memory {
  day: number;
  isMorning: boolean;
  target?: Id;
  knownTo: Record<Id, { from?: Id }>;
}

/** A fuse that is burning, with the outcome that lit it unless the seed did. */
export interface Burning {
  id: Id;
  litBy?: { outcome: Id; day: number };
}

/** All that is carried from one part of a week to the next. */
export interface Town {
  marks: string[];
  /** The day on which each outcome and scene came about. */
  happened: Record<Id, number>;
  burning: Burning[];
  /** The day on which each fuse was last put out. */
  cut: Record<Id, number>;
  /** The fuses whose cause the player knows. */
  uncovered: Id[];
  /** Undefined until the calling's own purse has been opened. */
  coins?: number;
  belongings: Id[];
  residents: Record<Id, Resident>;
  memories: Record<Id, Memory>;
}

/** The last night, as it would go if the player did nothing from now on. */
export interface Omen {
  burns: boolean;
  by?: Id;
  burning: Burning[];
}

/** Where a week has got to. Each morning and each night is a match of its own, which holds one of these. */
export interface Week {
  plan: WeekPlan;
  seed: number;
  player: Player;
  guests: Id[];
  /** From 1. */
  day: number;
  isMorning: boolean;
  /** Whether the player has lived through it before. */
  isRepeat: boolean;
  /** How often the clock has been turned back, before this morning or night. */
  rewinds: number;
  town: Town;
  /** Absent from a week that is only simulated. */
  omen?: Omen;
  /** A morning in play opens at once, and its vision and choice follow. */
  awaitsOmen?: boolean;
  lastOmen?: Omen;
}

/** What a week goes by, in place of a scenario's id. */
export const WEEK = 'week';

export function dayOf({ plan, day }: Pick<Week, 'plan' | 'day'>): Day {
  return plan.days[day - 1] as Day;
}

export function isLastNight({ plan, day, isMorning }: Week): boolean {
  return day === plan.days.length && !isMorning;
}

/** Mornings and nights are counted together, from 1. */
export function chapterNumber({ day, isMorning }: Pick<Week, 'day' | 'isMorning'>): number {
  return 2 * day - Number(isMorning);
}

/** The town's marks, as a condition can test them. */
export function marksOf({ marks, burning }: Town): string[] {
  return [...marks, ...burning.map(({ id }) => `fuse-${id}`)];
}

/** What the player brings back from a week that they have finished. */
export type Hindsight = Pick<Town, 'uncovered' | 'residents'>;

export function firstMorning(
  { plan, seed, player, guests }: Pick<Week, 'plan' | 'seed' | 'player' | 'guests'>,
  hindsight?: Hindsight,
): Week {
  const burning = Object.entries(plan.fuses)
    .flatMap(([id, { seeded }]) => (seeded ? { id } : []))
    .sort((one, other) => chance(seed, 'fuse', one.id) - chance(seed, 'fuse', other.id))
    .slice(0, plan.fire.seeded);
  const town: Town = {
    marks: [],
    happened: {},
    burning,
    cut: {},
    uncovered: [],
    belongings: [],
    residents: {},
    memories: {},
    ...hindsight,
  };
  return {
    plan,
    seed,
    player,
    guests,
    day: 1,
    isMorning: true,
    isRepeat: hindsight !== undefined,
    rewinds: 0,
    town,
  };
}

export const MORNING = 'morning';

export function withOmen(setup: Setup, omen: Omen | undefined): Setup {
  return omen && setup.week ? { ...setup, week: { ...setup.week, omen, awaitsOmen: undefined } } : setup;
}
