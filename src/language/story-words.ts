import type { DeedOf, Percept } from '../engine/events.ts';
import type { Intent } from '../engine/intent.ts';
import { offerFor } from '../engine/offers.ts';
import type { Stage } from '../engine/stage.ts';
import type { View } from '../engine/view.ts';
import type { World } from '../engine/world.ts';
import { clean } from './clean.ts';
import type { Line } from './line.ts';
import type { Reading } from './reading/reading.ts';
import { fill } from './template.ts';

export type StoryPercept = Percept & { deed: DeedOf<'story'> };

export interface Wording {
  command: string;
  label: string;
  hint?: string;
  /** The submenus that it is found under. */
  folder?: string[];
}

/** How a kind of story that has moves of its own is put into words, and read back out of them. */
export interface StoryWords {
  /** Whether it has no dice or agents to show, and so few moves that all can be listed. */
  isSolitary?: boolean;
  /** For a move that the story offers. */
  wording(intent: Intent, view: View): Wording;
  /** `ordinary` is what the line would mean on any other night. */
  read(line: string, view: View, ordinary: () => Reading): Reading;
  whyNot(intent: Intent, view: View): string | undefined;
  tell(percept: StoryPercept, view: View): Line[];
  /** For the pane that otherwise shows the future. The lines that matter most come first.  */
  board(view: View): { title: string; lines: Line[] };
  journal(view: View): Line[];
  help(view: View): Line[];
  /** Where any line would cost a program its turn: the free answer, if there is one, that a person gets instead. */
  pardon?(line: string, world: World, view: View): Line[] | undefined;
  /** What really happened. */
  reveal(world: World, view: View): Line[];
  /** Out of 100, in a story that is marked. */
  score?(world: World): number;
}

export function quoted({ deed, speech }: Percept): Line[] {
  return speech ? [{ speaker: deed.actor, text: clean(speech) }] : [];
}

export function heading(text: string): Line {
  return { text, tone: 'heading' };
}

export const CLOUDED = 'The future is clouded tonight. You will have to think.';

/** Fills templates with whoever did the deed, and whomever it was done to. */
export function proseFor(
  { deed: { actor, target } }: StoryPercept,
  view: View,
): (template: string, slots?: object) => Line {
  return (template, slots) => ({
    text: fill(template, { actor, target, ...slots }, { stage: view.stage, you: view.self.id }),
  });
}

declare module '../engine/rulebook.ts' {
  interface Rulebook {
    /** Absent for a story that needs only the ordinary moves. */
    storyWords?: StoryWords;
  }
}

export function storyWordsOf({ rules }: Stage): StoryWords | undefined {
  return rules.storyWords;
}

export function isSolitary({ stage }: View): boolean {
  return storyWordsOf(stage)?.isSolitary === true;
}

/** The story's own words for a move that it offers. */
export function offeredWording(intent: Intent, view: View): Wording | undefined {
  return offerFor(view.self, intent) && storyWordsOf(view.stage)?.wording(intent, view);
}
