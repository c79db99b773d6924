import { createHash } from 'node:crypto';

/** Of compact JSON, so that line endings and spacing in the file do not matter. `previous` chains a log's lines. */
export function checksum(json: string, previous = ''): string {
  return createHash('sha256').update(previous).update(json).digest('hex');
}
