import { setFlagsFromString } from 'node:v8';

export const V8_FLAGS = [
  // The rules are many small functions over data of many shapes, and inlining them took a third of V8's time.
  '--max-inlined-bytecode-size=60',
  '--max-inlined-bytecode-size-cumulative=120',
  // Left alone, the heap fills with garbage to several times what a night holds.
  '--heap-growing-percent=20',
];

/** To be called once everything is loaded, since a changed flag voids Node's own code cache. */
export function tuneV8(): void {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
}
