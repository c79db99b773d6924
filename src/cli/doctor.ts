import { once } from 'node:events';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { clean } from '../language/clean.ts';
import { describeFileError } from '../language/file-error.ts';
import type { Finding } from '../ui/lobby/lobby.ts';
import { SMALLEST } from '../ui/rows.ts';
import { checkModel } from './check-model.ts';
import { card, personaIds } from './library.ts';
import { openOracle } from './open-oracle.ts';
import { settingRows } from './setting-rows.ts';
import { Settings } from './settings.ts';
import { readable } from './story-cards.ts';

const fine = (text: string): Finding[] => [{ ok: true, text }];

async function checkHome(): Promise<Finding[]> {
  const settings = new Settings();
  settingRows(settings);
  const folder = await mkdir(settings.home, { recursive: true })
    .then(() => mkdtemp(join(settings.home, 'doctor-')))
    .catch((error) => {
      throw new Error(`Nights cannot be saved: ${describeFileError(error)}`);
    });
  await rm(folder, { recursive: true });
  return fine(`Settings and nights are kept in ${settings.home}.`);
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

async function checkPorts(): Promise<Finding[]> {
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

function checkTerminal(): Finding[] {
  const { isTTY, columns, rows } = process.stdout;
  if (!isTTY) return fine('This is not a terminal, so the game would play as with --plain.');
  if (columns < SMALLEST.width || rows < SMALLEST.height)
    throw new Error(
      `It is ${columns}x${rows}. Make it at least ${SMALLEST.width}x${SMALLEST.height}, or use --plain.`,
    );
  return fine(`It is ${columns}x${rows}, with ${process.stdout.hasColors() ? 'colour' : 'no colour'}.`);
}

const CHECKS: Record<string, () => Finding[] | Promise<Finding[]>> = {
  Home: checkHome,
  Model: () => checkModel(new Settings()),
  Ports: checkPorts,
  MCP: checkMcp,
  Terminal: checkTerminal,
};

export async function doctor(): Promise<void> {
  for (const [subject, check] of Object.entries(CHECKS)) {
    const findings = await Promise.resolve()
      .then(check)
      .catch(({ message }: Error) => [{ ok: false, text: message }]);
    for (const { ok, text } of findings) console.log(`${ok ? '✓' : '✗'} ${subject.padEnd(9)}${clean(text)}`);
    if (findings.some(({ ok }) => !ok)) process.exitCode = 1;
  }
}
