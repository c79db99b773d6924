import { LONGEST_WRITTEN_LINE, MOST_LINES } from '../../../engine/intent.ts';
import { offerFor } from '../../../engine/offers.ts';
import type { View } from '../../../engine/view.ts';
import { BORROW, deskOf, NEW, type Note, STRIKE } from '../../../stories/verse/desk.ts';
import { LINES } from '../../../stories/verse/flaws.ts';
import { mentionsIn } from '../../parse/nouns.ts';
import type { Reading } from '../../parse/reading.ts';
import { anyOf, isNegated, textOf, type Word, wordsOf } from '../../parse/words.ts';

const LEAST_WORDS = 3;
const LONGEST_ORDER = 5;
const CONSULTING = ['help', 'journal', 'look', 'who', 'inventory'];
const NUMBERED = /^(?:line\s*(\d)\s*[:.)]?|(\d)\s*[:.)])\s*(.+)/i;

const ORDERS: [RegExp, Reading][] = [
  [
    /^(offer|submit|propose|done|finish|hand (it )?in)( (it|the poem|the draft|poem|draft))?$/,
    { intent: { verb: 'propose' } },
  ],
  [
    /^(strike|erase|delete|undo|cross out)( (it|the last line|last line))?$/,
    { intent: { verb: 'write', picks: [STRIKE] } },
  ],
  [/^borrow( (an|a|the) (old )?draft)?$/, { intent: { verb: 'write', picks: [BORROW] } }],
  [/^(perform|recite)( (it|the poem|poem))?( to the room)?$/, { intent: { verb: 'perform' } }],
  [/^(show |read |see )?(the )?(lore|saying|poem|draft|notes|board)$/, { intent: { verb: 'journal' } }],
];
const APPROVES =
  /^(i )?(approve|approved|agree|accept|pass|bravo|perfect|it will do|that will do|(it|that) ('s|is) (good|fine|perfect)|looks good|well done)( (it|the poem))?$/;
const NOTE_WORDS: [Note, (words: Word[]) => boolean][] = [
  ['rhyme', anyOf('rhyme|rhymes|rhyming')],
  ['saying', anyOf('saying|proverb|topic|theme|subject|faithful|unfaithful|point')],
  ['lore', anyOf('lore|false|untrue|not true|fact|facts|tavern wrong|is not (a|an)')],
  ['tone', anyOf('tone|rude|insult|insulting|insults|polite|nasty|offensive|nicer|kinder')],
  ['form', anyOf('form|shape|too (long|short|many|few)|lines|fifth|extra|length|shorter')],
];

/** Whether a line is plainly addressed to somebody, or to the game, and so is neither verse nor a note. */
function isAside(words: Word[], view: View, ordinary: () => Reading): boolean {
  if (words.length < LEAST_WORDS) return true;
  const verb = /^(ask|(say|talk|speak)( hello)? to|look at|wait until)\b/.exec(textOf(words))?.[0];
  const after = verb?.split(' ').length;
  if (
    verb === 'wait until' ||
    mentionsIn(words, { view }).some(({ from, sort }) => sort === 'person' && from === after)
  )
    return true;
  const reading = words.length <= LONGEST_ORDER && /^(wh|how)/.test(textOf(words)) ? ordinary() : undefined;
  return reading !== undefined && 'intent' in reading && CONSULTING.includes(reading.intent.verb);
}

function withLines(verb: 'write' | 'propose', lines: string[]): Reading {
  if (lines.length > MOST_LINES || lines.some((line) => line.length > LONGEST_WRITTEN_LINE))
    return {
      puzzle: 'incomplete',
      text: `That is past the limit of ${MOST_LINES} lines, each of ${LONGEST_WRITTEN_LINE} characters. Put " / " between lines.`,
    };
  return { intent: { verb, picks: [NEW], lines } };
}

/** A whole poem with slashes, one line in place of another, or the next line. */
function verseIn(line: string, view: View, isAnAside: () => boolean): Reading | undefined {
  const { slate } = deskOf(view);
  const unquoted = (text: string): string => text.trim().replace(/^["“]([^"“”]*)["”]$/, '$1');
  const lines = unquoted(line.replace(/^(offer|propose|write|poem)\b:?(?=.*[/|])/i, ''))
    .split(/[/|]|\\n/)
    .map(unquoted)
    .filter(Boolean);
  if (lines.length > 1) return withLines('propose', lines);
  const [, spelt, bare, words] = NUMBERED.exec(line) ?? [];
  const at = Number(spelt ?? bare) - 1;
  if (words && at >= 0) return withLines('write', slate.toSpliced(at, 1, unquoted(words)));
  if (lines[0] === line && isAnAside()) return undefined;
  const next = [...(slate.length >= LINES ? [] : slate), ...lines];
  return withLines(next.length === LINES ? 'propose' : 'write', next);
}

function noteIn(line: string, words: Word[], isAnAside: () => boolean): Reading | undefined {
  if (APPROVES.test(textOf(words))) return { intent: { verb: 'agree' } };
  const isCommand = /^note\b/i.test(line) && words.length === 2;
  const [on] = NOTE_WORDS.find(([, isNamed]) => isNamed(words)) ?? [];
  if (isCommand || (on && words.length < LEAST_WORDS))
    return { intent: { verb: 'object', picks: [on ?? 'taste'] } };
  if (isAnAside()) return undefined;
  // Praise is not a note, and might not be an approval.
  if (
    !on &&
    !isNegated(words) &&
    anyOf('good|great|love|(?<!would )like|lovely|approve|fine|nice|wonderful|excellent')(words)
  )
    return {
      puzzle: 'incomplete',
      text: 'To pass it, type "approve". To send it back, say what should change.',
    };
  return { intent: { verb: 'object', picks: [on ?? 'taste'], speech: line } };
}

export function readVerse(line: string, view: View, ordinary: () => Reading): Reading {
  const words = wordsOf(line);
  const order = ORDERS.find(([pattern]) => pattern.test(textOf(words)))?.[1];
  if (order) return order;
  const { self } = view;
  const invitation = { verb: 'ask', target: deskOf(view).poet } as const;
  if (offerFor(self, invitation) && anyOf('hear|begin|start|go on|go ahead|poem|read')(words))
    return { intent: invitation };
  const isAnAside = (): boolean => isAside(words, view, ordinary);
  if (offerFor(self, { verb: 'write', picks: [NEW] })) return verseIn(line, view, isAnAside) ?? ordinary();
  return (offerFor(self, { verb: 'agree' }) && noteIn(line, words, isAnAside)) || ordinary();
}
