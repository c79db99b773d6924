import { beforeEach, vi } from 'vitest';

// A night that a test opens with no seed gets the same one in every run, so that no test passes or fails by luck.

const drawn = vi.hoisted(() => ({ count: 0 }));

vi.mock('../match/fresh-seed.ts', () => ({ freshSeed: (): number => ++drawn.count }));

beforeEach(() => {
  drawn.count = 0;
});
