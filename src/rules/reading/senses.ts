import { entry } from '../../engine/id.ts';
import type { Guess } from '../../language/learning/classifier.ts';
import { Classifier } from '../../language/learning/classifier.ts';
import type { Sense } from '../../language/wording.ts';
import { ACTIONS } from '../actions.ts';
import { declaredSense } from '../declared/read-declared.ts';
import trained from './trained.json' with { type: 'json' };

let senses: Record<string, Sense> | undefined;
let learnt: Classifier | undefined;

/** Every way of putting a built-in action, by the name under which its examples are listed. */
export function allSenses(): Record<string, Sense> {
  senses ??= Object.assign({}, ...Object.values(ACTIONS).map(({ words }) => words.senses));
  return senses as Record<string, Sense>;
}

/** It is unpacked for the first line that needs it, and not at launch. */
export function classifier(): Classifier {
  learnt ??= new Classifier(JSON.parse(trained.json));
  return learnt;
}

/** What another story declares is, in this one, an attempt that no rule lists. */
export function senseOf({ sense, action }: Guess): Sense {
  return action ? declaredSense(action) : entry(allSenses(), sense ?? 'attempt');
}
