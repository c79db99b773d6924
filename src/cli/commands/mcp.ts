import { once } from 'node:events';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { Rebuff } from '../../match/rebuff.ts';
import type { Session } from '../../match/solo/session.ts';
import { checksum } from '../../match/store/checksum.ts';
import { lockHolderOf } from '../../match/store/lock.ts';
import { nightsIn } from '../../match/store/match-store.ts';
import { mcpServerFor } from '../../protocols/mcp/tool-server.ts';
import { OwnSeat } from '../../protocols/tools/own-seat.ts';
import { seatTools } from '../../protocols/tools/seat-tools.ts';
import type { Booking } from '../../ui/lobby/lobby.ts';
import type { Context } from '../context.ts';
import { VERSION } from '../installation.ts';
import { setupFor } from '../wiring/booking.ts';
import { chooseMinds } from '../wiring/minds.ts';
import { mcpNights, pruneNights } from '../wiring/nights.ts';
import { openSession, resumeSession } from '../wiring/open-session.ts';

export interface McpFlags {
  as?: string;
  name?: string;
  seed?: number;
  offline?: boolean;
}

/** An MCP host starts and stops its servers as it likes, so each command line finds its own night again. */
async function openNightFor(context: Context, booking: Booking, offline: boolean): Promise<Session> {
  const nights = mcpNights(context);
  const store = nightsIn(context.home);
  const key = checksum(JSON.stringify(booking)).slice(0, 16);
  const last = [...store.list()].find(({ id }) => id === nights.get(key));
  const wiring = { context, oracle: 'mcp', minds: await chooseMinds(context.settings, offline) } as const;
  if (last && last.summary?.state !== 'over' && !lockHolderOf(store.folderOf(last.id)))
    return resumeSession(last.id, wiring);
  pruneNights(context);
  const session = await openSession(setupFor(context, booking), wiring, 'program');
  nights.set(key, session.about.save);
  return session;
}

export async function mcp(
  context: Context,
  scenario: string | undefined,
  { as, name, seed, offline = false }: McpFlags,
): Promise<void> {
  const booking: Booking = { scenario, part: as?.toLowerCase(), name, seed };
  setupFor(context, booking);
  // Whoever is on the other end of the pipe owns this machine, and may be told what is wrong with it.
  const seat = new OwnSeat(() =>
    openNightFor(context, booking, offline).catch((error: Error) =>
      Promise.reject(new Rebuff(error.message)),
    ),
  );
  const server = mcpServerFor(seatTools(seat), { version: VERSION });
  await server.connect(new StdioServerTransport(context.io.stdin, context.io.stdout));
  await Promise.race([once(context.io.stdin, 'end'), context.stopped()]);
  await seat.close();
  await server.close();
}
