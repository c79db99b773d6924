import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

// A lock names its process. Libraries judge a lock stale by its age, which would keep a killed night shut for seconds.

const LOCK = 'lock';

/** The process that is playing the night in a folder, if another one is. */
export function holderOf(folder: string): number | undefined {
  try {
    const pid = Number(readFileSync(join(folder, LOCK), 'utf8'));
    return pid > 0 && pid !== process.pid && process.kill(pid, 0) ? pid : undefined;
  } catch {
    return undefined;
  }
}

/** Gives the means to unlock it. `what` says what the holder is doing, should there be one. */
export function lock(folder: string, what = `The night ${basename(folder)} is being played`): () => void {
  const path = join(folder, LOCK);
  const unlock = (): void => rmSync(path, { force: true });
  const holder = holderOf(folder);
  if (holder)
    throw new Error(`${what} by process ${holder}. Quit that game first; if there is none, delete ${path}.`);
  unlock();
  writeFileSync(path, String(process.pid), { flag: 'wx' });
  return unlock;
}
