import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { patiently } from '../../files/write-file.ts';

type Files = Record<string, string | Buffer>;

export function putFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { flush: true });
  }
}

function rename(from: string, to: string): void {
  patiently(() => renameSync(from, to));
}

function withDraft(folder: string, files: Files, finish: (draft: string) => void): void {
  mkdirSync(dirname(folder), { recursive: true });
  // The leading dot keeps it out of the library.
  const aside = mkdtempSync(join(dirname(folder), '.draft-'));
  try {
    putFiles(join(aside, 'new'), files);
    finish(join(aside, 'new'));
  } finally {
    rmSync(aside, { recursive: true, force: true });
  }
}

/** Puts files in a folder, all of them or, if the disk will not take them, none. Other files there are left alone. */
export function writeFiles(folder: string, files: Files): void {
  withDraft(folder, files, (draft) => {
    mkdirSync(folder, { recursive: true });
    for (const name of Object.keys(files)) rename(join(draft, name), join(folder, name));
  });
}

/** The same, in place of all that the folder held. */
export function replaceFolder(folder: string, files: Files): void {
  withDraft(folder, files, (draft) => {
    if (existsSync(folder)) rename(folder, join(dirname(draft), 'old'));
    rename(draft, folder);
  });
}
