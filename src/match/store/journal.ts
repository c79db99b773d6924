import { appendFileSync, readFileSync, truncateSync } from 'node:fs';
import { writeWhole } from '../../files/write-file.ts';
import { defused } from '../../language/clean.ts';
import { checksum } from './checksum.ts';

/** For what is kept of other people. */
export const OWNER_ONLY = 0o600;

function sumOf(json: string, previous: string): string {
  return checksum(json, previous).slice(0, 12);
}

/** Where a journal's whole lines end, for whoever is to add to it. */
export interface JournalEnd {
  lines: number;
  bytes: number;
  sum: string;
}

export class JournalDamage extends Error {
  constructor(readonly line: number) {
    super(`is damaged at line ${line}`);
  }
}

function checked(line: string, previous: string): { sum: string; json: string } | undefined {
  try {
    const { sum, is } = JSON.parse(line.trim());
    const json = JSON.stringify(is);
    return sum === sumOf(json, previous) ? { sum, json } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The values in a journal, without a last line that was cut short. Any other damage is refused. Each line's
 * checksum takes in the one before, but not in a table's journal of format 1.
 */
export function readJournal(path: string, isChained = true): { values: unknown[]; end: JournalEnd } {
  const lines = readFileSync(path, 'utf8').split('\n');
  const values: unknown[] = [];
  const end: JournalEnd = { lines: 0, bytes: 0, sum: '' };
  let offset = 0;
  for (const [index, line] of lines.entries()) {
    const found = checked(line, isChained ? end.sum : '');
    const isTorn = index > 0 && index === lines.length - 1;
    if (!found && !isTorn && line.trim() !== '') throw new JournalDamage(index + 1);
    offset += Buffer.byteLength(line) + 1;
    if (!found) continue;
    values.push(defused(found.json));
    Object.assign(end, { lines: values.length, bytes: offset - 1, sum: found.sum });
  }
  return { values, end };
}

/** A file of checksummed lines that is only ever added to. The writes block, so that nothing can change between a write and the telling of it. */
export class Journal {
  /** Of what is on the disk. */
  lines: number;
  private bytes: number;
  private sum: string;
  private unwritten: string[] = [];
  private mustSync = false;
  /** Until a write of its own has gone well, the file may hold part of one that did not. */
  private isSound = false;

  constructor(
    private readonly path: string,
    { lines, bytes, sum }: JournalEnd = { lines: 0, bytes: 0, sum: '' },
  ) {
    this.lines = lines;
    this.bytes = bytes;
    this.sum = sum;
  }

  add(value: unknown, vital = true): void {
    const json = JSON.stringify(value);
    this.sum = sumOf(json, this.sum);
    this.unwritten.push(`{"sum":"${this.sum}","is":${json}}`);
    this.mustSync ||= vital;
  }

  /** After a failure, it can be called again. */
  flush(): void {
    if (this.unwritten.length === 0) return;
    const text = this.unwritten.join('\n');
    if (this.lines === 0) writeWhole(this.path, `${text}\n`, { mode: OWNER_ONLY });
    else this.append(text);
    this.bytes += Buffer.byteLength(text) + Number(this.lines > 0);
    this.lines += this.unwritten.length;
    this.unwritten = [];
    this.mustSync = false;
    this.isSound = true;
  }

  private append(text: string): void {
    const lead = this.isSound ? '' : '\n';
    if (!this.isSound) truncateSync(this.path, this.bytes);
    this.isSound = false;
    appendFileSync(this.path, `${lead}${text}\n`, { flush: this.mustSync });
  }
}
