import { memoised } from '../engine/cached.ts';
import type { Rulebook } from '../engine/rulebook.ts';
import type { Stage } from '../engine/stage.ts';
import { RULES } from '../rules/rulebook.ts';
import type { StoryKind, StoryPlay } from './kind.ts';
import { MYSTERY } from './mystery/kind.ts';
import { OPEN } from './open/kind.ts';
import type { Scenario } from './scenario.ts';
import { TRIAL } from './trials/kind.ts';
import { VERSE } from './verse/kind.ts';
import { MORNING_KIND } from './week/morning.ts';

/** By what a scenario's `story` says. */
export const KINDS: Record<Scenario['story'], StoryKind> = {
  open: OPEN,
  heist: OPEN,
  mystery: MYSTERY,
  verse: VERSE,
  trial: TRIAL,
  morning: MORNING_KIND,
};

function kindOf({ story }: Pick<Stage, 'story'>): StoryKind {
  return KINDS[story as Scenario['story']] ?? OPEN;
}

const rulebookFor = memoised(({ words }: StoryKind): Rulebook => ({ ...RULES, storyWords: words }));

/** Hands a stage its rules, which no save or message carries. */
export function withRules(stage: Omit<Stage, 'rules'>): Stage {
  return { ...stage, rules: rulebookFor(kindOf(stage)) };
}

export function storyPlayOf(stage: Stage): StoryPlay | undefined {
  return kindOf(stage).play;
}
