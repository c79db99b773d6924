import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { AgentClient } from '../a2a/agent-client.ts';
import type { WireTap } from '../engine/wire.ts';
import { filesystemAccess } from '../mcp/filesystem-access.ts';
import { directAccess, FutureFile, furnishWizardFolder } from '../mcp/future-file.ts';
import { Session } from '../session/session.ts';
import type { Billing } from '../stories/deal.ts';
import { openNight } from '../stories/story.ts';
import { ROOT, VERSION } from './installation.ts';
import { agentIdsIn } from './library.ts';
import type { Minds } from './minds.ts';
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
  const folder = await furnishWizardFolder(
    join(ROOT, 'wizard_data'),
    join(home, 'nights', newNightId(), 'wizard_data'),
  );
  const server = join(ROOT, 'dist', 'filesystem-server.js');
  const access =
    oracle === 'mcp' ? filesystemAccess({ server, folder, version: VERSION, tap }) : directAccess;
  const company = await serveAgents(agentIdsIn(billing), minds);
  const agents = new AgentClient(company.token, tap);
  await agents.discover(company.agents.map(({ url }) => url));

  let closing: Promise<unknown> | undefined;
  return new Session({
    night: openNight(billing),
    player: Object.keys(billing.players)[0] ?? '',
    agents,
    oracle: new FutureFile(folder, access),
    voices: Object.fromEntries(company.agents.map(({ persona }) => [persona.id, persona.voice])),
    deadlineMs: minds.deadlineMs + GRACE_MS,
    async close() {
      closing ??= Promise.all([company.close(), access.close()]);
      await closing;
    },
  });
}
