import { defineConfig } from 'vitest/config';
import { bundledTests } from './scripts/bundled-tests.ts';
import { V8_FLAGS } from './src/cli/tune-v8.ts';

const SAMPLES = 'src/**/*.samples.test.ts';
const BROWSER = 'src/e2e/browser.test.ts';
const INSTALL = 'src/e2e/install.test.ts';
const MANY_NIGHTS = /src.(match.forecast|stories).*\.test\.ts$/;

// A mode, and no variable set in the script, since Windows has no such syntax.
if (process.argv.includes('soak')) process.env.SOAK = '1';

export default defineConfig({
  // Bundling costs a few seconds a file, which only the long runs earn back.
  plugins: process.env.SOAK ? [bundledTests(MANY_NIGHTS)] : [],
  test: {
    // The end-to-end tests spend most of their time waiting, so no core is held back.
    maxWorkers: '100%',
    // The game's own flags spare memory at some cost in speed.
    execArgv: process.env.SOAK ? ['--max-semi-space-size=64'] : V8_FLAGS,
    // Loading the game afresh for each file took a sixth of the run.
    isolate: false,
    setupFiles: ['src/testing/preparse.ts', 'src/testing/steady-seeds.ts'],
    globalSetup: 'src/testing/scratch.ts',
    testTimeout: process.env.SOAK ? 1_800_000 : 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'main', include: ['src/**/*.test.{ts,tsx}'], exclude: [SAMPLES, INSTALL, BROWSER] },
      },
      { extends: true, test: { name: 'samples', include: [SAMPLES] } },
      { extends: true, test: { name: 'install', include: [INSTALL], testTimeout: 600_000 } },
      { extends: true, test: { name: 'browser', include: [BROWSER] } },
    ],
  },
});
