import { withoutPreamble } from '../../language/reading/preamble.ts';
import type { Word } from '../../language/reading/words.ts';
import { anyOf } from '../../language/reading/words.ts';
import { classifier } from './trained.ts';
import type { Typed } from './typed.ts';
import { openingVeto } from './vetoes.ts';

/** A stretch of a line that may be a step of its own. */
export interface Part {
  words: Word[];
  /** Whether a stop or "then" comes before it, and not just a comma or "and". */
  isSetOff: boolean;
}

const JOINTS = ['and', 'then', ',', 'afterwards', 'but'];
const MOST_PARTS = 8;

function opensMove(words: Word[]): boolean {
  const [first] = withoutPreamble(openingVeto(words)?.rest ?? words);
  // "…, hoping that he looks away" tells how the last thing is done.
  return classifier().isVerb(first) && !/.{3}ing$/.test(first?.text ?? '');
}

/** Cuts a line wherever another move may begin. */
export function partsOf(words: Word[], { whole }: Typed): Part[] {
  const parts: Part[] = [{ words: [], isSetOff: true }];
  let joint: Word[] = [];
  for (const [index, word] of words.entries()) {
    const [last, current] = [words[index - 1], parts.at(-1) as Part];
    if (JOINTS.includes(word.text)) {
      joint.push(word);
      continue;
    }
    const isSetOff =
      last !== undefined &&
      ((last.isLast && !/[:\d]\s*$/.test(whole.slice(last.at, word.at))) ||
        anyOf('then|afterwards')(joint) ||
        whole.slice(last.at, word.at).includes('*'));
    const isNew =
      current.words.length > 0 &&
      parts.length < MOST_PARTS &&
      (isSetOff || (joint.length > 0 && opensMove(words.slice(index))));
    if (isNew) parts.push({ words: [word], isSetOff });
    else current.words.push(...joint, word);
    joint = [];
  }
  return parts;
}
