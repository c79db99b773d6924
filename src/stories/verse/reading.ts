import { LONGEST_WRITTEN_LINE, MOST_LINES } from '../../engine/intent.ts';
import { offerFor } from '../../engine/offers.ts';
import type { View } from '../../engine/view.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import type { Reading } from '../../language/reading/reading.ts';
import { anyOf, textOf, type Word, wordsOf } from '../../language/reading/words.ts';
import { debtOf } from '../../rules/agreements/records.ts';
import { BORROW, deskOf, NEW, STRIKE } from './desk.ts';
import { LINES } from './flaws.ts';
import { approves, namedIn, noteFrom } from './notes.ts';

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
    /^(strike|erase|delete|cross out)( (it|the last line|last line))?$/,
    { intent: { verb: 'write', picks: [STRIKE] } },
  ],
  [/^(start (over|again|afresh)|clear|tear it up)$/, { intent: { verb: 'write', picks: [NEW], lines: [] } }],
  [/^borrow( (an|a|the) (old )?draft)?$/, { intent: { verb: 'write', picks: [BORROW] } }],
  [
    /^(perform|recite|read(?=.* (out|aloud|to)))( (it|the poem|poem))?( (out|aloud|to the room))?$/,
    { intent: { verb: 'perform' } },
  ],
  [/^(show |read |see )?(the )?(lore|saying|poem|draft|notes|board)$/, { intent: { verb: 'journal' } }],
];

/** Whether a line is plainly addressed to somebody, or to the game, and so is neither verse nor a note. */
function isAside(words: Word[], view: View, ordinary: () => Reading): boolean {
  if (words.length < LEAST_WORDS) return true;
  const verb = /^(ask|(say|talk|speak)( hello)? to|look at|wait until)\b/.exec(textOf(words))?.[0];
  const after = verb?.split(' ').length;
  if (
    verb === 'wait until' ||
    mentionsIn(words, { view }).some(
      ({ id, from, sort }) => sort === 'person' && id !== view.self.id && from === after,
    )
  )
    return true;
  const isReadAs = (verbs: string[]): boolean => {
    const reading = ordinary();
    return 'intent' in reading && verbs.includes(reading.intent.verb);
  };
  if (debtOf(view.self) && isReadAs(['repay'])) return true;
  return words.length <= LONGEST_ORDER && /^(wh|how)/.test(textOf(words)) && isReadAs(CONSULTING);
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

export function readVerse(line: string, view: View, ordinary: () => Reading): Reading {
  // Friends must be able to talk about the poem without adding to it.
  if (view.stage.shared && /^(say|whisper)\b/i.test(line)) return ordinary();
  const words = wordsOf(line);
  const order = ORDERS.find(([pattern]) => pattern.test(textOf(words)))?.[1];
  if (order) return order;
  const { self } = view;
  if (offerFor(self, { verb: 'perform' }) && anyOf('perform|recite|declaim')(words) && !line.includes('/'))
    return { intent: { verb: 'perform' } };
  const invitation = { verb: 'ask', target: deskOf(view).poet } as const;
  if (offerFor(self, invitation) && anyOf('hear|begin|start|go on|go ahead|poem|read')(words))
    return { intent: invitation };
  const isAnAside = (): boolean => isAside(words, view, ordinary);
  if (offerFor(self, { verb: 'write', picks: [NEW] })) return verseIn(line, view, isAnAside) ?? ordinary();
  if (!offerFor(self, { verb: 'agree' })) return ordinary();
  if (approves(words)) return { intent: { verb: 'agree' } };
  return namedIn(words) || /^note\b/i.test(line) || !isAnAside()
    ? noteFrom(line, words, deskOf(view))
    : ordinary();
}
