import { randomUUID } from 'node:crypto';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import type { Request, RequestHandler, Response } from 'express';
import { memoised } from '../../engine/cached.ts';
import type { Id } from '../../engine/id.ts';
import { rateLimit } from '../../match/rate-limit.ts';
import type { Guest } from '../../match/table/guest-list.ts';
import type { Link } from '../../match/table/presence.ts';
import { rpcError } from '../a2a/guards.ts';
import { seatTools } from '../tools/seat-tools.ts';
import type { Tools } from '../tools/tools.ts';
import { withTrials } from '../tools/trial-tools.ts';
import type { Hosted } from '../web/hosted.ts';
import { mcpServerFor } from './tool-server.ts';

const SESSION = 'mcp-session-id';
const LEAST_PATIENCE_MS = 60_000;
const REQUESTS = { burst: 120, eachSecond: 20 };

interface HttpLink extends Link {
  session?: string;
}

/**
 * MCP over Streamable HTTP. A session id holds no state, and only tells a newer client from an older
 * one, so a client carries on through a restart of the host.
 */
export function mcpOverHttp({ table, trials, version }: Hosted): RequestHandler {
  const requestsOf = memoised((_: Id) => rateLimit(REQUESTS.burst, REQUESTS.eachSecond));
  const patienceMs = Math.max(LEAST_PATIENCE_MS, table.roundMs);

  return async (request, response) => {
    const guest: Guest = response.locals.guest;
    const refuse = (status: number, why: string): void =>
      void response.status(status).json(rpcError(-32000, why, request.body?.id));
    const held: HttpLink | undefined = table.presence.linkOf(guest.id);
    const isOpening = request.body?.method === 'initialize';
    const session = isOpening ? randomUUID() : request.header(SESSION);
    const isHolder = session !== undefined && held?.session === session;

    if (!requestsOf(guest.id).tryRemoveTokens(1))
      return refuse(429, `A seat may make ${REQUESTS.eachSecond} requests a second.`);
    if (held && session && !isOpening && !isHolder)
      return refuse(404, 'A newer connection has taken this seat.');
    if (request.method === 'DELETE' && held && isHolder) table.presence.disconnect(guest.id, held);
    if (isOpening) response.set(SESSION, session);
    const link: HttpLink = held && isHolder ? held : { session, patienceMs, dismiss() {} };
    await answerMcp(request, response, () => withTrials(seatTools(table.sit(guest, link)), trials), version);
  };
}

/** Answers one request with a server of its own, which keeps nothing. */
export async function answerMcp(
  request: Request,
  response: Response,
  tools: () => Tools,
  version: string,
): Promise<void> {
  if (request.method === 'DELETE') return void response.end();
  if (request.method !== 'POST')
    return void response
      .status(405)
      .set('allow', 'POST, DELETE')
      .json(
        rpcError(-32000, 'There is no stream here. What has happened comes with the result of each tool.'),
      );
  const server = mcpServerFor(tools(), { version });
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: undefined,
    enableJsonResponse: true,
  });
  response.once('close', () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, request.body);
}
