import { NARRATOR } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import type { Stage } from '../engine/stage.ts';
import { stockText } from './stock-words.ts';
import { capitalise } from './template.ts';

/** One paragraph of what a player reads. With a speaker, `text` is their words. */
export interface Line {
  text: string;
  speaker?: Id;
  /** How it was said, such as "to Bob" or "whispering". */
  manner?: string;
  /** Whom it was said to. */
  listener?: Id;
  isWhispered?: boolean;
  /** Whether it is a line of a checklist, whose tone says how it stands. */
  isGoal?: boolean;
  tone?:
    | 'heading'
    | 'scene'
    | 'vision'
    | 'verse'
    | 'learnt'
    | 'deal'
    | 'pending'
    | 'against'
    | 'tally'
    | 'aside'
    | 'chat'
    | 'command'
    | 'notice'
    | 'success'
    | 'failure';
}

export function wordCount(text: string): number {
  return text.split(/\s+/).filter(Boolean).length;
}

const READING_MS_A_WORD = 220;

export function readingTime(lines: readonly Line[]): number {
  return lines.reduce((total, { text }) => total + wordCount(text) * READING_MS_A_WORD, 0);
}

/** The last command and all that came of it, or the opening if there has been none. */
export function latestTurn(transcript: readonly Line[]): Line[] {
  const command = transcript.findLastIndex(({ tone }) => tone === 'command');
  return transcript.slice(Math.max(0, command));
}

/** The narrator speaks too, and is not of the cast. */
export function speakerName(stage: Stage, speaker: Id): string {
  return (
    stage.cast[speaker]?.name ??
    (speaker === NARRATOR ? stockText(stage, 'narrator.name') : capitalise(speaker))
  );
}
