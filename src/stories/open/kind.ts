import { sitHearing } from '../../rules/crime/hearing/sitting.ts';
import { arrestOnSight, giveVerdict } from '../../rules/crime/judgement.ts';
import type { StoryKind } from '../kind.ts';

/** A night of ordinary and declared moves. If it has a judge, it ends before them. */
export const OPEN: StoryKind = {
  rules: ({ scenario: { hearing } }) => ({
    afterRound: arrestOnSight,
    prolong: hearing && ((world) => sitHearing(world, hearing.turns)),
    close: giveVerdict,
  }),
  roles: [],
  marks: [],
};
