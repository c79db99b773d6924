import { appendFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { checksum } from './checksum.ts';
import { type Content, type Entry, FILES, FORMAT, type Snapshot } from './format.ts';
import type { StoredSave } from './read-save.ts';

/** The last save that was finished. */
interface Commit {
  /** As JSON, since the world that it was taken from has moved on. */
  snapshot: string;
  entries: number;
  logBytes: number;
  checksums: { content: string; log: string };
}

/**
 * Writes one night's save. Killed at any moment, it leaves the last one that it finished. The writes
 * block, since a dozen trips to the thread pool take longer than they do.
 */
export class SaveWriter {
  private last?: Commit;

  constructor(
    private readonly folder: string,
    private readonly content: Content,
    stored?: StoredSave,
  ) {
    this.last = stored && {
      ...stored.envelope,
      snapshot: JSON.stringify(stored.snapshot),
      logBytes: stored.logBytes,
    };
  }

  /** Adds the entries to the log, and then commits them with the snapshot. After a failure, it can be given them again. */
  async save(snapshot: Snapshot, added: Entry[]): Promise<void> {
    const [json, lines] = [JSON.stringify(snapshot), added.map((entry) => JSON.stringify(entry))];
    const { entries = 0, logBytes = 0, checksums } = this.last ?? {};
    const content = checksums?.content ?? this.writeContent();
    const bytes = Buffer.from(
      lines.map((line, index) => (entries + index > 0 ? `\n${line}` : line)).join(''),
    );
    if (bytes.length > 0) this.append(bytes, logBytes);
    const log = lines.reduce((previous, line) => checksum(line, previous), checksums?.log ?? '');
    this.commit({
      snapshot: json,
      entries: entries + lines.length,
      logBytes: logBytes + bytes.length,
      checksums: { content, log },
    });
  }

  /** Notes, in the last save, lines that the round in progress is about to add to `future.txt`. */
  async expectInFuture(lines: string[]): Promise<void> {
    if (!this.last) return;
    const snapshot: Snapshot = JSON.parse(this.last.snapshot);
    snapshot.book.writing.push(...lines);
    this.commit({ ...this.last, snapshot: JSON.stringify(snapshot) });
  }

  private commit(commit: Commit): void {
    const { snapshot, entries, checksums } = commit;
    const head = JSON.stringify({
      format: FORMAT,
      entries,
      checksums: { ...checksums, snapshot: checksum(snapshot) },
    });
    writeFileAtomic.sync(join(this.folder, FILES.snapshot), `${head.slice(0, -1)},"snapshot":${snapshot}}`);
    this.last = commit;
  }

  private writeContent(): string {
    const json = JSON.stringify(this.content);
    writeFileAtomic.sync(join(this.folder, FILES.content), json);
    return checksum(json);
  }

  /** At the committed end, over whatever an interrupted save left beyond it. */
  private append(bytes: Buffer, at: number): void {
    const log = join(this.folder, FILES.log);
    if ((statSync(log, { throwIfNoEntry: false })?.size ?? 0) > at) truncateSync(log, at);
    appendFileSync(log, bytes, { flush: true });
  }
}
