import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { memoised } from '../engine/cached.ts';

const SETTLING_MS = 600;

export const V8_FLAGS = [
  // The rules are many small functions over data of many shapes, and inlining them took a third of V8's time.
  '--max-inlined-bytecode-size=60',
  '--max-inlined-bytecode-size-cumulative=120',
  // Most code here runs a few times a round, which is too seldom for V8 to compile it unasked.
  '--always-sparkplug',
  '--no-flush-bytecode',
  // Left alone, the heap fills with garbage to several times what a night holds.
  '--heap-growing-percent=20',
];

/** To be called once everything is loaded, since a changed flag voids Node's own code cache. */
export function tuneV8(): void {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
}

/** A night that is played mostly waits, and can do with half of the 32 MB that V8's nursery would grow to. */
export function spareMemory(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
}

/** The heap's limit is only reconsidered at a full collection, so one is made while the player reads the opening. */
export const settleHeap = memoised<void, NodeJS.Timeout>(() => {
  setFlagsFromString('--expose-gc');
  return setTimeout(() => runInNewContext('gc()'), SETTLING_MS).unref();
});
