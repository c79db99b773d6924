import type { Id } from '../engine/id.ts';
import type { Stage } from '../engine/stage.ts';
import { type Line, speakerName } from './line.ts';
import { capitalise } from './template.ts';

/** How a line is set down, in a form that has no colour to tell one tone from another. */
export type Setter = (line: Line, stage: Stage, reader: Id) => string;

function attribution({ speaker = '', manner }: Line, stage: Stage, reader: Id): string {
  return `${speaker === reader ? 'You' : capitalise(speakerName(stage, speaker))}${manner ? `, ${manner}` : ''}`;
}

const PLAIN_LEADS: Partial<Record<NonNullable<Line['tone']>, string>> = {
  heading: '\n',
  vision: 'Vision: ',
  verse: '    ',
  notice: 'Note: ',
  command: '\n> ',
  success: 'Dice: ',
  failure: 'Dice: ',
};

const GOAL_LEADS: typeof PLAIN_LEADS = { success: 'Done: ', failure: 'Not done: ', pending: 'To do: ' };

/** A screen reader would speak the dots in a list, or skip them without a pause. */
export const plainLine: Setter = (line, stage, reader) => {
  if (line.speaker) return `${attribution(line, stage, reader)}: "${line.text}"`;
  const lead = line.tone && (line.isGoal ? GOAL_LEADS : PLAIN_LEADS)[line.tone];
  return `${lead ?? ''}${line.text.replaceAll(' · ', '; ')}`;
};

/** Makes text mean only itself in Markdown, with no links, images or HTML. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~&@$]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&');
}

export const markdownLine: Setter = (line, stage, reader) => {
  const text = escapeMarkdown(line.text);
  if (line.speaker) return `**${escapeMarkdown(attribution(line, stage, reader))}:** “${text}”\n`;
  if (line.tone === 'heading') return `### ${text}\n`;
  if (line.tone === 'command') return `> ${text}\n`;
  if (line.tone === 'vision') return `- ◇ ${text}\n`;
  return line.tone && line.tone !== 'scene' ? `*${text}*\n` : `${text}\n`;
};
