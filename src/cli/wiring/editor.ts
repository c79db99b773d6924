import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, dirname } from 'node:path';
import type { Environment } from '../context.ts';
import { environmentWithoutKeys } from '../settings/secrets.ts';

/** Opens a file in the user's editor, and waits for them to close it. */
export async function editFile(env: Environment, path: string): Promise<void> {
  const editor = env.VISUAL || env.EDITOR || (process.platform === 'win32' ? 'notepad' : 'vi');
  // `$EDITOR` is a shell command by convention. Only the file's own fixed name is added to it.
  const child = spawn(`${editor} ${basename(path)}`, {
    shell: true,
    cwd: dirname(path),
    stdio: 'inherit',
    env: environmentWithoutKeys(env),
  });
  await once(child, 'exit');
}
