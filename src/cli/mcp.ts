import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { Rebuff } from '../language/rebuff.ts';
import { checksum } from '../saves/checksum.ts';
import { FILES } from '../saves/format.ts';
import { holderOf } from '../saves/lock.ts';
import { readEnvelope } from '../saves/read-save.ts';
import { Shelf } from '../saves/shelf.ts';
import type { Session } from '../session/session.ts';
import { mcpServerFor } from '../table/doors/mcp.ts';
import { OwnSeat } from '../table/own-seat.ts';
import { seatTools } from '../table/seat-tools.ts';
import type { Booking } from '../ui/lobby/lobby.ts';
import { VERSION } from './installation.ts';
import { billingFor } from './library.ts';
import { chooseMinds } from './minds.ts';
import { openSession, resumeSession } from './open-session.ts';
import { Settings } from './settings.ts';
import { Store } from './store.ts';

export interface McpFlags {
  as?: string;
  name?: string;
  seed?: number;
  offline?: boolean;
}

function canBeResumed(folder: string): boolean {
  return (
    existsSync(join(folder, FILES.snapshot)) &&
    !holderOf(folder) &&
    readEnvelope(folder).snapshot.summary.state !== 'over'
  );
}

/** An MCP host starts and stops its servers as it likes, so each command line finds its own night again. */
async function openNightFor(booking: Booking, offline: boolean): Promise<Session> {
  const settings = new Settings();
  const shelf = new Shelf(settings.home);
  const nights = new Store(settings.home, 'mcp-nights');
  const key = checksum(JSON.stringify(booking)).slice(0, 16);
  const last = [...shelf.list()].find(({ id }) => id === nights.get(key))?.id;
  const wiring = { shelf, oracle: 'mcp', minds: await chooseMinds(settings, offline) } as const;
  if (last && canBeResumed(shelf.folderOf(last))) return resumeSession(last, wiring);
  shelf.prune();
  // As a night that the user only watches, it can be replayed and is never offered to be continued.
  const session = await openSession(billingFor(booking), wiring, true);
  nights.set(key, session.about.save);
  return session;
}

export async function mcp(
  scenario: string | undefined,
  { as, name, seed, offline = false }: McpFlags,
): Promise<void> {
  const booking: Booking = { scenario, part: as?.toLowerCase(), name, seed };
  billingFor(booking);
  // Whoever is on the other end of the pipe owns this machine, and may be told what is wrong with it.
  const seat = new OwnSeat(() =>
    openNightFor(booking, offline).catch((error: Error) => Promise.reject(new Rebuff(error.message))),
  );
  const server = mcpServerFor(seatTools(seat), { version: VERSION });
  await server.connect(new StdioServerTransport());
  await Promise.race([once(process.stdin, 'end'), once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  await seat.close();
  await server.close();
}
