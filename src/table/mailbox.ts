import type { Id } from '../engine/id.ts';
import type { Line } from '../language/line.ts';
import { closingLines, type Finale } from '../language/reveal.ts';
import type { Update } from '../language/seat.ts';
import { transcribe } from '../session/report.ts';

export const LETTERS_KEPT = 200;
/** A batch may be sent as both text and data, and must still fit in one network message. */
const BATCH_BYTES = 48_000;

/** One instalment of what a seat is told. */
export interface Letter extends Partial<Update> {
  /** When it was written, in ISO 8601. */
  at: string;
  /** Where its reader was. */
  room: Id;
  /** Whether it is the direct answer to its reader's own command. */
  own?: boolean;
  /** Whether it is only words, after which its reader knows no more than before. */
  chatter?: boolean;
  finale?: Finale;
}

export type Numbered = Letter & { number: number };

/** A seat's letters are numbered one by one, for as long as the table lasts. */
export interface Mailbox {
  read: number;
  last: number;
  /** The latest of those that are unread. */
  letters: Letter[];
}

export function post(mailbox: Mailbox, letter: Letter): void {
  mailbox.last++;
  if (mailbox.letters.push(letter) > LETTERS_KEPT) mailbox.letters.shift();
}

export function markRead(mailbox: Mailbox, upTo: number): void {
  mailbox.read = Math.max(mailbox.read, Math.min(upTo, mailbox.last));
  mailbox.letters.splice(0, mailbox.letters.length - (mailbox.last - mailbox.read));
}

/** The next unread letters past a number. A note takes the place of any that were dropped. */
export function lettersAfter({ read, last, letters }: Mailbox, after = read): Numbered[] {
  const before = last - letters.length;
  const dropped = before - Math.max(after, read);
  const [first] = letters;
  const batch: Numbered[] = [];
  if (first && dropped > 0) {
    const note = `You slept through ${dropped} earlier ${dropped > 1 ? 'messages' : 'message'}. Only the last ${LETTERS_KEPT} are kept.`;
    batch.push({ number: before, at: first.at, room: first.room, notices: [note] });
  }
  let bytes = 0;
  for (let index = Math.max(0, -dropped); index < letters.length && bytes < BATCH_BYTES; index++) {
    const letter = letters[index] as Letter;
    batch.push({ ...letter, number: before + index + 1 });
    bytes += Buffer.byteLength(JSON.stringify(letter));
  }
  return batch;
}

/** For a reader who has only text, and knows what they typed. */
export function linesIn(letter: Omit<Letter, 'at' | 'room'>, reader: Id): Line[] {
  const lines = transcribe(letter, reader).filter(({ tone }) => tone !== 'command');
  return letter.finale ? [...lines, ...closingLines(letter.finale)] : lines;
}
