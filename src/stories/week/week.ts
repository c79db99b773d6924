import type { Belief } from '../../engine/beliefs.ts';
import { chance } from '../../engine/chance.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import type { Stage } from '../../engine/stage.ts';
import type { Person } from '../../engine/world.ts';
import type { Carried } from '../../rules/agreements/carrying.ts';
import type { Player, Setup } from '../setup.ts';
import type { Day, WeekPlan } from './plan.ts';

/** What somebody takes home with them. */
export interface Resident extends Pick<Person, 'trust' | 'said' | 'accounts' | 'canon'> {
  beliefs: Belief[];
  /** What they have asked the players about themselves, answered or not. */
  enquiries?: Intent[];
}

/** Something that a player did. Each who knows of it saw it, or else has it `from` somebody. */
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

/** What one player has made of the week so far. */
export interface Lodger {
  /** Undefined until the calling's own purse has been opened. */
  coins?: number;
  belongings: Id[];
  knacks: Id[];
  /** The outcomes that came about for them, and so are their news. */
  outcomes: Id[];
  memories: Record<Id, Memory>;
  /** The last time that somebody who had promised silence talked overnight. */
  toldOn?: { by: Id; day: number };
}

/** All that is carried from one part of a week to the next. */
export interface Town {
  marks: string[];
  /** The day on which each outcome and scene came about. */
  happened: Record<Id, number>;
  burning: Burning[];
  /** The day on which each fuse was last put out. */
  cut: Record<Id, number>;
  /** The fuses whose cause the players know. */
  uncovered: Id[];
  residents: Record<Id, Resident>;
  lodgers: Record<Id, Lodger>;
  agreements?: Carried[];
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
  /** As the morning or night was dealt. */
  players: Record<Id, Player>;
  /** Whether it is played at a table. */
  shared?: boolean;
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
  awaitsOmen?: boolean;
  lastOmen?: Omen;
}

/** What a week goes by, in place of a scenario's id. */
export const WEEK = 'week';

/** A setup's week, with anybody who has come to the table since it was dealt. */
export function weekIn({ week, players }: Setup): Week {
  return { ...(week as Week), players };
}

export function lodgerOf({ lodgers }: Town, id: Id): Lodger {
  return lodgers[id] ?? { belongings: [], knacks: [], outcomes: [], memories: {} };
}

export function dayOf({ plan, day }: Pick<Week, 'plan' | 'day'>): Day {
  return plan.days[day - 1] as Day;
}

export function isLastNight({ plan, day, isMorning }: Week): boolean {
  return day === plan.days.length && !isMorning;
}

export function sequelOf(week: Week): Stage['sequel'] {
  const { plan, day, isMorning } = week;
  const nights = plan.days.slice(day - Number(isMorning)).map(({ name }) => name);
  return isLastNight(week)
    ? undefined
    : { tonight: dayOf(week).name, nights, keeps: Object.keys(plan.belongings) };
}

/** The morning or night that comes next, by name. Undefined after the last. */
export function whatFollows(week: Week): string | undefined {
  if (isLastNight(week)) return undefined;
  return week.isMorning
    ? `${dayOf(week).name} night`
    : `${dayOf({ ...week, day: week.day + 1 }).name} morning`;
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
  { plan, seed, players, shared, guests }: Pick<Week, 'plan' | 'seed' | 'players' | 'shared' | 'guests'>,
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
    residents: {},
    lodgers: {},
    ...hindsight,
  };
  return {
    plan,
    seed,
    players,
    shared,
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

/** A morning in play opens at once, and is given its vision when that has been worked out. */
export function awaitingOmen(setup: Setup): Setup {
  return setup.week?.isMorning ? { ...setup, week: { ...setup.week, awaitsOmen: true } } : setup;
}
