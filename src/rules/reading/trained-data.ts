import type { Trained } from '../../language/learning/training.ts';
import trained from './trained.json' with { type: 'json' };

/** The build replaces this file with one that reads the weights from the disk as they are. */
export function trainedData(): Trained {
  return { ...JSON.parse(trained.json), weights: Buffer.from(trained.weights, 'base64') };
}
