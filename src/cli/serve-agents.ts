import { randomBytes } from 'node:crypto';
import { type RunningAgent, serveAgent } from '../a2a/server.ts';
import type { Stage } from '../engine/stage.ts';
import type { World } from '../engine/world.ts';
import type { Persona } from '../stories/character.ts';
import { deal } from '../stories/deal.ts';
import { VERSION } from './installation.ts';
import { billingFor } from './library.ts';
import type { Minds } from './minds.ts';

export interface Company {
  agents: RunningAgent[];
  token: string;
  close(): Promise<void>;
}

export async function serveAgents(
  personas: Persona[],
  { mindFor, guestMindFor, close }: Minds,
  stage?: Stage,
): Promise<Company> {
  const token = randomBytes(24).toString('base64url');
  // Dealt from a seed of its own, so that it shares no secret with any night in play.
  const openTavern = (): World => deal(billingFor({}));
  // Made first, so that a setting that will not do leaves no server running.
  const players = personas.map((persona) => ({
    persona,
    mind: mindFor(persona),
    guestMind: guestMindFor(persona),
  }));
  const agents = await Promise.all(
    players.map((player) => serveAgent({ ...player, openTavern, stage, token, version: VERSION })),
  );
  return {
    agents,
    token,
    async close() {
      close();
      await Promise.all(agents.map((agent) => agent.close()));
    },
  };
}
