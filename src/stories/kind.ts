import type { Intent } from '../engine/intent.ts';
import type { View } from '../engine/view.ts';
import type { Cue } from '../language/cue.ts';
import type { StoryPercept, StoryWords } from '../language/story-words.ts';
import type { Setup } from './setup.ts';
import type { Aids, StoryRules } from './story-rules.ts';

/** A reason to speak, and for a model, what the words must do. */
export type Direction = Cue & {
  task: string;
  /** Lines that the story shows, and that a small model would only say again. */
  recited?: string[];
};

/** How people play their parts in a kind of story that has moves of its own. */
export interface StoryPlay {
  /** The moves worth making, best first. */
  moves(view: View): Intent[];
  saying(view: View, intent: Intent): Direction | undefined;
  answering(view: View, to: StoryPercept): Direction | undefined;
  /** What a model needs to know of the story. */
  briefing(view: View): string[];
}

/** All that sets one kind of story apart. One that needs only the ordinary moves has no `words` or `play`. */
export interface StoryKind {
  rules(setup: Setup, aids: Aids): StoryRules;
  words?: StoryWords;
  play?: StoryPlay;
  /** The roles that a scenario must fill, and the marks that its conditions may test. */
  roles: string[];
  marks: readonly string[];
  drawsSaying?: boolean;
  hearsRhymes?: boolean;
}
