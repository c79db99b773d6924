import type { Id } from '../../engine/id.ts';
import { MAX_LINE_LENGTH } from '../../engine/intent.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { clean } from '../../language/clean.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import { wordsOf } from '../../language/reading/words.ts';
import type { Input } from '../format.ts';

// What a player says to the other players at a shared table, and is no part of the story.

export const READY = 'ready';

const OUT_OF_CHARACTER = /^(?:\/?ooc\b[\s:,-]*|\/\/\s*|\(ooc\)\s*)(.+)$|^\(\(\s*(.+?)\s*\)*$/i;
const SPOKEN = /^(?:(?:say|shout)\b[\s,:]*(?:to [^“]+(?=“))?|(?=["“]))["“]?(.+?)["”]?$/i;
/** `wait` takes the default of every choice, so a program that knows nothing of this one gets past it. */
const READINESS = /^((i'?m |i am )?ready|wait|next( night)?|go on)[.!]?$/i;
const WATCHING = /^(watch|follow|spectate) /i;

export type TableTalk = Extract<Input, { kind: 'chat' | 'ready' | 'follow' }>;

export function chatLine(text: string): string {
  return `ooc ${text}`;
}

function playerNamedIn(line: string, view: View): Id | undefined {
  const { stage, self } = view;
  return mentionsIn(wordsOf(line), { view }).find(({ id }) => id !== self.id && isPlayer(stage, id))?.id;
}

/** Somebody who is out of the story has no other voice, so whatever they say aloud is said to the table. */
export function tableTalkIn(typed: string, view: View, isOver: boolean): TableTalk | undefined {
  if (!view.stage.shared || typed.length > MAX_LINE_LENGTH) return undefined;
  const [line, seat] = [clean(typed), view.self.id];
  const [, marked, bracketed] = OUT_OF_CHARACTER.exec(line) ?? [];
  const text = marked ?? bracketed ?? (isOver || view.self.gone ? SPOKEN.exec(line)?.[1] : undefined);
  if (text) return { kind: 'chat', seat, text };
  if (isOver) return READINESS.test(line) ? { kind: 'ready', seat } : undefined;
  const target = view.self.gone && WATCHING.test(line) ? playerNamedIn(line, view) : undefined;
  return target ? { kind: 'follow', seat, target } : undefined;
}
