#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

const root = dirname(import.meta.dirname);
if (existsSync(join(root, 'dist', 'cli', 'start.js'))) await import('../dist/cli/start.js');
else {
  console.error(`tipsy-gnome: the game has not been built. Run "npm install" in ${root}.`);
  process.exitCode = 1;
}
