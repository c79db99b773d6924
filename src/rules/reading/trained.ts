import { Classifier } from '../../language/learning/classifier.ts';
import trained from './trained.json' with { type: 'json' };

let learnt: Classifier | undefined;

/** It is unpacked for the first line that needs it, and not at launch. */
export function classifier(): Classifier {
  learnt ??= new Classifier(JSON.parse(trained.json));
  return learnt;
}
