import { join } from 'node:path';
import type { WireTap } from '../engine/wire.ts';
import { directAccess, FutureFile, furnishWizardFolder } from '../mcp/future-file.ts';
import { ROOT, VERSION } from './installation.ts';

/** The `future.txt` of the night that is kept in `nightFolder`. */
export async function openOracle(
  nightFolder: string,
  kind: FutureFile['kind'],
  tap?: WireTap,
): Promise<FutureFile> {
  const folder = await furnishWizardFolder(join(ROOT, 'wizard_data'), join(nightFolder, 'wizard_data'));
  if (kind === 'direct') return new FutureFile(folder, directAccess);
  const { filesystemAccess } = await import('../mcp/filesystem-access.ts');
  return new FutureFile(
    folder,
    filesystemAccess({ server: join(ROOT, 'dist', 'filesystem-server.js'), folder, version: VERSION, tap }),
  );
}
