import { cached } from '../../engine/cached.ts';
import type { Features } from './features.ts';

// Multinomial logistic regression, fitted by AdaGrad.

export interface Lesson {
  features: Features;
  /** The index of its class. Past the classes that are being learnt, it is one of those in `fixed`. */
  label: number;
  /** The scores of classes that are learnt already, and are not to change. */
  fixed?: Float32Array;
}

/** For each feature, its weight in each class. */
export type Weights = Map<number, Float32Array>;

const RATE = 0.8;
/** Leaving features out at random keeps a class from resting on one word. */
const DROPOUT = 0.5;
const LEAST_ERROR = 0.004;

export function softmax(scores: Float32Array): Float32Array {
  const top = scores.reduce((most, score) => Math.max(most, score), Number.NEGATIVE_INFINITY);
  const powers = scores.map((score) => Math.exp(score - top));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}

/** A stream of numbers in [0, 1) for one lesson in one pass, so that one more example changes no other's luck. */
function draws(lesson: number, pass: number): () => number {
  let state = Math.imul(lesson ^ Math.imul(pass + 1, 0x9e3779b1), 0x85ebca6b);
  state ^= state >>> 15;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function average(mean: Float32Array, latest: Float32Array, count: number): void {
  for (let label = 0; label < mean.length; label++)
    (mean[label] as number) += ((latest[label] as number) - (mean[label] as number)) / count;
}

/** Gives the mean of the later passes, so that the luck of the last shuffle decides little. */
export function fit(lessons: Lesson[], classes: number, passes: number): Weights {
  const weights: Weights = new Map();
  const squares: Weights = new Map();
  const rowIn = (table: Weights, feature: number): Float32Array =>
    cached(table, feature, () => new Float32Array(classes));
  const means: Weights = new Map();
  const rows = lessons.map(({ features, label, fixed = [] }) => ({
    label,
    fixed,
    hash: [...features.keys()].reduce((sum, feature) => (sum + feature) >>> 0, label),
    terms: [...features].map(([feature, value]) => ({
      value,
      weight: rowIn(weights, feature),
      square: rowIn(squares, feature),
    })),
  }));
  for (let pass = 0; pass < passes; pass++) {
    const shuffled = rows
      .map((row) => ({ row, draw: draws(row.hash, pass) }))
      .map((each) => ({ ...each, order: each.draw() }))
      .sort((one, other) => one.order - other.order);
    for (const { row, draw } of shuffled) {
      const terms = row.terms.filter(() => draw() >= DROPOUT);
      const scores = new Float32Array(classes + row.fixed.length);
      scores.set(row.fixed, classes);
      for (const { value, weight } of terms) {
        const scaled = value / (1 - DROPOUT);
        for (let label = 0; label < classes; label++)
          (scores[label] as number) += scaled * (weight[label] as number);
      }
      const odds = softmax(scores);
      for (let label = 0; label < classes; label++) {
        const error = (odds[label] as number) - Number(label === row.label);
        if (Math.abs(error) < LEAST_ERROR) continue;
        for (const { value, weight, square } of terms) {
          (square[label] as number) += error * error;
          (weight[label] as number) -= (RATE * error * value) / Math.sqrt((square[label] as number) + 0.05);
        }
      }
    }
    const averaged = pass - Math.floor(passes / 2) + 1;
    if (averaged > 0) for (const [feature, row] of weights) average(rowIn(means, feature), row, averaged);
  }
  return means;
}
