import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Metafile } from 'esbuild';
import { BUNDLING } from './bundling.ts';

function licenceNotices(metafiles: Metafile[]): string {
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile.inputs));
  const packages = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  const notices = [...packages].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[sc]e|notice)/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8'));
    return [`${name} ${version} (${license})`, ...texts].join('\n\n');
  });
  return notices.join(`\n\n${'-'.repeat(80)}\n\n`);
}

rmSync('dist', { recursive: true, force: true });
const results = await Promise.all([
  build({
    ...BUNDLING,
    metafile: true,
    entryPoints: ['src/cli/main.ts'],
    outdir: 'dist/cli',
    splitting: true,
  }),
  build({
    ...BUNDLING,
    metafile: true,
    entryPoints: ['node_modules/@modelcontextprotocol/server-filesystem/dist/index.js'],
    outfile: 'dist/filesystem-server.js',
  }),
]);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(results.map(({ metafile }) => metafile)));
