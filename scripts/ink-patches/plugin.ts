import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'esbuild';

/** What Ink imports, and for its own modules the start of the SHA-256 of the text that the patch was written against. */
const PATCHED: Record<string, string | undefined> = {
  './output.js': '5e6c511c0a573f48',
  './sanitize-ansi.js': 'd1f9783713dc610e',
  'widest-line': undefined,
  'string-width': undefined,
};

function digestOf(path: string): string {
  return createHash('sha256').update(readFileSync(path)).digest('hex');
}

/** Gives Ink our quicker versions of four of its modules, and fails the build if one no longer fits. */
export function inkPatches(): Plugin {
  return {
    name: 'ink-patches',
    setup({ onResolve, onEnd }) {
      const unused = new Set(Object.keys(PATCHED));
      onResolve({ filter: /output|sanitize-ansi|widest-line|string-width/ }, ({ path, resolveDir }) => {
        if (!Object.hasOwn(PATCHED, path) || !resolveDir.endsWith(join('ink', 'build'))) return undefined;
        unused.delete(path);
        const digest = PATCHED[path];
        return digest && !digestOf(join(resolveDir, path)).startsWith(digest)
          ? {
              errors: [
                { text: `Ink's ${path} has changed. Check its patch, and then record its new digest.` },
              ],
            }
          : { path: join(import.meta.dirname, `${basename(path, '.js')}.ts`) };
      });
      // Whatever else wraps, cuts or pads text must agree with Ink on how wide it is.
      onResolve({ filter: /^string-width$/ }, ({ resolveDir }) =>
        resolveDir === import.meta.dirname ? undefined : { path: join(import.meta.dirname, 'cell-width.ts') },
      );
      onEnd(() => ({
        errors: [...unused].map((path) => ({
          text: `Ink no longer imports ${path}, so its patch does nothing.`,
        })),
      }));
    },
  };
}
