import { join } from 'node:path';
import type { WireTap } from '../../match/agents/wire.ts';
import { directAccess, FutureFile, furnishWizardFolder } from '../../protocols/mcp/future-file.ts';
import type { Program } from '../../protocols/mcp/group-transport.ts';
import { ROOT, VERSION } from '../installation.ts';

const TIMEOUT_MS = 10_000;
/** Somebody else's server may have to be downloaded first. */
export const OTHERS_TIMEOUT_MS = 30_000;

const BUILT_IN: Program = {
  name: 'filesystem',
  command: process.execPath,
  // It is called a few times a minute, so it can do without an optimising compiler and a large nursery.
  args: ['--no-opt', '--max-semi-space-size=1', join(ROOT, 'dist', 'filesystem-server.js')],
};

/** The `future.txt` under `parent`: a night's folder, or the home for the one that outside callers see. */
export async function openOracle(
  parent: string,
  kind: FutureFile['kind'],
  tap?: WireTap,
  standIn?: Program,
): Promise<FutureFile> {
  const folder = await furnishWizardFolder(join(ROOT, 'wizard_data'), join(parent, 'wizard_data'));
  if (kind === 'direct') return new FutureFile(folder, directAccess);
  const { filesystemAccess } = await import('../../protocols/mcp/filesystem-access.ts');
  const timeoutMs = standIn ? OTHERS_TIMEOUT_MS : TIMEOUT_MS;
  return new FutureFile(
    folder,
    filesystemAccess({ ...(standIn ?? BUILT_IN), version: VERSION, timeoutMs, tap }, folder),
  );
}

/** Tries the user's own filesystem server, and goes back to the built-in one if that cannot reach the file. */
export async function openOracleThrough(
  standIn: Program,
  parent: string,
  tap: WireTap,
): Promise<{ oracle: FutureFile; notices: string[] }> {
  const oracle = await openOracle(parent, 'mcp', tap, standIn);
  try {
    await oracle.read();
    return { oracle, notices: ['Future Sight is going through your filesystem server.'] };
  } catch (error) {
    await oracle.close();
    const notice = `Your filesystem server could not read future.txt, so the built-in one will: ${(error as Error).message}.`;
    return { oracle: await openOracle(parent, 'mcp', tap), notices: [notice] };
  }
}
