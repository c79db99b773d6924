import { entry, type Id } from '../../engine/id.ts';
import type { AgentProfile } from '../../match/agents/agent-profile.ts';
import { rosterEntryFor } from '../../match/agents/agent-profile.ts';
import type { WireTap } from '../../match/agents/wire.ts';
import type { RosterEntry } from '../../match/connection.ts';
import type { Answer, OnSpeech, PromptKind, PromptOf } from '../../minds/mind.ts';
import { Connection } from './connection.ts';
import { discover } from './discovery.ts';
import { tapped } from './tapped.ts';

/** The game's own agents, found by their cards and called over A2A. */
export class AgentClient {
  roster: Omit<RosterEntry, 'thinking'>[] = [];
  readonly profiles: Record<Id, AgentProfile> = {};
  private readonly connections: Record<Id, Connection> = {};

  constructor(
    private readonly token: string,
    private readonly tap?: WireTap,
  ) {}

  async discover(urls: string[]): Promise<void> {
    const { token, tap } = this;
    for (const profile of await Promise.all(urls.map((url) => this.fetchCard(url)))) {
      const id = profile.seat?.id ?? profile.name;
      this.profiles[id] = profile;
      this.connections[id] = new Connection(id, profile.endpoint, { token, tap });
      this.roster.push(rosterEntryFor(id, profile));
    }
  }

  async ask<Kind extends PromptKind>(
    id: Id,
    prompt: PromptOf<Kind>,
    signal: AbortSignal,
    onSpeech?: OnSpeech,
  ): Promise<Answer<Kind>> {
    // A mind reader makes sure of who is there before asking for their thoughts.
    if (prompt.kind === 'think') await this.fetchCard(entry(this.profiles, id).url);
    // The agents were given the stage when they were started, and it would be half of every message.
    return entry(this.connections, id).ask(prompt, signal, { onSpeech, sharesStage: true });
  }

  private fetchCard(url: string): Promise<AgentProfile> {
    const call = {
      protocol: 'a2a',
      peer: new URL(url).host,
      method: 'GET agent card',
      request: undefined,
    } as const;
    return tapped(this.tap, call, () => discover(url));
  }
}
