import stringWidth from 'string-width';
import type { Keystroke } from './keys.tsx';
import type { Row } from './rows.ts';

/** A line being typed: what is before the cursor, and what is after. */
export interface TextLine {
  before: string;
  after: string;
}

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
    case 'ctrl+w':
      return { before: before.replace(/\S*\s*$/, ''), after };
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
  const [under = ' ', ...rest] = characters((after || ghost).slice(0, width));
  // The bar keeps the cursor visible where there is no colour or inverse.
  const cursor = process.env.NO_COLOR ? [{ text: '▏' }, { text: under }] : [{ text: under, inverse: true }];
  return [{ text: shown.join('') }, ...cursor, { text: rest.join(''), dim: after === '' }];
}

export function masked({ before, after }: TextLine): TextLine {
  return { before: '•'.repeat(before.length), after: '•'.repeat(after.length) };
}
