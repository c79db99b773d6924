import { appendFileSync, readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { checksum } from './checksum.ts';

/** For what is kept of other people. */
const OWNER_ONLY = 0o600;

function sumOf(json: string): string {
  return checksum(json).slice(0, 12);
}

function lineFor(value: unknown): string {
  const json = JSON.stringify(value);
  return `{"sum":"${sumOf(json)}","is":${json}}\n`;
}

function valueIn(line: string): unknown {
  try {
    const { sum, is } = JSON.parse(line.trim());
    return sum === sumOf(JSON.stringify(is)) ? is : undefined;
  } catch {
    return undefined;
  }
}

/** The values in a journal, without a last line that was cut short. Any other damage is refused. */
export function readJournal(path: string): unknown[] {
  const lines = readFileSync(path, 'utf8').split('\n');
  return lines.flatMap((line, index) => {
    const value = valueIn(line);
    const isTorn = index > 0 && index === lines.length - 1;
    if (value !== undefined || isTorn || line.trim() === '') return value === undefined ? [] : [value];
    throw new Error(
      `${path} is damaged at line ${index + 1}. It has been left as it is. Restore it from a backup, or move it away to start afresh.`,
    );
  });
}

/**
 * One file: a snapshot on its first line, and what has happened since on the rest. The writes block,
 * so that nothing can change between a write and the telling of it.
 */
export class Journal<Snapshot, Entry> {
  /** Of the entries since the snapshot. */
  length = 0;
  private unwritten = '';
  private mustSync = false;

  constructor(private readonly path: string) {}

  /** An entry that is not `vital` outlives the process, but may not outlive a power cut. */
  add(entry: Entry, vital: boolean): void {
    const line = lineFor(entry);
    this.unwritten += line;
    this.length += line.length;
    this.mustSync ||= vital;
  }

  flush(): void {
    if (this.unwritten) appendFileSync(this.path, this.unwritten, { flush: this.mustSync });
    this.unwritten = '';
    this.mustSync = false;
  }

  /** Replaces the whole file, with a snapshot that takes in every entry so far. */
  restart(snapshot: Snapshot): void {
    writeFileAtomic.sync(this.path, lineFor(snapshot), { mode: OWNER_ONLY });
    this.unwritten = '';
    this.length = 0;
  }
}
