import QuickLRU from 'quick-lru';
import { memoised } from '../../src/engine/cached.ts';

/** Ink measures and cleans every text on the screen for each frame, though few have changed. */
export function remembered<Result>(work: (text: string) => Result): (text: string) => Result {
  return memoised(work, new QuickLRU({ maxSize: 1000 }));
}
