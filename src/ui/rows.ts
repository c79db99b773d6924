import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

export interface Span {
  text: string;
  colour?: string;
  background?: string;
  bold?: boolean;
  dim?: boolean;
  italic?: boolean;
  inverse?: boolean;
  /** The terminal's cursor stands at its start, which is where an input method composes. */
  hasCaret?: boolean;
}

/** One line of the screen. Screens are laid out as rows first, so that only the visible ones are mounted. */
export type Row = Span[];

export const SMALLEST = { width: 80, height: 24 };

export const ACCENT = 'yellow';
export const PROTOCOL_COLOURS = { a2a: 'cyan', mcp: 'magenta' } as const;

export function widthOf(row: Row): number {
  return row.reduce((total, { text }) => total + stringWidth(text), 0);
}

export function wrap(text: string, width: number): string[] {
  return wrapAnsi(text, Math.max(1, width), { hard: true }).split('\n');
}

export function clip(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  return `${wrapAnsi(text, Math.max(1, width - 1), { hard: true, wordWrap: false, trim: false }).split('\n')[0]}…`;
}

export function pad(text: string, width: number): string {
  const clipped = clip(text, width);
  return clipped + ' '.repeat(Math.max(0, width - stringWidth(clipped)));
}

/** Wraps text beside a label, indenting the later lines to match. */
export function hanging(label: Row, body: Span, width: number): Row[] {
  const indent = widthOf(label);
  return wrap(body.text, width - indent).map((text, index) => [
    ...(index === 0 ? label : [{ text: ' '.repeat(indent) }]),
    { ...body, text },
  ]);
}

export function paragraph(span: Span, width: number): Row[] {
  return hanging([], span, width);
}
