import { once } from 'node:events';
import { isIPv6 } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { LOOPBACK } from '../a2a/guards.ts';
import { describeFileError } from '../language/file-error.ts';
import { openFront } from '../table/doors/front.ts';
import { Hall } from '../trials/hall.ts';
import { VERSION } from './installation.ts';
import { scenarioFile } from './library.ts';
import { chooseMinds } from './minds.ts';
import { openTable } from './open-table.ts';
import { Settings } from './settings.ts';
import { guestList, readSign, tableFolder, writeSign } from './table-home.ts';
import { archives, openLedger } from './trial-home.ts';
import { tuneV8 } from './tune-v8.ts';

export interface HostFlags {
  port: number;
  bind: string;
  publicUrl?: string;
  roundSeconds: number;
  seed?: number;
  offline?: boolean;
  trials: boolean;
  keepRuns: number;
}

function inUrl(address: string): string {
  return isIPv6(address) ? `[${address}]` : address.toLowerCase();
}

/** What others may call this machine, the likeliest first. */
function namesOf(bind: string): string[] {
  if (!['0.0.0.0', '::'].includes(bind)) return [inUrl(bind), ...LOOPBACK];
  const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = own
    .filter(({ internal, family }) => !internal && family === 'IPv4')
    .map(({ address }) => address);
  return [...outward, ...LOOPBACK, inUrl(hostname())];
}

function explained(error: NodeJS.ErrnoException, { port, bind }: HostFlags): Error {
  if (error.code === 'EADDRINUSE') return new Error(`Port ${port} is in use. Choose another with --port.`);
  if (error.syscall === 'listen' || error.syscall === 'getaddrinfo')
    return new Error(
      `This machine cannot listen on ${bind}, port ${port} (${error.code}). Check --bind and --port.`,
    );
  return error.syscall
    ? new Error(`The table cannot be stored: ${describeFileError(error)} All that was acknowledged is safe.`)
    : error;
}

export async function host(named: string | undefined, flags: HostFlags): Promise<void> {
  const { port, bind, publicUrl, seed } = flags;
  // A file is remembered by its full path, since `invite` may be run from anywhere.
  const scenario = named && /[/\\.]/.test(named) ? scenarioFile(named) : (named ?? readSign().scenario);
  const guests = guestList();
  const invited = guests.invited.map(({ name }) => name);
  const minds = await chooseMinds(new Settings(), flags.offline === true);
  const notify = (notice: string): void => console.error(notice);
  if (minds.notice) notify(minds.notice);
  guests.onDamage = notify;

  const closers: (() => unknown)[] = [];
  try {
    const booking = {
      folder: tableFolder(),
      guests,
      scenario,
      seed,
      minds,
      notify,
      roundMs: flags.roundSeconds * 1000,
    };
    const table = await openTable(booking, closers);
    const failed = new Promise((_, reject) => table.on('error', reject));
    const names = namesOf(bind);
    const hostnames = [...names, ...(publicUrl ? [new URL(publicUrl).hostname] : [])];
    const hall = flags.trials
      ? new Hall({ ...archives(), ledger: openLedger(), kept: flags.keepRuns, notify })
      : undefined;
    const addressAt = (bound: number): string => `http://${names[0]}:${bound}`;
    const urlAt = (bound: number): string => publicUrl ?? addressAt(bound);
    const front = await openFront({ table, guests, hall, port, bind, hostnames, urlAt, version: VERSION });
    closers.push(front.close);
    const [address, url] = [addressAt(front.port), urlAt(front.port)];
    writeSign({ url, scenario });
    const stopped = Promise.race(['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)));
    tuneV8();
    console.log(`The Tipsy Gnome is open at ${address}${publicUrl ? `, and to guests at ${publicUrl}` : ''}`);
    if (hall) console.log(`Its trials need no invitation: ${url}/trials`);
    console.log(
      invited.length > 0 ? `Invited: ${invited.join(', ')}.` : 'Nobody is invited yet, not even you.',
    );
    console.log(
      'In another terminal, "tipsy-gnome invite NAME" gives an invitation. Ctrl+C stops, and loses nothing.',
    );
    if (!publicUrl && !LOOPBACK.includes(inUrl(bind)))
      notify(
        'Tokens and talk cross the network unencrypted. Beyond a network that you trust, put a TLS proxy in front.',
      );
    await Promise.race([stopped, failed]);
  } catch (error) {
    throw explained(error as Error, flags);
  } finally {
    for (const close of closers.reverse()) await close();
  }
}
