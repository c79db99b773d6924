import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import type { Reason, Want, WantOf } from '../../engine/wants.ts';

/** A move that a want puts forward. It need not be legal: the best one that is gets played. */
export interface Plan {
  intent: Intent;
  urgency: number;
  reason: Reason;
}

/** One scale for every want, so that they can be weighed against each other. */
export const URGENCY = {
  biding: 5,
  idle: 10,
  mild: 30,
  keen: 50,
  pressing: 70,
  dire: 90,
  bound: 100,
} as const;

export type Options = (Intent | false | undefined)[];

/** Several ways to the same end, best first. */
export function plans(
  want: Reason['want'],
  about: Id | undefined,
  urgency: number,
  options: Options,
): Plan[] {
  // A plain loop, since a forecast comes here thousands of times and `flatMap` is slow.
  const found: Plan[] = [];
  for (const [index, intent] of options.entries())
    if (intent) found.push({ intent, urgency: urgency - index / 100, reason: { want, about } });
  return found;
}

/** How one kind of want is pursued. */
export interface Pursuit<Kind extends Want['kind']> {
  plans(view: View, want: WantOf<Kind>): Plan[];
  /** What a mind reader finds: in general, and where it is `about` something. */
  reason: Motive;
}

export type Motive = [general: string, particular?: string];
