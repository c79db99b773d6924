import type { Features } from './features.ts';
import type { Weights } from './regression.ts';

/** Weights as they ship: only those that matter, a byte each, in base 64. */
export interface PackedWeights {
  classes: number;
  /** Sorted, so that one can be found with no table built at launch. */
  features: string;
  /** Where each feature's weights end. */
  ends: string;
  labels: string;
  steps: string;
}

const STEP = 1 / 32;
const LEAST_STEPS = 6;

function encoded({ buffer }: ArrayBufferView): string {
  return Buffer.from(buffer).toString('base64');
}

/** A copy, since a typed array must start on its own boundary. */
function decoded(text: string): ArrayBuffer {
  return new Uint8Array(Buffer.from(text, 'base64')).buffer;
}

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
  return {
    classes,
    features: encoded(Uint32Array.from(features)),
    ends: encoded(Uint32Array.from(ends)),
    labels: encoded(Uint8Array.from(labels)),
    steps: encoded(Int8Array.from(steps)),
  };
}

/** Gives a line's score in each class. */
export function scorerOf(packed: PackedWeights): (line: Features) => Float32Array {
  const [features, ends] = [packed.features, packed.ends].map((text) => new Uint32Array(decoded(text))) as [
    Uint32Array,
    Uint32Array,
  ];
  const [labels, steps] = [new Uint8Array(decoded(packed.labels)), new Int8Array(decoded(packed.steps))];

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
    const scores = new Float32Array(packed.classes);
    for (const [feature, value] of line) {
      const index = indexOf(feature);
      for (let at = ends[index - 1] ?? 0; at < (ends[index] ?? 0); at++)
        (scores[labels[at] as number] as number) += value * STEP * (steps[at] as number);
    }
    return scores;
  };
}
