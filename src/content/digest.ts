import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

export function digestOf(text: string | Buffer): string {
  return createHash('sha256').update(text).digest('base64');
}

/** The key of a shipped file that the build has checked as well as parsed. Its name says against what. */
export function checkedKey(file: string, digest: string, against: string[] = []): string {
  return [basename(file), digest, ...against.map((other) => digestOf(readFileSync(other)))].join(' ');
}
