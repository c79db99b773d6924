import { hasTrait, ruleFor } from '../../engine/deed-rule.ts';
import type { Deed, Percept } from '../../engine/events.ts';
import { isOutsider, isPlayer, itemIs } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { isBystander, type Salience } from '../wording.ts';

const WEIGHTS: Record<Salience, number> = { essential: 3, notable: 2, minor: 1 };

export const ESSENTIAL: number = WEIGHTS.essential;

export function salienceOf({ deed, speech }: Percept, view: View): number {
  const { stage } = view;
  // The player brought an outside agent along in order to hear from it.
  const isCompanion = (speech && isPlayer(stage, deed.actor)) || isOutsider(stage, deed.actor);
  if (isCompanion || !isBystander(deed, view) || ('item' in deed && itemIs(stage, deed.item, 'notable')))
    return ESSENTIAL;
  const { salience } = ruleFor(stage, deed).words;
  return WEIGHTS[typeof salience === 'string' ? salience : salience(deed, view)];
}

/** Whether a deed is reason to stop idling. */
function isAlarming(deed: Deed, { self, stage }: View): boolean {
  const isAtReader = 'target' in deed && deed.target === self.id;
  return hasTrait(stage, deed, 'alarming') || (isAtReader && hasTrait(stage, deed, 'pointed'));
}

/** Whether the last round brought anything that somebody who is waiting would want to act on. */
export function isStirred(view: View): boolean {
  const { choices, recent } = view.self;
  return (
    choices !== undefined ||
    recent.some(({ round, deed }) => round === view.round - 1 && isAlarming(deed, view))
  );
}
