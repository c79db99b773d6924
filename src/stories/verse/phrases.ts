import { listOf } from '../../language/template.ts';
import type { Saying } from '../lore.ts';
import type { Note } from './desk.ts';
import { type Flaw, keyWordsOf, LINES, SYLLABLES } from './flaws.ts';

/** What a critic says who names the fault and no more. */
export const NOTES: Record<Note, string> = {
  form: 'It is the wrong shape',
  rhyme: 'It does not rhyme',
  saying: 'It has lost the saying',
  lore: 'It gets the tavern wrong',
  tone: 'It is rude',
  taste: 'It could be better',
};

const FORM = {
  short: `is too short. Give it at least ${SYLLABLES.least} syllables`,
  long: `is too long. Cut it to ${SYLLABLES.most} syllables or fewer`,
  padded: 'says one word over and over, and calls it a line',
  repeated: 'has been said already. Write a new one',
  nonsense: 'is not made of words. Use some',
};

/** What is wrong, and how to mend it. */
export function flawText(flaw: Flaw): string {
  switch (flaw.of) {
    case 'form':
      if (flaw.problem === 'list') return 'Form: that is a list of words. Make sentences of them.';
      return flaw.problem === 'count'
        ? `Form: it has ${flaw.lines} ${flaw.lines === 1 ? 'line' : 'lines'}, and must have ${LINES}.`
        : `Form: line ${flaw.line} ${FORM[flaw.problem]}.`;
    case 'rhyme':
      return `Rhyme: “${flaw.words[1]}” does not rhyme with “${flaw.words[0]}”. Make lines ${flaw.lines.join(' and ')} rhyme.`;
    case 'saying':
      return `Saying: there is nothing of it here. Bring in ${flaw.wanted.map((word) => `“${word}”`).join(' or ')}.`;
    case 'lore':
      return `Lore: “${flaw.word}” in line ${flaw.line} is false. ${flaw.truth}`;
    case 'tone':
      return `Tone: “${flaw.word}” in line ${flaw.line} is no way to speak to customers.`;
  }
}

/** A saying in other words, as a clause. */
export function paraphrase(saying: Saying): string {
  return (
    saying.gloss ??
    `it all comes down to ${
      listOf(
        keyWordsOf(saying)
          .slice(0, 3)
          .map((word) => `‘${word}’`),
      ) || 'that'
    }`
  );
}
