import type { Action } from './action.ts';
import type { ConditionRules, Conditions } from './conditions.ts';
import type { DeedRules } from './deed-rule.ts';
import type { Check } from './dice.ts';
import type { EffectRules, Effects } from './effects.ts';
import type { DeedKind, Event } from './events.ts';
import type { Id } from './id.ts';
import type { Intent, VerbId } from './intent.ts';
import type { Refusal } from './refusals.ts';
import type { Reply } from './requests.ts';
import type { View } from './view.ts';
import type { Person, Present, World } from './world.ts';

/** All that the engine is handed. It knows no action, deed, condition or effect but by this. */
export interface Rulebook {
  actions: Record<VerbId, Action>;
  deeds: DeedRules<DeedKind>;
  conditions: ConditionRules<Conditions>;
  effects: EffectRules<Effects>;
  /** Every d20 of a night comes from here, so that a test can load the dice. */
  die(seed: number, round: number, actor: Id, ...purpose: string[]): number;
  /** Rules out, for the time being, a move that its own rule allows. */
  forbids(view: View, intent: Intent): Refusal | undefined;
  /** Has the last word on a check. */
  bend(check: Check, view: View, intent: Intent): Check;
  /** Follows each act that takes time, with the events that came of it. */
  afterAct(world: World, events: Event[]): void;
  afterRound(world: World): void;
  /** Carries out whatever a reply does besides being heard. */
  afterReply(world: World, speaker: Person, listener: Person, reply: Reply): void;
  /** Follows somebody's finding that an item is not where they believed. */
  afterMissing(world: World, person: Present, item: Id): void;
  /** Keeps the rules out of saves and messages. Whoever reads a stage hands it its rules again. */
  toJSON(): undefined;
}
