import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DefaultRequestHandler } from '@a2a-js/sdk/server';
import { agentCardHandler, jsonRpcHandler } from '@a2a-js/sdk/server/express';
import express, { type Request } from 'express';
import type { Stage } from '../../engine/stage.ts';
import type { Mind } from '../../minds/mind.ts';
import type { Persona } from '../../stories/character.ts';
import { agentCardFor, CARD_PATHS } from './card.ts';
import { executorFor } from './executor.ts';
import { type Caller, identify, loopbackOnly, reportFailure } from './guards.ts';
import { MOST_MESSAGE_BYTES } from './messages.ts';
import { privateTasks } from './tasks.ts';
import { tasksSend } from './tasks-send.ts';
import { type IdleStory, Visitors } from './visitors.ts';

const HOST = '127.0.0.1';
/** Short, since the next process on this port may have another mind. */
const CARD_FRESH_SECONDS = 10;

export interface AgentOptions {
  persona: Persona;
  mind: Mind;
  /** Answers outside callers, so that they cannot spend the night's calls to a model. */
  guestMind: Mind;
  /** Where outside callers meet the character. */
  house: IdleStory;
  /** Of the night that the agent is in, if it is in one. */
  stage?: () => Stage;
  /** Proves that a call is the game's own. */
  token: string;
  version: string;
}

export interface RunningAgent {
  persona: Persona;
  url: string;
  close(): Promise<void>;
}

export function usualUrl(port: number): string {
  return `http://${HOST}:${port}`;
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
  house,
  stage,
  token,
  version,
}: AgentOptions): Promise<RunningAgent> {
  const app = express().disable('x-powered-by').use(loopbackOnly);
  // The caller closes an idle connection. If both ends did, a busy machine could close one just as it was reused.
  const server = createServer({ keepAliveTimeout: 0 }, app);
  const url = usualUrl(await listen(server, persona.card.port));

  const free = stage === undefined;
  const callerOf = (request: Request): Caller => identify(request, token, free);
  const visitors = new Visitors(persona, guestMind, house);
  const requestHandler = new DefaultRequestHandler(
    agentCardFor(persona, { url, mind: mind.name, version, free }),
    privateTasks(),
    executorFor(mind, visitors, stage),
  );
  const legacyCompat = { enabled: true };
  app.use(
    CARD_PATHS,
    agentCardHandler({
      agentCardProvider: requestHandler,
      legacyCompat,
      cache: { maxAge: CARD_FRESH_SECONDS },
    }),
  );
  app.use(express.json({ limit: MOST_MESSAGE_BYTES }));
  app.post('/', tasksSend(visitors, callerOf));
  app.use(
    jsonRpcHandler({ requestHandler, legacyCompat, userBuilder: async (request) => callerOf(request) }),
  );
  app.use(reportFailure);

  return {
    persona,
    url,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
