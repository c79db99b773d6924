import stringWidth from 'string-width';
import type { Keystroke } from './keys.tsx';
import type { Row } from './rows.ts';

/** A line being typed: what is before the cursor, and what is after. */
export interface TextLine {
  before: string;
  after: string;
}

const LONGEST_WORD = 200;

export function lineOf(text: string): TextLine {
  return { before: text, after: '' };
}

export function typedText({ before, after }: TextLine): string {
  return before + after;
}

function characters(text: string): string[] {
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
}

export function edit(line: TextLine, key: Keystroke): TextLine {
  const { before, after } = line;
  if (key.text !== undefined) return { before: before + key.text, after };
  const last = characters(before.slice(-16)).at(-1) ?? '';
  const [next = ''] = characters(after.slice(0, 16));
  const allButLast = before.slice(0, before.length - last.length);
  const wordBefore = /\S*\s*$/.exec(before.slice(-LONGEST_WORD))?.[0] ?? '';
  const wordAfter = /^\s*\S*/.exec(after)?.[0] ?? '';
  const allButWord = before.slice(0, before.length - wordBefore.length);
  switch (key.name) {
    case 'left':
      return { before: allButLast, after: last + after };
    case 'right':
      return { before: before + next, after: after.slice(next.length) };
    case 'home':
    case 'ctrl+a':
      return { before: '', after: before + after };
    case 'end':
    case 'ctrl+e':
      return lineOf(before + after);
    case 'backspace':
      return { before: allButLast, after };
    case 'delete':
      return { before, after: after.slice(next.length) };
    case 'word+left':
    case 'alt+b':
      return { before: allButWord, after: wordBefore + after };
    case 'word+right':
    case 'alt+f':
      return { before: before + wordAfter, after: after.slice(wordAfter.length) };
    case 'word+backspace':
    case 'ctrl+w':
      return { before: allButWord, after };
    case 'word+delete':
    case 'alt+d':
      return { before, after: after.slice(wordAfter.length) };
    case 'ctrl+u':
      return { before: '', after };
    case 'ctrl+k':
      return lineOf(before);
    default:
      return line;
  }
}

/** Draws the line, scrolled so that the cursor shows. `ghost` is a completion on offer. */
export function lineRow({ before, after }: TextLine, width: number, ghost = ''): Row {
  const shown = characters(before.slice(-width * 2));
  while (stringWidth(shown.join('')) > width - 2) shown.shift();
  return [
    { text: shown.join('') },
    { text: (after || ghost).slice(0, width), dim: after === '', hasCaret: true },
  ];
}

export function masked({ before, after }: TextLine): TextLine {
  return { before: '•'.repeat(before.length), after: '•'.repeat(after.length) };
}
