import QuickLRU from 'quick-lru';

/** Ink measures and cleans every text on the screen for each frame, though few have changed. */
export function remembered<Result>(work: (text: string) => Result): (text: string) => Result {
  const results = new QuickLRU<string, Result>({ maxSize: 1000 });
  return (text) => results.get(text) ?? (results.set(text, work(text)).get(text) as Result);
}
