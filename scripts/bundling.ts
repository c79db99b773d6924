import type { BuildOptions } from 'esbuild';
import { nodeModulesPolyfillPlugin } from 'esbuild-plugins-node-modules-polyfill';
import { ZOD_IN_ENGLISH } from './slimming.ts';

export const BUNDLING: BuildOptions = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  minify: true,
  logLevel: 'warning',
  // React's development build leaks, and its devtools are an optional import of Ink's.
  define: {
    'process.env.NODE_ENV': '"production"',
    'process.env.DEV': '"false"',
    __filename: 'import.meta.filename',
  },
  // The UMD build of jsonc-parser requires its parts in a way that cannot be bundled.
  alias: { 'react-devtools-core': 'react', 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
};

/** Ink gets streams and events. Whatever it would use to reach a machine is empty. */
const NODE_IN_BROWSER = nodeModulesPolyfillPlugin({
  globals: { process: true, Buffer: true },
  modules: {
    buffer: true,
    events: true,
    process: true,
    stream: true,
    'timers/promises': true,
    util: true,
    os: true,
  },
  fallback: 'empty',
});

export const FOR_BROWSER: BuildOptions = {
  ...BUNDLING,
  platform: 'browser',
  target: 'es2023',
  define: { ...BUNDLING.define, global: 'globalThis' },
  banner: {},
  plugins: [NODE_IN_BROWSER, ZOD_IN_ENGLISH],
};
