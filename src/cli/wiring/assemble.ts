import { NARRATOR } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Stage } from '../../engine/stage.ts';
import { type AgentProfile, rosterEntryFor } from '../../match/agents/agent-profile.ts';
import type { Agents } from '../../match/agents/agents.ts';
import type { Approvals } from '../../match/agents/approvals.ts';
import { RemoteSeat } from '../../match/agents/remote-seat.ts';
import type { WireTap } from '../../match/agents/wire.ts';
import type { Content } from '../../match/format.ts';
import type { Mind } from '../../minds/mind.ts';
import { strangerMind } from '../../minds/model/stranger-mind.ts';
import type { Tool } from '../../minds/tool.ts';
import { AgentClient } from '../../protocols/a2a/agent-client.ts';
import { Connection } from '../../protocols/a2a/connection.ts';
import type { Context } from '../context.ts';
import { consultation, grantTools, type ToolFlags } from './grants.ts';
import type { Minds } from './minds.ts';
import { serveAgents } from './serve-agents.ts';
import { distinctly, type ToolOffer } from './tool-servers.ts';

export interface AssemblyOptions {
  /** The conversations that other agents were in when the night was saved. */
  contexts: Record<Id, string>;
  stage(): Stage;
  minds: Minds;
  tap: WireTap;
  /** The tools of the user's MCP servers. */
  offers: ToolOffer[];
  flags: ToolFlags;
  approvals: Approvals;
}

export interface Assembly {
  agents: Agents;
  notices: string[];
  close(): Promise<void>;
}

function mindAt(connection: Connection, { seat }: AgentProfile): Mind {
  if (!seat) return strangerMind((text, signal) => connection.converse(text, signal));
  return {
    name: seat.mind,
    answer: (prompt, signal, onSpeech) => connection.ask(prompt, signal, { onSpeech }),
  };
}

/** Brings a night's agents together: the game's own, started here and given their tools, and those that run elsewhere. */
export async function assemble(
  context: Context,
  { setup, personas, remotes = {} }: Omit<Content, 'driver'>,
  { contexts, stage, minds, tap, offers, flags, approvals }: AssemblyOptions,
): Promise<Assembly> {
  const { deadlineMs } = minds;
  const own = personas.filter(({ id }) => !(id in remotes));
  const tools: Record<Id, Tool[]> = {};
  const company = await serveAgents(context, own, minds, {
    stage,
    sheets: setup.cast,
    toolsOf: (id) => tools[id] ?? [],
  });
  const closing = new AbortController();
  const close = (): Promise<void> => {
    closing.abort();
    return company.close();
  };
  try {
    const client = new AgentClient(company.token, tap);
    await client.discover(company.agents.map(({ url }) => url));
    const consultations = Object.entries({ ...client.profiles, ...remotes }).map(([id, profile]) =>
      consultation(id, profile, deadlineMs, tap),
    );
    const granted = grantTools(
      own.filter(({ id }) => id !== NARRATOR),
      distinctly([...consultations, ...offers]),
      flags,
      approvals,
    );
    Object.assign(tools, granted.tools);
    const isIdle = minds.lighting === 0 && granted.notices.length > 0;

    const seats = Object.entries(remotes).map(([id, profile]) => {
      const { voice } = personas.find((persona) => persona.id === id) ?? {};
      const name = stage().cast[id]?.name ?? profile.name;
      const connection = new Connection(id, profile.endpoint, { tap, contextId: contexts[id] });
      const seat = new RemoteSeat({
        name,
        voice,
        deadlineMs,
        isStranger: !profile.seat,
        mind: mindAt(connection, profile),
        closed: closing.signal,
      });
      return { seat, connection, entry: { ...rosterEntryFor(id, profile), remote: true } };
    });
    const agents: Agents = {
      get roster() {
        return [
          ...client.roster.map((entry) => ({ ...entry, tools: tools[entry.id]?.map(({ name }) => name) })),
          ...seats.map(({ seat, entry }) => ({ ...entry, dozing: seat.trouble })),
        ];
      },
      contexts: () =>
        Object.fromEntries(seats.map(({ entry, connection }) => [entry.id, connection.contextId])),
      ask: (id, ...asked) =>
        seats.find(({ entry }) => entry.id === id)?.seat.answer(...asked) ?? client.ask(id, ...asked),
    };
    return {
      agents,
      close,
      notices: [
        ...granted.notices,
        ...(isIdle ? ['Only a model can use tools, and the minds are offline.'] : []),
      ],
    };
  } catch (error) {
    await close();
    throw error;
  }
}
