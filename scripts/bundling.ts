import type { BuildOptions } from 'esbuild';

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
  alias: { 'react-devtools-core': 'node:util', 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
};
