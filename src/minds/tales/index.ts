import type { Intent } from '../../engine/intent.ts';
import type { Stage } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { TalePercept } from '../../language/tales/telling.ts';
import type { Cue } from '../voice.ts';
import { sleuthing } from './mystery.ts';
import { versifying } from './verse.ts';

/** A reason to speak, and for a model, what the words must do. */
export type Direction = Cue & {
  task: string;
  /** Lines that the story shows, and that a small model would only say again. */
  recited?: string[];
};

/** How people play their parts in a kind of story that has moves of its own. */
export interface Part {
  /** The moves worth making, best first. */
  moves(view: View): Intent[];
  saying(view: View, intent: Intent): Direction | undefined;
  answering(view: View, to: TalePercept): Direction | undefined;
  /** What a model needs to know of the story. */
  briefing(view: View): string[];
}

const PARTS: Record<string, Part> = { mystery: sleuthing, verse: versifying };

export function partIn({ story = '' }: Stage): Part | undefined {
  return PARTS[story];
}
