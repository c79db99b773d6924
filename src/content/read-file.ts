import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ContentError } from './content-error.ts';

export const MEGABYTE = 1024 * 1024;
export const MOST_BYTES: number = MEGABYTE;

export function readBytes(file: string, megabytes: number): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new ContentError(`${file}: there is no such file.`);
  if (stats.size > megabytes * MEGABYTE)
    throw new ContentError(`${file}: it is larger than the limit of ${megabytes} MB.`);
  return readFileSync(file);
}

export function readText(file: string): string {
  return textOfBytes(readBytes(file, MOST_BYTES / MEGABYTE), file);
}

export function textOfBytes(bytes: Buffer, file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new ContentError(`${file}: it is not UTF-8 text. Save it again as UTF-8.`);
  }
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The paths in a folder whose names fit, by what the pattern's first group matched, in lower case. */
export function filesIn(folder: string, pattern: RegExp): Map<string, string> {
  const names = isFolder(folder) ? readdirSync(folder).sort() : [];
  return new Map(
    names.flatMap((name) => {
      const key = pattern.exec(name)?.[1];
      return key ? [[key.toLowerCase(), join(folder, name)]] : [];
    }),
  );
}

export const YAML_NAME = /^([^.].*)\.ya?ml$/i;
