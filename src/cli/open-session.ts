import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { AgentClient } from '../a2a/agent-client.ts';
import type { WireTap } from '../engine/wire.ts';
import { Session } from '../session/session.ts';
import type { Billing } from '../stories/deal.ts';
import { openNight } from '../stories/story.ts';
import { agentIdsIn } from './library.ts';
import type { Minds } from './minds.ts';
import { openOracle } from './open-oracle.ts';
import { serveAgents } from './serve-agents.ts';

/** Time for an agent whose model has run out its deadline to answer offline instead. */
const GRACE_MS = 2000;

export interface Wiring {
  home: string;
  minds: Minds;
  oracle: 'mcp' | 'direct';
  tap?: WireTap;
}

function newNightId(): string {
  return `${new Date().toISOString().slice(0, 10)}-${randomBytes(3).toString('hex')}`;
}

/** Starts a night's agents and oracle, and hands them to a session. */
export async function openSession(billing: Billing, { home, minds, oracle, tap }: Wiring): Promise<Session> {
  const futureFile = await openOracle(join(home, 'nights', newNightId()), oracle, tap);
  const company = await serveAgents(agentIdsIn(billing), minds);
  const agents = new AgentClient(company.token, tap);
  await agents.discover(company.agents.map(({ url }) => url));

  let closing: Promise<unknown> | undefined;
  return new Session({
    night: openNight(billing),
    player: Object.keys(billing.players)[0] ?? '',
    agents,
    oracle: futureFile,
    voices: Object.fromEntries(company.agents.map(({ persona }) => [persona.id, persona.voice])),
    deadlineMs: minds.deadlineMs + GRACE_MS,
    lighting: minds.lighting,
    usage: minds.usage,
    notice: minds.notice,
    async close() {
      closing ??= Promise.all([company.close(), futureFile.close()]);
      await closing;
    },
  });
}
