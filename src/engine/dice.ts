import type { Id } from './id.ts';
import { type Modifier, type Skill, sum } from './skills.ts';
import type { World } from './world.ts';

/** A circumstance that gives advantage or disadvantage. */
export type Edge =
  | 'unwatched'
  | 'watched'
  | 'hidden'
  | 'dark'
  | 'leverage'
  | 'wary'
  | 'drinking'
  | 'drowsy'
  | 'in hand'
  | 'many minds'
  | 'helped'
  | 'fate';

export interface Opponent {
  id: Id;
  bonus: number;
}

export interface Check {
  skill: Skill;
  modifiers: Modifier[];
  advantage: Edge[];
  disadvantage: Edge[];
  /** The number to reach. In an opposed check, the opponent's roll can only raise it. */
  dc: number;
  opponent?: Opponent;
}

export interface Roll extends Check {
  actor: Id;
  /** The verb that it was rolled for, and perhaps a word more to tell it from others in the round. */
  purpose: string;
  dice: number[];
  kept: number;
  modifier: number;
  total: number;
  success: boolean;
}

/** 1 for advantage, -1 for disadvantage. Any amount of each cancels out. */
export function tilt({ advantage, disadvantage }: Check): number {
  return Math.sign(advantage.length) - Math.sign(disadvantage.length);
}

export function dieFor({ stage, seed, round }: World, actor: Id, ...purpose: string[]): number {
  return stage.rules.die(seed, round, actor, ...purpose);
}

export function rollCheck(check: Check, world: World, actor: Id, purpose: string): Roll {
  const die = (which: string): number => dieFor(world, actor, purpose, which);
  const dice = tilt(check) === 0 ? [die('first')] : [die('first'), die('second')];
  const kept = tilt(check) < 0 ? Math.min(...dice) : Math.max(...dice);
  const modifier = sum(check.modifiers);
  const dc = check.opponent ? Math.max(check.dc, die('opposed') + check.opponent.bonus) : check.dc;
  const total = kept + modifier;
  const { skill, modifiers, advantage, disadvantage, opponent } = check;
  const success = total >= dc;
  return {
    skill,
    modifiers,
    advantage,
    disadvantage,
    opponent,
    actor,
    purpose,
    dice,
    kept,
    modifier,
    total,
    dc,
    success,
  };
}

function oddsAgainst(check: Check, dc: number): number {
  const single = Math.min(1, Math.max(0, (21 - dc + sum(check.modifiers)) / 20));
  if (tilt(check) === 0) return single;
  return tilt(check) > 0 ? 1 - (1 - single) ** 2 : single ** 2;
}

/** The exact probability of success. */
export function oddsOf(check: Check): number {
  if (!check.opponent) return oddsAgainst(check, check.dc);
  let total = 0;
  for (let face = 1; face <= 20; face++) {
    total += oddsAgainst(check, Math.max(check.dc, face + check.opponent.bonus));
  }
  return total / 20;
}
