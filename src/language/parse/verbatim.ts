import { firstOf, mentionsIn, type Scene } from './nouns.ts';
import type { Reading } from './reading.ts';
import { utterance } from './speech.ts';
import { wordsOf } from './words.ts';

const VERBATIM = /^(say|whisper) (?:to ([^“]+) )?“(.+)”$/;

/** The line for some exact words. Nothing in them can be taken for a tag, or for the end of the quotation. */
export function sayLine(text: string, to?: string, whisper = false): string {
  return `${whisper ? 'whisper' : 'say'} ${to ? `to ${to} ` : ''}“${text}”`;
}

export function readVerbatim(line: string, scene: Scene): Reading | undefined {
  const [, verb, to, speech] = VERBATIM.exec(line) ?? [];
  if (!speech) return undefined;
  const target = to ? firstOf(mentionsIn(wordsOf(to), scene), 'person') : undefined;
  if (to && !target && !/^(the room|everyone|everybody|all)$/i.test(to)) return { puzzle: 'no-such-thing' };
  return { intent: utterance(speech, target, scene, verb as 'say' | 'whisper') };
}
