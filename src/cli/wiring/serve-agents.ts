import { randomBytes } from 'node:crypto';
import { memoised } from '../../engine/cached.ts';
import type { Id } from '../../engine/id.ts';
import type { Stage } from '../../engine/stage.ts';
import { IdleSight } from '../../match/future/idle-sight.ts';
import type { Tool } from '../../minds/tool.ts';
import type { Neighbour } from '../../protocols/a2a/mind-reading.ts';
import { type RunningAgent, serveAgent, usualUrl } from '../../protocols/a2a/server.ts';
import type { FutureFile } from '../../protocols/mcp/future-file.ts';
import type { Cast, Persona } from '../../stories/character.ts';
import { deal } from '../../stories/deal.ts';
import { withGuest, withoutSecrets } from '../../stories/guests.ts';
import type { Setup } from '../../stories/setup.ts';
import type { Context } from '../context.ts';
import { VERSION } from '../installation.ts';
import { setupFor } from './booking.ts';
import type { Minds } from './minds.ts';
import { openOracle } from './open-oracle.ts';

export interface ServedCast {
  agents: RunningAgent[];
  token: string;
  close(): Promise<void>;
}

export interface ServedCastOptions {
  /** Of everybody whom an outside caller may meet or hear of. */
  sheets: Cast;
  /** Of the night that the agents are in. With none, they will sit in anybody's. */
  stage?: () => Stage;
  /** The usual ports of characters who may be running in other processes. */
  elsewhere?: number[];
  toolsOf?(id: Id): Tool[];
}

/** Dealt from a seed of its own, and with nothing to hide, so that it shares no secret with any night in play. */
function idleSetup(context: Context, sheets: Cast): Setup {
  const usual = setupFor(context, {});
  const guests = Object.entries(sheets).filter(([id]) => !(id in usual.cast));
  // Guests are not in the room until somebody calls on them.
  return withoutSecrets(guests.reduce((setup, [id, sheet]) => withGuest(setup, id, sheet, true), usual));
}

export async function serveAgents(
  context: Context,
  personas: Persona[],
  { mindFor, guestMindFor, close }: Minds,
  { sheets, stage, elsewhere = [], toolsOf = () => [] }: ServedCastOptions,
): Promise<ServedCast> {
  const token = randomBytes(24).toString('base64url');
  // Neither is needed until somebody calls from outside.
  const setup = memoised<void, Setup>(() => idleSetup(context, sheets));
  let oracle: Promise<FutureFile> | undefined;
  const sight = new IdleSight(setup, () => {
    oracle ??= openOracle(context.home, 'mcp');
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
      open: () => deal(setup()),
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
