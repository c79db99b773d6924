import { createHash } from 'node:crypto';
import { basename } from 'node:path';

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}

/** The key of a shipped file that the build has checked as well as parsed. Its name says against what. */
export function checkedKey(file: string, digest: string): string {
  return `${basename(file)} ${digest}`;
}
