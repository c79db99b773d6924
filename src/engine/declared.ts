import type { Condition } from './conditions.ts';
import type { Effect } from './effects.ts';
import type { Id } from './id.ts';
import type { Skill } from './skills.ts';
import type { Stage } from './stage.ts';

// What a setting or a scenario declares in data, as it stands on the stage.

/** Its texts are templates, in which `{actor}` is whoever does it and `{target}` whatever it is done to. */
export interface DeclaredAction {
  /** An order, such as "Cut the rope". */
  label: string;
  examples: string[];
  target?: 'person' | 'item' | 'place';
  /** The characters and callings who may do it. By default, anybody. */
  by?: Id[];
  needs?: Condition;
  /** What a player is told when it cannot be done. */
  lacking?: string;
  /** Whether it can be managed only once, by anybody. */
  once: boolean;
  /** After how many rounds a failure may be tried again. */
  retry: number;
  /** Whether it is too everyday a thing to be gossiped about, or suggested. */
  pastime?: boolean;
  /** Whether it can be done in words alone, as a challenge or an invitation is. */
  spoken?: boolean;
  /** The heading under which the menu lists it. */
  group?: string;
  /** The most that a player may name, in place of the sums that its effects pay. */
  stake?: number;
  check?: { skill: Skill; dc: number; furtive: boolean; wear?: number; against?: Skill };
  deed: { text: string; failed?: string; past?: string; crime?: 'petty' | 'grave'; loud: boolean };
  success: Effect[];
  failure: Effect[];
}

/** Something that can be known, told and lied about. */
export interface DeclaredFact {
  name: string;
  text: string;
  about: Id[];
  /** How much trust it takes to be told it. */
  guarded: number;
}

export function declaredAction({ actions }: Stage, id: Id | undefined): DeclaredAction | undefined {
  return id !== undefined && Object.hasOwn(actions, id) ? actions[id] : undefined;
}
