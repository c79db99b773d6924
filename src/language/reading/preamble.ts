import type { Word } from './words.ts';
import { textOf } from './words.ts';

const PREAMBLE =
  /^(, |(ok|okay|so|now|then|and|well|um|hmm|alright|please|just|first|next|also|yeah|oh|dm|gm|(?!(rep|supp|app|bul|ral|bel)ly)\w{3,}ly) |(can|could|may) (i|we) |i (think|guess|reckon|suppose) (?=i will )|(i )?(might|may) as well |(i|we|you|my character|he|she) (would|will|shall|am going to|am gonna|am|do(?! no)) |(i|we|you|my (character|guy|rogue)) |let (me|us|'s) |lets |(try|tries|trying|attempt|attempts|want|wants|like|love|need|decide|decides|going|proceed|begin|start|wish|time) (to|and) |(try|attempt)(?! (my|the) ) |(wanna|gonna) |(start|starts|begin|begins) (?=\w+ing)|go (ahead )?and |go (?=(check|look|examine|talk|speak|ask|tell|search|hide|sit|stand|order|buy|watch|listen) )|roll (for |to |an? )?|make an? (?=\w+ check)|cast (?!detect|future))/;

/** How many words come before the verb, as "I would like to" does. */
export function preambleLength(words: Pick<Word, 'text'>[]): number {
  const length = PREAMBLE.exec(textOf(words.slice(0, 8)))?.[0]
    .trim()
    .split(' ').length;
  return length && length < words.length ? length + preambleLength(words.slice(length)) : 0;
}

export function withoutPreamble(words: Word[]): Word[] {
  return words.slice(preambleLength(words));
}
