import { randomInt } from 'node:crypto';

const SEEDS = 1_000_000_000;

export function freshSeed(): number {
  return randomInt(SEEDS);
}
