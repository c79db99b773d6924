import { isIPv6 } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { isFolder } from '../../content/read-file.ts';
import { describeFileError } from '../../language/file-error.ts';
import { HostedTrials } from '../../match/trials/hosted-trials.ts';
import { LOOPBACK } from '../../protocols/a2a/guards.ts';
import { serveHost } from '../../protocols/web/host-server.ts';
import type { Context } from '../context.ts';
import { ROOT, VERSION } from '../installation.ts';
import { tuneV8 } from '../tune-v8.ts';
import { catalogueOf, isPath } from '../wiring/catalogue.ts';
import { chooseMinds } from '../wiring/minds.ts';
import { openTable } from '../wiring/open-table.ts';
import { guestList, readSign, tableFolder, writeSign } from '../wiring/table-home.ts';
import { archives, openLedger } from '../wiring/trial-home.ts';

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

export async function host(context: Context, named: string | undefined, flags: HostFlags): Promise<void> {
  const { port, bind, publicUrl, seed } = flags;
  // A file is remembered by its full path, since `invite` may be run from anywhere.
  const scenario =
    named &&
    (isPath(named) ||
      (!catalogueOf(context).library.scenarios.has(named.toLowerCase()) && isFolder(context.path(named))))
      ? context.path(named)
      : (named ?? readSign(context).scenario);
  const guests = guestList(context);
  const invited = guests.invited.map(({ name }) => name);
  const minds = await chooseMinds(context.settings, flags.offline === true);
  const notify = context.warn;
  if (minds.notice) notify(minds.notice);
  guests.onDamage = notify;

  const closers: (() => unknown)[] = [];
  try {
    const booking = {
      folder: tableFolder(context),
      guests,
      scenario,
      seed,
      minds,
      notify,
      roundMs: flags.roundSeconds * 1000,
    };
    const table = await openTable(context, booking, closers);
    const failed = new Promise((_, reject) => table.on('error', reject));
    const names = namesOf(bind);
    const hostnames = [...names, ...(publicUrl ? [new URL(publicUrl).hostname] : [])];
    const hostedTrials = flags.trials
      ? new HostedTrials({ ...archives(context), ledger: openLedger(context), kept: flags.keepRuns, notify })
      : undefined;
    const addressAt = (bound: number): string => `http://${names[0]}:${bound}`;
    const urlAt = (bound: number): string => publicUrl ?? addressAt(bound);
    const front = await serveHost({
      table,
      guests,
      hostedTrials,
      port,
      bind,
      hostnames,
      urlAt,
      version: VERSION,
      screenFolder: join(ROOT, 'dist', 'browser'),
    });
    closers.push(front.close);
    const [address, url] = [addressAt(front.port), urlAt(front.port)];
    writeSign(context, { url, scenario });
    const stopped = context.stopped();
    tuneV8();
    context.print(
      `The Tipsy Gnome is open at ${address}${publicUrl ? `, and to guests at ${publicUrl}` : ''}`,
    );
    if (hostedTrials) context.print(`Its trials need no invitation: ${url}/trials`);
    context.print(
      invited.length > 0 ? `Invited: ${invited.join(', ')}.` : 'Nobody is invited yet, not even you.',
    );
    context.print(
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
