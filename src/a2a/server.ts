import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DefaultRequestHandler } from '@a2a-js/sdk/server';
import { agentCardHandler, jsonRpcHandler } from '@a2a-js/sdk/server/express';
import express from 'express';
import type { Stage } from '../engine/stage.ts';
import type { World } from '../engine/world.ts';
import type { Mind } from '../minds/mind.ts';
import type { Persona } from '../stories/character.ts';
import { agentCardFor } from './card.ts';
import { executorFor } from './executor.ts';
import { identify, loopbackOnly, MAX_MESSAGE, reportBadBody } from './guards.ts';
import { Parlour } from './parlour.ts';
import { passingTasks } from './tasks.ts';

const HOST = '127.0.0.1';
const CARD_PATHS = ['/.well-known/agent-card.json', '/.well-known/agent.json'];

export interface AgentOptions {
  persona: Persona;
  mind: Mind;
  /** Answers outside callers, so that they cannot spend the night's calls to a model. */
  guestMind: Mind;
  /** Deals the idle tavern in which outside callers meet the character. */
  openTavern(): World;
  /** Of the night that the agent is in, if it is in one. */
  stage?: Stage;
  /** Proves that a call is the game's own. */
  token: string;
  version: string;
}

export interface RunningAgent {
  persona: Persona;
  url: string;
  close(): Promise<void>;
}

async function listen(server: Server, preferred: number): Promise<number> {
  // The usual ports lie in the ephemeral range, so anything on the machine may have one.
  await once(server.listen(preferred, HOST), 'listening').catch(() =>
    once(server.listen(0, HOST), 'listening'),
  );
  return (server.address() as AddressInfo).port;
}

/** Serves a mind over A2A 1.0 and 0.3, on its usual port or else a free one. */
export async function serveAgent({
  persona,
  mind,
  guestMind,
  openTavern,
  stage,
  token,
  version,
}: AgentOptions): Promise<RunningAgent> {
  const app = express().disable('x-powered-by').use(loopbackOnly);
  const server = createServer(app);
  const url = `http://${HOST}:${await listen(server, persona.card.port)}`;

  const executor = executorFor(mind, new Parlour(persona.id, guestMind, openTavern), stage);
  const requestHandler = new DefaultRequestHandler(
    agentCardFor(persona, url, mind.name, version),
    passingTasks(),
    executor,
  );
  const legacyCompat = { enabled: true };
  app.use(
    CARD_PATHS,
    agentCardHandler({ agentCardProvider: requestHandler, legacyCompat, cache: { maxAge: 0 } }),
  );
  app.use(express.json({ limit: MAX_MESSAGE }), reportBadBody);
  app.use(
    jsonRpcHandler({
      requestHandler,
      legacyCompat,
      userBuilder: async (request) => identify(request, token),
    }),
  );

  return {
    persona,
    url,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
