import { Classifier } from '../../language/learning/classifier.ts';
import { trainedData } from './trained-data.ts';

let learnt: Classifier | undefined;

/** It is unpacked for the first line that needs it, and not at launch. */
export function classifier(): Classifier {
  learnt ??= new Classifier(trainedData());
  return learnt;
}
