import { once } from 'node:events';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { WriteStream } from 'node:tty';
import { clean } from '../../language/clean.ts';
import { describeFileError } from '../../language/file-error.ts';
import type { Finding } from '../../ui/lobby/lobby.ts';
import { SMALLEST } from '../../ui/rows.ts';
import type { Context } from '../context.ts';
import { settingRows } from '../settings/setting-rows.ts';
import { catalogueOf, readable } from '../wiring/catalogue.ts';
import { checkModel } from '../wiring/check-model.ts';
import { openOracle } from '../wiring/open-oracle.ts';

const fine = (text: string): Finding[] => [{ ok: true, text }];

async function checkHome(context: Context): Promise<Finding[]> {
  const settings = context.settings;
  settingRows(settings);
  const folder = await mkdir(context.home, { recursive: true })
    .then(() => mkdtemp(join(context.home, 'doctor-')))
    .catch((error) => {
      throw new Error(`Nights cannot be saved: ${describeFileError(error)}`);
    });
  await rm(folder, { recursive: true });
  return fine(`Settings and nights are kept in ${context.home}.`);
}

async function isFree(port: number): Promise<boolean> {
  const server = createServer();
  const free = await once(server.listen(port, '127.0.0.1'), 'listening').then(
    () => true,
    () => false,
  );
  server.close();
  return free;
}

async function checkPorts(context: Context): Promise<Finding[]> {
  const { personaIds, card } = catalogueOf(context);
  if (!(await isFree(0)))
    throw new Error('Nothing can listen on 127.0.0.1, so the agents cannot start. Check the firewall.');
  const ports = readable(personaIds(), card)
    .map(({ port }) => port)
    .sort();
  const taken = (await Promise.all(ports.map(async (port) => ((await isFree(port)) ? [] : port)))).flat();
  return fine(
    taken.length > 0
      ? `In use, so others will be taken: ${taken.join(', ')}.`
      : `${ports.join(', ')} are free.`,
  );
}

async function checkMcp(): Promise<Finding[]> {
  const folder = await mkdtemp(join(tmpdir(), 'tipsy-gnome-'));
  const oracle = await openOracle(folder, 'mcp');
  try {
    await oracle.write(await oracle.read());
    return fine('The filesystem server started, and read and wrote a future.txt.');
  } catch (error) {
    throw new Error(`${(error as Error).message}. "--oracle direct" plays without it.`);
  } finally {
    await oracle.close();
    await rm(folder, { recursive: true });
  }
}

function checkTerminal(context: Context): Finding[] {
  const stdout = context.io.stdout as WriteStream;
  const { isTTY, columns, rows } = stdout;
  if (!isTTY) return fine('This is not a terminal, so the game would play as with --plain.');
  if (columns < SMALLEST.width || rows < SMALLEST.height)
    throw new Error(
      `It is ${columns}x${rows}. Make it at least ${SMALLEST.width}x${SMALLEST.height}, or use --plain.`,
    );
  return fine(`It is ${columns}x${rows}, with ${stdout.hasColors(context.env) ? 'colour' : 'no colour'}.`);
}

const CHECKS: Record<string, (context: Context) => Finding[] | Promise<Finding[]>> = {
  Home: checkHome,
  Model: (context) => checkModel(context.settings),
  Ports: checkPorts,
  MCP: checkMcp,
  Terminal: checkTerminal,
};

export async function doctor(context: Context): Promise<void> {
  for (const [subject, check] of Object.entries(CHECKS)) {
    const findings = await Promise.resolve()
      .then(() => check(context))
      .catch(({ message }: Error) => [{ ok: false, text: message }]);
    for (const { ok, text } of findings)
      context.print(`${ok ? '✓' : '✗'} ${subject.padEnd(9)}${clean(text)}`);
    if (findings.some(({ ok }) => !ok)) context.exitCode = 1;
  }
}
