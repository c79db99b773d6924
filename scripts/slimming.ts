import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';

// Source code is parsed at every launch and stays in memory for good, so what is seldom used is kept out of it.

/** Writes a text or some bytes beside the bundle, and gives the expression that reads it back from `dist/cli`. */
export function keptAside(data: string | Buffer): string {
  const isText = typeof data === 'string';
  const name = `${createHash('sha256').update(data).digest('hex').slice(0, 16)}.${isText ? 'json' : 'bin'}`;
  mkdirSync('dist/data', { recursive: true });
  writeFileAtomic.sync(`dist/data/${name}`, data, { fsync: false });
  return `require('node:fs').readFileSync(new URL('../data/${name}', import.meta.url)${isText ? ", 'utf8'" : ''})`;
}

/** The web server's tables of Asian encodings, which it asks for only when a request is in one. */
export const ENCODINGS_ASIDE: Plugin = {
  name: 'encodings-aside',
  setup({ onLoad }) {
    onLoad({ filter: /iconv-lite.encodings.tables.*\.json$/ }, ({ path }) => ({
      contents: `module.exports = JSON.parse(${keptAside(readFileSync(path, 'utf8'))});`,
    }));
  },
};

export const ZOD_IN_ENGLISH: Plugin = {
  name: 'zod-in-english',
  setup({ onLoad }) {
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

const EVERY_EMOJI = String.raw`/^\p{RGI_Emoji}$/v`;

/** That pattern takes longer to compile than a screen does to draw. An emoji of one code unit is wide without it. */
export const EMOJI_ON_DEMAND: Plugin = {
  name: 'emoji-on-demand',
  setup({ onLoad }) {
    onLoad({ filter: /node_modules.string-width.index\.js$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      const pattern = `new RegExp(${JSON.stringify(EVERY_EMOJI.slice(1, -2))}, 'v')`;
      const lazy = `{ test(text) { return text.length > 1 && (this.pattern ??= ${pattern}).test(text); } }`;
      return source.includes(EVERY_EMOJI)
        ? { contents: source.replace(EVERY_EMOJI, () => lazy) }
        : { errors: [{ text: 'string-width has changed, so its patch does nothing.' }] };
    });
  },
};
