import type { Id } from '../../engine/id.ts';
import type { Answer, OnSpeech, PromptKind, PromptOf } from '../../minds/mind.ts';
import type { RosterEntry } from '../connection.ts';

/** A match neither knows nor cares which protocol is behind them. */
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
