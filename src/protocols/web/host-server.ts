import { once } from 'node:events';
import { createServer, type IncomingMessage, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import express, { type Express, type RequestHandler, type Router } from 'express';
import { WebSocketServer } from 'ws';
import { rateLimit } from '../../match/rate-limit.ts';
import type { Guest, GuestList } from '../../match/table/guest-list.ts';
import type { Table } from '../../match/table/table.ts';
import type { HostedTrials } from '../../match/trials/hosted-trials.ts';
import { isAddressedTo, reportFailure } from '../a2a/guards.ts';
import { MOST_MESSAGE_BYTES } from '../a2a/messages.ts';
import { trialsOverA2a } from '../a2a/trial-agent.ts';
import { JoinLink } from '../join/join-link.ts';
import { JOIN_PROTOCOL } from '../join/messages.ts';
import { answerMcp, mcpOverHttp } from '../mcp/mcp-http.ts';
import { McplLink } from '../mcpl/mcpl-link.ts';
import { trialTools } from '../tools/trial-tools.ts';
import { CLOSE_CODES } from './close-codes.ts';
import type { Refusal } from './front-door.ts';
import { frontDoor } from './front-door.ts';
import { GuardedSocket } from './guarded-socket.ts';
import type { Hosted } from './hosted.ts';
import { turnAway } from './pages.ts';
import { trialsOnTheWeb } from './trial-routes.ts';

const REQUEST_MS = 15_000;
const VISITS = { burst: 1000, eachSecond: 150 };

export interface HostServerOptions {
  table: Table;
  guests: GuestList;
  /** Absent when the host offers no trials. */
  hostedTrials?: HostedTrials;
  port: number;
  bind: string;
  /** The names by which it may be called. */
  hostnames: string[];
  /** Where others reach it, given the port that was bound. */
  urlAt(port: number): string;
  version: string;
  screenFolder: string;
}

export interface HostServer {
  port: number;
  close(): void;
}

type Premises = HostServerOptions & Hosted & { url: string };

const FOREIGN: Refusal = {
  status: 403,
  why: 'This table does not answer to that Host or Origin. Its host can add a name with --public-url.',
};
const UNINVITED: Refusal = {
  status: 401,
  why: 'The token is missing, wrong or revoked. Ask the host for an invitation.',
};

const WITHDRAWN: Refusal = {
  status: 401,
  why: 'This invitation has been withdrawn: its token is revoked. Ask the host for a new one.',
};

function urlOf({ url = '' }: IncomingMessage): URL | null {
  return URL.parse(url, 'http://table');
}

function admit(request: IncomingMessage, { table, guests }: HostServerOptions): Guest | Refusal {
  const bearer = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  const token = bearer ?? urlOf(request)?.searchParams.get('token') ?? '';
  const guest = guests.holderOf(token);
  if (!guest) return guests.hasIssued(token) ? WITHDRAWN : UNINVITED;
  const why = table.refusalOf(guest);
  return why ? { status: 409, why } : guest;
}

/** The trials need no invitation. Their visitors share one rateLimit, so that they cannot crowd out the table. */
function visitorRoutes({ hostedTrials, trials, url, version }: Premises): Router {
  if (!hostedTrials || !trials) return express.Router();
  const requests = rateLimit(VISITS.burst, VISITS.eachSecond);
  return express
    .Router()
    .use((_, response, next) =>
      requests.tryRemoveTokens(1)
        ? next()
        : turnAway(response, 429, 'Too many visitors. Try again in a moment.'),
    )
    .all('/trials/mcp', express.json({ limit: MOST_MESSAGE_BYTES }), (request, response) =>
      answerMcp(request, response, () => trials, version),
    )
    .use('/trials', trialsOnTheWeb(hostedTrials))
    .use(trialsOverA2a(trials, url, version));
}

function routes(options: Premises): Express {
  const { hostedTrials, hostnames, screenFolder } = options;
  function refusalOf(request: IncomingMessage): Refusal | undefined {
    const guest = admit(request, options);
    return 'why' in guest ? guest : undefined;
  }
  const knownHostsOnly: RequestHandler = (request, response, next) =>
    isAddressedTo(hostnames, request.headers) ? next() : turnAway(response, FOREIGN.status, FOREIGN.why);
  const guestsOnly: RequestHandler = (request, response, next) => {
    const guest = admit(request, options);
    if ('why' in guest) return turnAway(response, guest.status, guest.why);
    response.locals.guest = guest;
    return next();
  };
  return express()
    .disable('x-powered-by')
    .use(knownHostsOnly)
    .get('/healthz', (_, response) => {
      const ready = hostedTrials?.isReady() ?? true;
      response.status(ready ? 200 : 503).json({ ready });
    })
    .use(frontDoor({ screenFolder, hasTrials: hostedTrials !== undefined, refusalOf }))
    .all('/mcp', guestsOnly, express.json({ limit: MOST_MESSAGE_BYTES }), mcpOverHttp(options))
    .use(visitorRoutes(options))
    .use((_, response) => turnAway(response, 404, 'There is no such door.'))
    .use(reportFailure);
}

function upgrades(options: Premises): (request: IncomingMessage, stream: Duplex, head: Buffer) => void {
  const { table, hostnames, version } = options;
  // Without `allowSynchronousEvents`, a chunk of many frames takes its turn with everybody else's.
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MOST_MESSAGE_BYTES,
    allowSynchronousEvents: false,
  });
  const doors: Record<string, (socket: GuardedSocket, guest: Guest, query: URLSearchParams) => unknown> = {
    '/mcpl': (socket, guest) => new McplLink(socket, options, guest),
    '/join': (socket, guest, query) =>
      query.get('protocol') === String(JOIN_PROTOCOL)
        ? new JoinLink(socket, table, guest, Number(query.get('after')) || 0)
        : socket.close(CLOSE_CODES.outdated, `The host runs tipsy-gnome ${version}. Join with that version.`),
  };
  return (request, stream, head) => {
    const url = urlOf(request);
    const door = doors[url?.pathname ?? ''];
    const refuse = ({ status, why }: Refusal): void => {
      const headers = `Connection: close\r\nContent-Type: text/plain\r\nContent-Length: ${Buffer.byteLength(why)}`;
      stream
        .on('error', () => {})
        .end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${why}`, () =>
          stream.destroy(),
        );
    };
    if (!isAddressedTo(hostnames, request.headers)) return refuse(FOREIGN);
    if (!url || !door) return refuse({ status: 404, why: 'There is no such door.' });
    const guest = admit(request, options);
    if ('why' in guest) return refuse(guest);
    sockets.handleUpgrade(request, stream, head, (socket) =>
      door(new GuardedSocket(socket), guest, url.searchParams),
    );
  };
}

/** One port, with every door on it. */
export async function serveHost(options: HostServerOptions): Promise<HostServer> {
  const server = createServer({ requestTimeout: REQUEST_MS });
  await once(server.listen(options.port, options.bind), 'listening');
  const { port } = server.address() as AddressInfo;
  const url = options.urlAt(port);
  const premises = {
    ...options,
    url,
    trials: options.hostedTrials && trialTools(options.hostedTrials, (run) => `${url}/trials?run=${run}`),
  };
  server.on('request', routes(premises)).on('upgrade', upgrades(premises));
  return { port, close: () => server.close().closeAllConnections() };
}
