import type { Features } from './features.ts';
import type { Weights } from './regression.ts';

/**
 * Weights as they ship: only those that matter, a byte each, laid out so that they are used where they lie.
 * In 32-bit words come the counts of classes and of features; the features, sorted, so that one can be found with no table
 * built at launch; and where each one's weights end. Then come each weight's label, and its size in steps.
 */
export type PackedWeights = Uint8Array;

const STEP = 1 / 32;
const LEAST_STEPS = 6;

export function pack(weights: Weights, classes: number): PackedWeights {
  const [features, ends, labels, steps]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const [feature, row] of [...weights].sort(([one], [other]) => one - other)) {
    for (const [label, weight] of row.entries()) {
      const step = Math.max(-127, Math.min(127, Math.round(weight / STEP)));
      if (Math.abs(step) < LEAST_STEPS) continue;
      labels.push(label);
      steps.push(step);
    }
    if (labels.length === (ends.at(-1) ?? 0)) continue;
    features.push(feature);
    ends.push(labels.length);
  }
  const words = Uint32Array.from([classes, features.length, ...features, ...ends]);
  return Buffer.concat([new Uint8Array(words.buffer), Uint8Array.from(labels), Uint8Array.from(steps)]);
}

/** Gives a line's score in each class. */
export function scorerOf(packed: PackedWeights): (line: Features) => Float32Array {
  const wordsAt = (from: number, count: number): Uint32Array =>
    new Uint32Array(packed.buffer, packed.byteOffset + 4 * from, count);
  const [classes = 0, count = 0] = wordsAt(0, 2);
  const [features, ends] = [wordsAt(2, count), wordsAt(2 + count, count)];
  const [labelsAt, weights] = [ends.byteOffset + ends.byteLength, ends.at(-1) ?? 0];
  const labels = new Uint8Array(packed.buffer, labelsAt, weights);
  const steps = new Int8Array(packed.buffer, labelsAt + weights, weights);

  function indexOf(feature: number): number {
    let [low, high] = [0, features.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((features[middle] as number) < feature) low = middle + 1;
      else high = middle;
    }
    return features[low] === feature ? low : -1;
  }

  return (line) => {
    const scores = new Float32Array(classes);
    for (const [feature, value] of line) {
      const index = indexOf(feature);
      for (let at = ends[index - 1] ?? 0; at < (ends[index] ?? 0); at++)
        (scores[labels[at] as number] as number) += value * STEP * (steps[at] as number);
    }
    return scores;
  };
}
