import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin } from 'vitest/config';

const KEEP_LOCATIONS: EsbuildPlugin = {
  name: 'keep-locations',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      contents: readFileSync(path, 'utf8')
        .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path)))
        .replaceAll('import.meta.dirname', JSON.stringify(dirname(path))),
    }));
  },
};

/** Vitest reaches each import through a getter, which slows the rules. A test that is bundled has none. */
export function bundledTests(files: RegExp): Plugin {
  return {
    name: 'bundled-tests',
    enforce: 'pre',
    async load(id) {
      if (!files.test(id)) return undefined;
      const { outputFiles } = await build({
        entryPoints: [id],
        inject: ['src/testing/preparse.ts'],
        bundle: true,
        packages: 'external',
        platform: 'node',
        format: 'esm',
        outfile: id.replace(/ts$/, 'js'),
        sourcemap: 'external',
        write: false,
        plugins: [KEEP_LOCATIONS],
      });
      const [map, code] = outputFiles.map(({ text }) => text);
      return { code: code as string, map };
    },
  };
}
