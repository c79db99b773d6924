import { arrestOnSight, holdHearing } from '../../rules/crime/judgement.ts';
import type { StoryKind } from '../kind.ts';

/** A night of ordinary and declared moves. If it has a judge, it ends before them. */
export const OPEN: StoryKind = {
  rules: () => ({ afterRound: arrestOnSight, close: holdHearing }),
  roles: [],
  marks: [],
};
