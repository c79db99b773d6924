import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { BUNDLING } from '../../scripts/bundling.ts';

/** Builds the test's MCP server into a folder, as a script that needs only Node, and gives its path. */
export function almanacIn(folder: string): string {
  const outfile = join(folder, 'almanac.mjs');
  buildSync({ ...BUNDLING, entryPoints: [join(import.meta.dirname, 'almanac.ts')], outfile });
  return outfile;
}
