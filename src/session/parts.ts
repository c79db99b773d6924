import type { Id } from '../engine/id.ts';
import type { RosterEntry } from '../language/seat.ts';
import type { Answer, OnSpeech, PromptKind, PromptOf } from '../minds/mind.ts';
import type { Entry, Snapshot } from '../saves/format.ts';

// What a session is handed. It neither knows nor cares which protocol is behind each.

export interface Agents {
  roster: Omit<RosterEntry, 'thinking'>[];
  /** The conversation that each agent from elsewhere is in. */
  contexts?(): Record<Id, string>;
  ask<Kind extends PromptKind>(
    id: Id,
    prompt: PromptOf<Kind>,
    signal: AbortSignal,
    onSpeech?: OnSpeech,
  ): Promise<Answer<Kind>>;
}

/** Access to the night's own `future.txt`. */
export interface Oracle {
  kind: 'mcp' | 'direct';
  file: string;
  read(): Promise<string>;
  write(text: string): Promise<void>;
}

/** Where a night is saved. */
export interface Store {
  save(snapshot: Snapshot, entries: Entry[]): Promise<void>;
  expectInFuture(lines: string[]): Promise<void>;
}
