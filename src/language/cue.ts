import type { Id } from '../engine/id.ts';
import type { Situation } from './situations.ts';
import type { Slots } from './template.ts';

/** A reason to speak: situations that fit, the most exact first, and what fills their slots. */
export interface Cue {
  situations: (Situation | false | undefined)[];
  listener?: Id;
  slots?: Slots;
}

export function cueFor(situation: Situation | false, listener?: Id, slots?: Slots): Cue {
  return { situations: [situation], listener, slots };
}
