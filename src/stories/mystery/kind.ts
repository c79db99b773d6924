import type { StoryKind } from '../kind.ts';
import { MYSTERY_MARKS } from './deliberation.ts';
import { mysteryPlay } from './play.ts';
import { mystery } from './rules.ts';
import { mysteryWords } from './words.ts';

export const MYSTERY: StoryKind = {
  rules: mystery,
  words: mysteryWords,
  play: mysteryPlay,
  roles: ['teller', 'detective', 'partner'],
  marks: MYSTERY_MARKS,
  drawsSaying: true,
};
