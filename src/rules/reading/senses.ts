import { entry } from '../../engine/id.ts';
import type { Guess } from '../../language/learning/classifier.ts';
import type { Sense } from '../../language/wording.ts';
import { ACTIONS } from '../actions.ts';
import { declaredSense } from '../declared/read-declared.ts';

let senses: Record<string, Sense> | undefined;

/** Every way of putting a built-in action, by the name under which its examples are listed. */
export function allSenses(): Record<string, Sense> {
  senses ??= Object.assign({}, ...Object.values(ACTIONS).map(({ words }) => words.senses));
  return senses as Record<string, Sense>;
}

/** What another story declares is, in this one, an attempt that no rule lists. */
export function senseOf({ sense, action }: Guess): Sense {
  return action ? declaredSense(action) : entry(allSenses(), sense ?? 'attempt');
}
