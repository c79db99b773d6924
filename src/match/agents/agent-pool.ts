import { NARRATOR } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { complete, refusalOf } from '../../engine/moves.ts';
import type { Decision } from '../../engine/requests.ts';
import { clean } from '../../language/clean.ts';
import { timedOut, withDeadline } from '../../minds/deadline.ts';
import type { Answer, OnSpeech, PromptKind, PromptOf, ResponseTo } from '../../minds/mind.ts';
import { OFFLINE, respondOffline } from '../../minds/offline/offline-mind.ts';
import type { Repertoire } from '../../stories/character.ts';
import type { RosterEntry } from '../connection.ts';
import type { Agents } from './agents.ts';

/** An agent with tools may be waiting for the player's approval. Each of its steps has a deadline of its own. */
const WITH_TOOLS_MS = 240_000;

export interface AgentPoolOptions {
  agents: Agents;
  /** For the understudy that takes any turn that an agent misses. */
  voices: Record<Id, Repertoire>;
  deadlineMs: number;
  notify(notice: string): void;
  onChange(): void;
}

/** Asks the agents, checks what they say, and has an offline mind stand in for any that is late or unusable. */
export class AgentPool {
  /** Those who may keep the player waiting, each with the means to stop them. */
  private readonly thinking = new Map<Id, AbortController>();
  private readonly noticed = new Set<string>();
  private readonly lastMind = new Map<Id, string>();

  constructor(private readonly options: AgentPoolOptions) {}

  get roster(): RosterEntry[] {
    return this.options.agents.roster.map((entry) => ({
      ...entry,
      mind: this.lastMind.get(entry.id) ?? entry.mind,
      thinking: this.thinking.has(entry.id),
    }));
  }

  /** Whether the narrator has a model, and so can rule on what the reader cannot. */
  get hasReferee(): boolean {
    return this.options.agents.roster.some(({ id, mind }) => id === NARRATOR && mind !== OFFLINE);
  }

  stopWaiting(): void {
    for (const wait of this.thinking.values()) wait.abort();
  }

  async ask<Kind extends PromptKind>(
    id: Id,
    prompt: PromptOf<Kind>,
    onSpeech?: OnSpeech,
  ): Promise<ResponseTo<Kind>> {
    const { agents, onChange } = this.options;
    const { remote, dozing, tools } = agents.roster.find((agent) => agent.id === id) ?? {};
    const deadlineMs = tools && prompt.spotlit ? WITH_TOOLS_MS : this.options.deadlineMs;
    const wait = new AbortController();
    if (prompt.spotlit || (remote && !dozing)) {
      this.thinking.set(id, wait);
      onChange();
    }
    const { response, by, notice } = await withDeadline(deadlineMs, wait.signal, (signal) =>
      this.askAgent(id, prompt, signal, onSpeech).catch((error: Error) =>
        this.standIn(id, prompt, error, signal),
      ),
    );
    if (prompt.spotlit || prompt.kind === 'act') this.lastMind.set(id, clean(by));
    // A remote agent's comings and goings are each told.
    if (notice)
      this.mention(clean(notice), dozing !== agents.roster.find((agent) => agent.id === id)?.dozing);
    if (this.thinking.get(id) === wait && this.thinking.delete(id)) onChange();
    return response;
  }

  private async askAgent<Kind extends PromptKind>(
    id: Id,
    prompt: PromptOf<Kind>,
    signal: AbortSignal,
    onSpeech?: OnSpeech,
  ): Promise<Answer<Kind>> {
    const answer = await this.options.agents.ask(id, prompt, signal, onSpeech);
    signal.throwIfAborted();
    const { kind, view } = prompt;
    if (kind === 'act' && refusalOf(view, complete(view, (answer.response as Decision).intent)))
      throw new Error('it chose a move that the rules do not allow');
    return answer;
  }

  private standIn<Kind extends PromptKind>(
    id: Id,
    prompt: PromptOf<Kind>,
    error: Error,
    signal: AbortSignal,
  ): Answer<Kind> {
    const { voices, deadlineMs, agents } = this.options;
    const name = agents.roster.find((agent) => agent.id === id)?.name;
    const why = timedOut(signal) ? `it did not answer within ${deadlineMs / 1000} s` : error.message;
    const skipped = signal.aborted && !timedOut(signal);
    return {
      response: respondOffline(voices[id] ?? { voice: {} }, prompt),
      by: OFFLINE,
      notice: skipped ? undefined : `An offline mind stood in for ${name}'s agent: ${why}.`,
    };
  }

  /** A trouble is explained once a night. After that, the roster shows who is offline. */
  private mention(notice: string, isNews: boolean): void {
    if (isNews || !this.noticed.has(notice)) this.options.notify(notice);
    this.noticed.add(notice);
  }
}
