import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Puts files in a folder, all of them or, if the disk will not take them, none. Other files there are left alone. */
export function writeFiles(folder: string, files: Record<string, string | Buffer>): void {
  mkdirSync(dirname(folder), { recursive: true });
  // The leading dot keeps it out of the library.
  const draft = mkdtempSync(join(dirname(folder), '.draft-'));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(draft, name), text, { flush: true });
    mkdirSync(folder, { recursive: true });
    for (const name of Object.keys(files)) renameSync(join(draft, name), join(folder, name));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
