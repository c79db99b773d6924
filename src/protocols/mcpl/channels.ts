import { memoised } from '../../engine/cached.ts';
import { NARRATOR } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Stage } from '../../engine/stage.ts';
import { type Line, speakerName } from '../../language/line.ts';
import { plainLine } from '../../language/typeset.ts';
import { linesIn, type Numbered } from '../../match/queue.ts';

// Rooms as MCPL channels, and messages as their messages.

export interface Channel {
  id: string;
  type: string;
  label: string;
  direction: 'bidirectional';
  address: { room: Id };
}

export interface Incoming {
  channelId: string;
  messageId: string;
  author: { id: Id; name: string };
  timestamp: string;
  content: { type: 'text'; text: string }[];
  tags: string[];
  metadata: { manner?: string; ending?: { id: Id; won: boolean } };
}

export function channelIdOf(room: Id): string {
  return `tavern:${room}`;
}

export const channelsIn = memoised(
  (places: Stage['places']): Channel[] =>
    [...new Set(Object.values(places).map(({ room }) => room))].map((room) => ({
      id: channelIdOf(room),
      type: 'tavern',
      label: `${places[room]?.name ?? `the ${room}`} of The Tipsy Gnome`,
      direction: 'bidirectional',
      address: { room },
    })),
  new WeakMap(),
);

/** In the core vocabulary of the spec's section 16, by which a host decides what wakes its model. */
function tagsOf({ speaker, listener, isWhispered }: Line, reader: Id): string[] {
  if (!speaker) return ['chat:system', 'chat:ambient'];
  if (listener !== reader) return ['chat:ambient'];
  return ['chat:addressed', isWhispered ? 'chat:dm' : 'chat:mention'];
}

/** Each speech is a message from its speaker, and the narration between two is one from the tavern. */
export function messagesIn(message: Numbered, stage: Stage, reader: Id): Incoming[] {
  const runs: [Line, ...Line[]][] = [];
  for (const line of linesIn(message, reader)) {
    const run = runs.at(-1);
    if (run && !run[0].speaker && !line.speaker) run.push(line);
    else runs.push([line]);
  }
  const ending = message.finale && { id: message.finale.id, won: message.finale.won };
  return runs.map((run, index) => {
    const [{ speaker, text, manner }] = run;
    const id = speaker ?? NARRATOR;
    return {
      channelId: channelIdOf(message.room),
      messageId: `${reader}.${message.number}.${index}`,
      author: { id, name: speakerName(stage, id) },
      timestamp: message.at,
      content: [
        {
          type: 'text',
          text: speaker
            ? text
            : run
                .map((line) => plainLine(line, stage, reader))
                .join('\n')
                .trim(),
        },
      ],
      tags: tagsOf(run[0], reader),
      metadata: { manner, ending },
    };
  });
}
