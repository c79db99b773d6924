import type { Drawn } from '../lore.ts';
import type { Desk } from './desk.ts';
import type { Draft } from './flaws.ts';
import { flawsIn, gracesOf, isWeighty, keyWordsOf } from './flaws.ts';
import { wordsIn } from './sounds.ts';

const SOUND = 4;
const EACH_FLAW = 2;
const FRESH_WORDS = 0.9;
const FULL_LINE = 7;
export const TOP_MARK = 10;

/** What earns a mark beyond mere soundness, as the critic would advise it. */
const MERITS = {
  metre: 'lines of one length',
  rhymes: 'a rhyme for every line',
  saying: 'more of the saying',
  house: 'something of this house',
  variety: 'no word used twice',
  substance: 'fuller lines',
};
type Merit = keyof typeof MERITS;

function meritsOf(draft: Draft, { saying, lore }: Drawn): Record<Merit, boolean> {
  const words = draft.lines.flatMap(wordsIn);
  const weighty = words.filter(isWeighty);
  const graces = gracesOf(draft);
  return {
    metre: graces.includes('metre'),
    rhymes: graces.includes('rhymes'),
    saying:
      [...keyWordsOf(saying), ...(saying.words ?? [])].filter((word) => words.includes(word)).length > 1,
    house: lore.some(({ subjects }) => subjects.some((subject) => words.includes(subject))),
    variety: new Set(weighty).size >= FRESH_WORDS * weighty.length,
    substance: draft.sounds.every(({ syllables }) => syllables >= FULL_LINE),
  };
}

/** A poem's mark out of ten, and what would raise it. */
export function gradeOf(draft: Draft, drawn: Drawn): { mark: number; wanting: string[] } {
  const merits = Object.entries(meritsOf(draft, drawn));
  const wanting = merits.flatMap(([merit, isMet]) => (isMet ? [] : MERITS[merit as Merit]));
  return {
    mark: Math.max(0, SOUND + merits.length - wanting.length - EACH_FLAW * flawsIn(draft, drawn).length),
    wanting,
  };
}

/** Whether a sound draft has yet to see off a rival. The first never has, since it is what provokes one. */
export function isOutdone(desk: Desk, draft: Draft): boolean {
  const { rival } = desk;
  if (!rival) return true;
  const isStale = [rival.provokedBy, rival.lines.join()].includes(draft.lines.join());
  return isStale || gradeOf(draft, desk).mark < rival.mark;
}
