import { best } from '../../engine/ranking.ts';
import type { Reading } from '../../language/reading/reading.ts';
import { anyOf, isContent, textOf, type Word, wordsOf } from '../../language/reading/words.ts';
import type { Desk, Note } from './desk.ts';
import { type Flaw, flawsIn, keyWordsOf, LINES } from './flaws.ts';

// What a critic's own words come to. A note that cannot be placed is asked about, since a wrong one costs a round.

const APPROVES =
  /^(i )?(approve|approved|agree|accept|pass|bravo|perfect|(it|that) will do|(it|that) ('s|is) (good|fine|perfect)|looks good( to me)?|well done|(there ('s|is) )?nothing wrong( with)?|no faults?)( (it|the poem))?( , \w+)?$/;
/** "The rhyme is fine, but…" is no note on the rhyme. */
const CONCESSION = /\b\w+ (is|are|'s) (fine|good|ok|okay)\b/g;
const NAMED: [Note, (words: Word[]) => boolean][] = [
  ['rhyme', anyOf('rhyme|rhymes|rhyming')],
  ['saying', anyOf('saying|proverb|topic|theme|subject|faithful|unfaithful|to do with')],
  ['lore', anyOf('lore|false|untrue|not true|fact|facts|tavern wrong')],
  ['tone', anyOf('tone|rude|insult|insulting|insults|polite|nasty|offensive|nicer|kinder')],
  ['form', anyOf('form|shape|too (long|short|many|few)|lines|fifth|extra|length|shorter')],
];
const isOnTaste = anyOf('taste|more|less|better|dull|boring|flat|clumsy|weak|funnier|again|feeling');
const UNPLACED =
  'Which fault do you mean: the form, the rhyme, the saying, the lore or the tone? Begin with "note:" for anything else, or type "approve".';

/** The words by which somebody would point at a flaw without naming its kind. */
function pointersTo(flaw: Flaw, { draft, saying }: Desk): string {
  const { lines = [] } = draft ?? {};
  if (flaw.of === 'lore') return `${flaw.word} ${flaw.truth}`;
  if (flaw.of === 'tone') return flaw.word;
  if (flaw.of === 'rhyme') return flaw.words.join(' ');
  return (flaw.of === 'form' ? lines.slice(LINES) : [...lines.slice(0, 2), ...keyWordsOf(saying)]).join(' ');
}

function pointedAt(words: Word[], desk: Desk): Note | undefined {
  const said = new Set(words.filter(isContent).map(({ text }) => text));
  const shared = (flaw: Flaw): number =>
    wordsOf(pointersTo(flaw, desk)).filter(({ text }) => said.has(text) && !['not', 'do'].includes(text))
      .length;
  return best((desk.draft ? flawsIn(desk.draft, desk) : []).filter(shared), shared)?.of;
}

export function approves(words: Word[]): boolean {
  return APPROVES.test(textOf(words));
}

export function namedIn(words: Word[]): Note | undefined {
  const meant = wordsOf(textOf(words).replace(CONCESSION, ''));
  return NAMED.find(([, isNamed]) => isNamed(meant))?.[0];
}

export function noteFrom(line: string, words: Word[], desk: Desk): Reading {
  const [, free] = /^note\s*:\s*(.+)/i.exec(line) ?? [];
  const on = namedIn(words) ?? pointedAt(words, desk) ?? (free || isOnTaste(words) ? 'taste' : undefined);
  if (!on) return { puzzle: 'incomplete', text: UNPLACED };
  // "Note rhyme" is an order, and anything longer is said to the poet.
  return { intent: { verb: 'object', picks: [on], speech: words.length > 2 ? (free ?? line) : undefined } };
}
