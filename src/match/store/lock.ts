import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

// A lock names its process. Libraries judge a lock stale by its age, which would keep a killed night shut for seconds.

/** Holds the process's id, for people and for older versions. */
const NAME_FILE = 'lock';

/** A folder with one file in it, named for its holder. Renaming onto it works only while it is empty, so only one can win. */
const CLAIM = 'lock.d';

const heldHere = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** In a container, a killed game's id may be the next one's too. */
function isHeld(claim: string): boolean {
  const pid = Number.parseInt(claim, 10);
  return pid === process.pid ? heldHere.has(claim) : isRunning(pid);
}

/** For a file that another game may take away at any moment. */
function ifThere<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function claimsOn(folder: string): string[] {
  return ifThere(() => readdirSync(join(folder, CLAIM))) ?? [];
}

function namedIn(folder: string): number | undefined {
  const pid = Number(ifThere(() => readFileSync(join(folder, NAME_FILE), 'utf8')));
  return pid !== process.pid && isRunning(pid) ? pid : undefined;
}

/** The process that has the match in a folder open, if one has. */
export function lockHolderOf(folder: string): number | undefined {
  const claim = claimsOn(folder).find(isHeld);
  return claim ? Number.parseInt(claim, 10) : namedIn(folder);
}

/** Gives the claim, or undefined if somebody else has one. */
function stake(folder: string): string | undefined {
  const claim = `${process.pid}-${randomBytes(4).toString('hex')}`;
  const [draft, target] = [join(folder, `lock.${claim}`), join(folder, CLAIM)];
  // A dead claim is removed by its own name, so a live one that has just replaced it is safe.
  for (const dead of claimsOn(folder).filter((each) => !isHeld(each)))
    rmSync(join(target, dead), { force: true });
  ifThere(() => rmdirSync(target));
  mkdirSync(draft);
  try {
    writeFileSync(join(draft, claim), '');
    renameSync(draft, target);
    return claim;
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    if (['ENOTEMPTY', 'EEXIST', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? ''))
      return undefined;
    throw error;
  }
}

/** Gives the means to unlock it. `what` says what the holder is doing, should there be one. */
export function lock(folder: string, what = `The night ${basename(folder)} is being played`): () => void {
  const claim = namedIn(folder) ? undefined : stake(folder);
  if (!claim) {
    const holder = lockHolderOf(folder);
    throw new Error(
      `${what} by ${holder ? `process ${holder}` : 'another process'}. Quit that game first; if there is none, delete ${join(folder, NAME_FILE)} and ${CLAIM} beside it.`,
    );
  }
  heldHere.add(claim);
  function unlock(): void {
    if (!heldHere.delete(claim as string)) return;
    rmSync(join(folder, NAME_FILE), { force: true });
    rmSync(join(folder, CLAIM, claim as string), { force: true });
    ifThere(() => rmdirSync(join(folder, CLAIM)));
  }
  try {
    writeFileSync(join(folder, NAME_FILE), String(process.pid));
  } catch (error) {
    unlock();
    throw error;
  }
  return unlock;
}
