import type { Vision } from '../engine/events.ts';
import { entry, type Id } from '../engine/id.ts';
import type { Line } from '../language/line.ts';
import { closingLines, type Finale } from '../stories/finale.ts';
import type { Update } from './connection.ts';
import type { Entry } from './format.ts';
import { transcribe } from './report.ts';

export const MESSAGES_KEPT = 200;
/** A batch may be sent as both text and data, and must still fit in one network message. */
const BATCH_BYTES = 48_000;

/** One instalment of what a seat is told. */
export interface Message extends Partial<Update> {
  /** When it was written, in ISO 8601. */
  at: string;
  /** Where its reader was. */
  room: Id;
  /** Whether it is the direct answer to its reader's own command. */
  own?: boolean;
  /** Whether it is only words, after which its reader knows no more than before. */
  chatter?: boolean;
  prophecy?: Vision[];
  finale?: Finale;
}

export type Numbered = Message & { number: number };

/** A seat's messages are numbered one by one, for as long as the table lasts. */
export interface Queue {
  read: number;
  last: number;
  /** The latest of those that are unread. */
  messages: Message[];
}

function post(queue: Queue, message: Message): void {
  queue.last++;
  if (queue.messages.push(message) > MESSAGES_KEPT) queue.messages.shift();
}

function markRead(queue: Queue, upTo: number): void {
  queue.read = Math.max(queue.read, Math.min(upTo, queue.last));
  queue.messages.splice(0, queue.messages.length - (queue.last - queue.read));
}

/** The next unread messages past a number. A note takes the place of any that were dropped. */
export function messagesAfter({ read, last, messages }: Queue, after = read): Numbered[] {
  const before = last - messages.length;
  const dropped = before - Math.max(after, read);
  const [first] = messages;
  const batch: Numbered[] = [];
  if (first && dropped > 0) {
    const note = `You slept through ${dropped} earlier ${dropped > 1 ? 'messages' : 'message'}. Only the last ${MESSAGES_KEPT} are kept.`;
    batch.push({ number: before, at: first.at, room: first.room, notices: [note] });
  }
  let bytes = 0;
  for (let index = Math.max(0, -dropped); index < messages.length && bytes < BATCH_BYTES; index++) {
    const message = messages[index] as Message;
    batch.push({ ...message, number: before + index + 1 });
    bytes += Buffer.byteLength(JSON.stringify(message));
  }
  return batch;
}

/** For a reader who has only text, and knows what they typed. */
export function linesIn(message: Omit<Message, 'at' | 'room'>, reader: Id): Line[] {
  const lines = transcribe(message, reader).filter(({ tone }) => tone !== 'command');
  return message.finale ? [...lines, ...closingLines(message.finale)] : lines;
}

/** Brings some queues up to date with an entry. Only the seats of a shared table have one. */
export function deliver(queues: Record<Id, Queue>, { input, posts }: Entry): void {
  if (input.kind === 'arrive') queues[input.seat] = { read: input.from, last: input.from, messages: [] };
  if (input.kind === 'read') markRead(entry(queues, input.seat), input.upTo);
  for (const { to, message } of posts) for (const id of to) if (queues[id]) post(queues[id], message);
}
