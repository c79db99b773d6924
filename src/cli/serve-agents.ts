import { randomBytes } from 'node:crypto';
import type { Neighbour } from '../a2a/mind-reading.ts';
import { type RunningAgent, serveAgent, usualUrl } from '../a2a/server.ts';
import { memoised } from '../engine/cached.ts';
import type { Id } from '../engine/id.ts';
import type { Stage } from '../engine/stage.ts';
import type { FutureFile } from '../mcp/future-file.ts';
import type { Tool } from '../minds/tool.ts';
import { IdleSight } from '../session/idle-sight.ts';
import type { Cast, Persona } from '../stories/character.ts';
import { type Billing, deal } from '../stories/deal.ts';
import { withGuest, withoutSecrets } from '../stories/guests.ts';
import { homeFolder, VERSION } from './installation.ts';
import { billingFor } from './library.ts';
import type { Minds } from './minds.ts';
import { openOracle } from './open-oracle.ts';

export interface Company {
  agents: RunningAgent[];
  token: string;
  close(): Promise<void>;
}

export interface CompanyOptions {
  /** Of everybody whom an outside caller may meet or hear of. */
  sheets: Cast;
  /** Of the night that the agents are in. With none, they will sit in anybody's. */
  stage?: () => Stage;
  /** The usual ports of characters who may be running in other processes. */
  elsewhere?: number[];
  toolsOf?(id: Id): Tool[];
}

/** Dealt from a seed of its own, and with nothing to hide, so that it shares no secret with any night in play. */
function idleBilling(sheets: Cast): Billing {
  const usual = billingFor({});
  const guests = Object.entries(sheets).filter(([id]) => !(id in usual.cast));
  // Guests are not in the room until somebody calls on them.
  return withoutSecrets(guests.reduce((billing, [id, sheet]) => withGuest(billing, id, sheet, true), usual));
}

export async function serveAgents(
  personas: Persona[],
  { mindFor, guestMindFor, close }: Minds,
  { sheets, stage, elsewhere = [], toolsOf = () => [] }: CompanyOptions,
): Promise<Company> {
  const token = randomBytes(24).toString('base64url');
  // Neither is needed until somebody calls from outside.
  const billing = memoised<void, Billing>(() => idleBilling(sheets));
  let oracle: Promise<FutureFile> | undefined;
  const sight = new IdleSight(billing, () => {
    oracle ??= openOracle(homeFolder(), 'mcp');
    return oracle;
  });
  const neighboursOf = (id: Id): Neighbour[] => [
    ...agents.filter(({ persona }) => persona.id !== id).map(({ url }) => ({ url, token })),
    ...elsewhere.map((port) => ({ url: usualUrl(port) })),
  ];
  // Made first, so that a setting that will not do leaves no server running.
  const players = personas.map((persona) => ({
    persona,
    mind: mindFor(persona, () => toolsOf(persona.id)),
    guestMind: guestMindFor(persona),
    house: {
      open: () => deal(billing()),
      neighbours: () => neighboursOf(persona.id),
      gaze: sight.gaze.bind(sight),
    },
  }));
  const agents: RunningAgent[] = await Promise.all(
    players.map((player) => serveAgent({ ...player, stage, token, version: VERSION })),
  );
  return {
    agents,
    token,
    async close() {
      close();
      await Promise.allSettled([
        ...agents.map((agent) => agent.close()),
        oracle?.then((file) => file.close()),
      ]);
    },
  };
}
