import type { StoryKind } from '../kind.ts';
import { versePlay } from './play.ts';
import { VERSE_MARKS, verse } from './rules.ts';
import { verseWords } from './words.ts';

export const VERSE: StoryKind = {
  rules: verse,
  words: verseWords,
  play: versePlay,
  roles: ['poet', 'critic'],
  marks: VERSE_MARKS,
  drawsSaying: true,
  hearsRhymes: true,
};
