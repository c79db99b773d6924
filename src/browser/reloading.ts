import type { JoinedSeat, StorySoFar } from '../protocols/join/joined-seat.ts';

// The host sends each line once, so the tab keeps what it has shown across a reload.

const KEY = 'story';

/** Another invitation, opened in the same tab, starts clean. */
export function storyBeforeReload(): StorySoFar | undefined {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const kept = arrival?.type === 'reload' ? sessionStorage.getItem(KEY) : null;
  sessionStorage.removeItem(KEY);
  return kept ? JSON.parse(kept) : undefined;
}

export function keepStoryOf(seat: JoinedSeat): void {
  addEventListener('pagehide', () => sessionStorage.setItem(KEY, JSON.stringify(seat.storySoFar())));
}
