import { setFlagsFromString } from 'node:v8';

/** To be called once everything is loaded, since a changed flag voids Node's own code cache. */
export function tuneV8(): void {
  // The rules are many small functions over data of many shapes, and inlining them took a third of V8's time.
  setFlagsFromString('--max-inlined-bytecode-size=60');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=120');
  // Left alone, the heap fills with garbage to several times what a night holds.
  setFlagsFromString('--heap-growing-percent=20');
}
