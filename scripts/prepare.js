// Runs before anything is installed, so it is plain JavaScript and uses Node alone. It lets
// `npx tipsy-gnome`, `npm test` and an install from a git URL each work on a bare clone.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

function run(args) {
  // Standard output may be a pipe that is waiting for `--json` records.
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const { npm_config_global, npm_config_install_links, npm_execpath } = process.env;
if (
  npm_config_global === 'true' &&
  npm_config_install_links !== 'true' &&
  process.cwd().includes('git-clone')
) {
  console.error(
    'npm would link to a temporary clone and then delete it. Add --install-links to the command.',
  );
  process.exit(1);
}

if (!existsSync('node_modules/esbuild')) {
  const flags = [
    '--global=false',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  run([npm_execpath, 'ci', '--prefix', process.cwd(), ...flags]);
}
run(['--import', 'tsx', 'scripts/train.ts']);
run(['--import', 'tsx', 'scripts/build.ts']);
