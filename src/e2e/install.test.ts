import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../cli/installation.ts';
import { scratchFolder } from '../testing/nights.ts';

// These need the package registry, and the two that go through git see only what is committed.

const PLAY = ['tipsy-gnome', '--json', '--as', 'seer', '--seed', '7'];
const NIGHT = `see the future\n${'wait\n'.repeat(23)}`;

// What `npm run` tells its scripts about this package must not leak into another's install.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);
const run = (cwd, command, args, input) =>
  execFileSync(command, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 26 });

function expectWholeNight(folder) {
  const records = run(folder, 'npx', PLAY, NIGHT)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(records[1].prophecy).toHaveLength(3);
  expect(records.at(-1).ending).toMatchObject({ id: expect.any(String) });
}

function installed(source) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', ['install', '--no-audit', '--no-fund', source]);
  return folder;
}

test('installed from npm pack, it plays a night to its end', () => {
  const packed = scratchFolder();
  run(ROOT, 'npm', ['pack', '--pack-destination', packed]);
  expectWholeNight(installed(join(packed, readdirSync(packed)[0])));
});

test('installed from a git URL, it plays a night to its end', () => {
  expectWholeNight(installed(`git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`));
});

test('on a fresh clone, npx alone installs, builds and plays', () => {
  const clone = scratchFolder();
  run(clone, 'git', ['clone', '--quiet', ROOT, '.']);
  expectWholeNight(clone);
});
