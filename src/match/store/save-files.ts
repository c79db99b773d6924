import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describeFileError } from '../../language/file-error.ts';
import { FORMAT, type Summary } from '../format.ts';

export const FILES = { journal: 'journal.jsonl', cover: 'night.json' };

/** `night.json`: enough for a list of saves, and how much of a journal there must be. */
export interface Cover {
  format: number;
  summary: Summary;
  lines: number;
}

export function damaged(folder: string, file: string, how: string): Error {
  return new Error(
    `The save ${basename(folder)} is damaged: ${file} ${how}. It has been left as it is, in ${folder}. Restore it from a backup, or delete that folder.`,
  );
}

export function readSaveFile(folder: string, file: string): string {
  try {
    return readFileSync(join(folder, file), 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') throw damaged(folder, file, 'is missing');
    throw new Error(`The save ${basename(folder)} could not be read: ${describeFileError(error)}`);
  }
}

export function parseSaveFile<Value>(folder: string, file: string, text: string): Value {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw damaged(folder, file, 'is cut short, or is not JSON');
  }
}

/** Of whatever format it is, so long as this version knows it. */
export function readCoverFile(folder: string): { format: number } {
  const cover = parseSaveFile<{ format?: unknown } | null>(
    folder,
    FILES.cover,
    readSaveFile(folder, FILES.cover),
  );
  const format = cover?.format;
  if (typeof format === 'number' && format > FORMAT)
    throw new Error(
      `The save ${basename(folder)} is in format ${format}, and this version reads up to ${FORMAT}. Update tipsy-gnome to open it; it has been left as it is.`,
    );
  if (format !== 1 && format !== FORMAT) throw damaged(folder, FILES.cover, 'names no known format');
  return cover as { format: number };
}

export const OLD_FILES = { content: 'content.json', log: 'log.jsonl' };
