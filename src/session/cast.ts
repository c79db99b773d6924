import type { Id } from '../engine/id.ts';
import { complete, refusalOf } from '../engine/moves.ts';
import type { Decision } from '../engine/requests.ts';
import { clean } from '../language/clean.ts';
import type { RosterEntry } from '../language/seat.ts';
import type { PromptKind, PromptOf, ResponseTo } from '../minds/mind.ts';
import { OFFLINE, respondOffline } from '../minds/offline-mind.ts';
import type { Voice } from '../stories/character.ts';
import type { Agents } from './parts.ts';

export interface CastOptions {
  agents: Agents;
  /** For the understudy that takes any turn that an agent misses. */
  voices: Record<Id, Voice>;
  deadlineMs: number;
  notify(notice: string): void;
  onChange(): void;
}

/** Asks the agents, checks what they say, and has an offline mind stand in for any that is late or unusable. */
export class Cast {
  private readonly thinking = new Set<Id>();
  private readonly troubles = new Map<Id, string>();
  private readonly lastMind = new Map<Id, string>();

  constructor(private readonly options: CastOptions) {}

  get roster(): RosterEntry[] {
    return this.options.agents.roster.map((entry) => ({
      ...entry,
      mind: this.lastMind.get(entry.id) ?? entry.mind,
      thinking: this.thinking.has(entry.id),
    }));
  }

  async ask<Kind extends PromptKind>(prompt: PromptOf<Kind>): Promise<ResponseTo<Kind>> {
    const { agents, voices, deadlineMs, notify, onChange } = this.options;
    const { view } = prompt;
    const { id } = view.self;
    const deadline = AbortSignal.timeout(deadlineMs);
    this.thinking.add(id);
    onChange();
    try {
      const { response, by, notice } = await agents.ask(id, prompt, deadline);
      // A trouble that lasts is mentioned once, and again only if it comes back after the model has answered.
      if (by !== OFFLINE) this.troubles.delete(id);
      if (notice && ![...this.troubles.values()].includes(notice)) notify(clean(notice));
      if (notice) this.troubles.set(id, notice);
      if (prompt.kind === 'act' && refusalOf(view, complete(view, (response as Decision).intent))) {
        throw new Error('it chose a move that the rules do not allow');
      }
      if (prompt.kind === 'act' || prompt.kind === 'reply') this.lastMind.set(id, by);
      return response;
    } catch (error) {
      const why = deadline.aborted
        ? `it did not answer within ${deadlineMs / 1000} s`
        : clean((error as Error).message);
      notify(`An offline mind stood in for ${view.stage.cast[id]?.name}'s agent: ${why}.`);
      this.lastMind.set(id, OFFLINE);
      return respondOffline(voices[id] ?? {}, prompt);
    } finally {
      this.thinking.delete(id);
      onChange();
    }
  }
}
