import type { DeedRules } from './deed-rule.ts';
import type { Check, Roll } from './dice.ts';
import type { Act, Deed, DeedKind, Event } from './events.ts';
import type { Id } from './id.ts';
import type { Intent } from './intent.ts';
import type { Reach } from './perception.ts';
import type { Refusal } from './refusals.ts';
import type { Step } from './requests.ts';
import type { Stage } from './stage.ts';
import { faceIn, type View } from './view.ts';
import type { Present, World } from './world.ts';

/** An intent that has been checked, at the moment when it is carried out. */
export interface Attempt {
  world: World;
  actor: Present;
  /** As the actor saw things before acting. */
  view: View;
  intent: Intent;
  /** The intent's target, or the actor for a verb that was given none. */
  target: Id;
  roll?: Roll;
  /** Whether the roll succeeded. True when there was nothing to roll. */
  success: boolean;
  /** Records the deed itself, with the attempt's roll and the actor's words. */
  show(deed: Deed, reach: Reach): Event;
}

/** One thing that can be done. `Kinds` are the deeds that it is the first to bring about. */
export interface Action<Kinds extends DeedKind = never> {
  deeds: DeedRules<Kinds>;
  /** How much an act of it deserves a place in a vision, out of 100. */
  omen(act: Act, stage: Stage, client: Id): number;
  /** `talk` is free a few times a round, unless it needs a roll. */
  cost: 'free' | 'talk' | 'round';
  /** A move that makes an opening for the other players comes before theirs. The highest goes first, and most have none. */
  precedence?(stage: Stage, intent: Intent): number;
  /** Whether someone who is hidden stays so. */
  quiet?: boolean;
  /** Every intent worth listing. Those that `refuse` objects to are dropped. */
  offers(view: View): Intent[];
  /** Fills in what was left unsaid but is obvious. */
  complete?(view: View, intent: Intent): Intent;
  refuse?(view: View, intent: Intent): Refusal | undefined;
  /** What the actor must cross the room to reach. */
  approaches?(view: View, intent: Intent): Id | undefined;
  check?(view: View, intent: Intent): Check | undefined;
  /** After how many rounds a failure may be tried again with no better odds, where that is not the usual. */
  retryAfter?(view: View, intent: Intent): number | undefined;
  /** Changes the world, and says whether the actor got what they were after. */
  resolve(attempt: Attempt): boolean | Step<boolean>;
}

export function refuseUnlessInSight(view: View, id: Id | undefined): Refusal | undefined {
  if (id === view.self.id) return { why: 'self' };
  if (id === undefined || !view.stage.cast[id])
    return view.others.length ? { why: 'needs', what: 'person' } : { why: 'alone' };
  return faceIn(view, id) ? undefined : { why: 'absent', id };
}

export function refuseUnlessCarrying(view: View, id: Id | undefined): Refusal | undefined {
  if (id === undefined || !view.stage.items[id]) return { why: 'needs', what: 'item' };
  return view.carrying.includes(id) ? undefined : { why: 'not-carrying', id };
}

export function atEachPerson(view: View, verb: Intent['verb']): Intent[] {
  return view.others.map(({ id }) => ({ verb, target: id }));
}

export const theTarget = (_view: View, { target }: Intent): Id | undefined => target;

export function actionFor({ stage }: Pick<View, 'stage'>, { verb }: Intent): Action {
  return stage.rules.actions[verb];
}
