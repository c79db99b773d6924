import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT } from '../cli/installation.ts';
import { scratchFolder } from '../testing/nights.ts';
import { recordsIn } from '../testing/processes.ts';

// These need the package registry, and the two that go through git see only what is committed.

const PLAY = ['tipsy-gnome', '--json', '--as', 'seer', '--seed', '7'];
const NIGHT = `see the future\n${'wait\n'.repeat(26)}`;

// What `npm run` tells its scripts about this package must not leak into another's install.
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);

/** A folder with a home of its own. */
function place() {
  return { cwd: scratchFolder(), env: { ...inherited, TIPSY_GNOME_HOME: scratchFolder() } };
}

function run(where, command, args, input = '') {
  const running = promisify(execFile)(command, args, { ...where, maxBuffer: 2 ** 26 });
  running.child.stdin.end(input);
  return running;
}

async function expectWholeNight(where, ...guests) {
  const records = recordsIn(
    await run(where, 'npx', [...PLAY, ...guests.flatMap((id) => ['--with', id])], NIGHT),
  );
  expect(records[1].prophecy).toHaveLength(3);
  expect(records.at(-1).ending.chronicle.map(({ actor }) => actor)).toEqual(
    expect.arrayContaining(['homie', ...guests]),
  );
}

async function expectPipwick(where, command, args) {
  // In a group of its own, so that npm's children are stopped with it.
  const child = spawn(command, args, { ...where, detached: true });
  try {
    for await (const line of createInterface({ input: child.stdout })) {
      const url = /^pipwick +(\S+)/.exec(line)?.[1];
      if (url)
        return expect(await (await fetch(`${url}/.well-known/agent-card.json`)).json()).toMatchObject({
          name: 'Pipwick Glitterstring',
          url,
        });
    }
    expect.unreachable('Pipwick did not start');
  } finally {
    process.kill(-child.pid, 'SIGTERM');
    await once(child, 'exit');
  }
}

async function installed(source) {
  const where = place();
  writeFileSync(join(where.cwd, 'package.json'), '{}');
  await run(where, 'npm', ['install', '--no-audit', '--no-fund', source]);
  return where;
}

test.concurrent('installed from npm pack, it makes Pipwick in the home, serves him and plays a night with him', async () => {
  const packed = scratchFolder();
  await run({ cwd: ROOT, env: inherited }, 'npm', ['pack', '--pack-destination', packed]);
  const where = await installed(join(packed, readdirSync(packed)[0]));
  await run(where, 'npx', ['tipsy-gnome', 'character', 'generate', 'gnome_bard']);
  expect(existsSync(join(where.cwd, 'node_modules', 'tipsy-gnome', 'characters', 'pipwick'))).toBe(false);
  await expectPipwick(where, 'npx', ['tipsy-gnome', 'agents', 'pipwick']);
  await expectWholeNight(where, 'pipwick');
});

test.concurrent('installed from a git URL, it plays a night to its end', async () => {
  await expectWholeNight(await installed(`git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`));
});

test.concurrent('on a fresh clone, npx alone installs, builds and plays, and three npm commands bring up Pipwick', async () => {
  const clone = place();
  await run(clone, 'git', ['clone', '--quiet', ROOT, '.']);
  await expectWholeNight(clone);
  expect((await run(clone, 'npm', ['run', 'agent:list'])).stdout).toContain('gnome_bard');
  await run(clone, 'npm', ['run', 'agent:generate', 'gnome_bard']);
  expect(readFileSync(join(clone.cwd, 'characters', 'pipwick', 'card.yaml'), 'utf8')).toContain(
    'port: 41249',
  );
  await expectPipwick(clone, 'npm', ['run', 'start:pipwick']);
  await expectWholeNight(clone, 'pipwick');
});
