import { constants } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { checksum } from './checksum.ts';
import { type Content, type Entry, type Envelope, FILES, FORMAT, type Snapshot } from './format.ts';
import type { StoredSave } from './read-save.ts';

/** Writes one night's save. Killed at any moment, it leaves the last one that it finished. */
export class SaveWriter {
  private committed?: Pick<StoredSave, 'envelope' | 'logBytes'>;

  constructor(
    private readonly folder: string,
    private readonly content: Content,
    stored?: StoredSave,
  ) {
    this.committed = stored && { envelope: stored.envelope, logBytes: stored.logBytes };
  }

  /** Adds the entries to the log, and then commits them with the snapshot. After a failure, it can be given them again. */
  async save(snapshot: Snapshot, entries: Entry[]): Promise<void> {
    const { envelope: last, logBytes = 0 } = this.committed ?? {};
    const content = last?.checksums.content ?? (await this.writeContent());
    const lines = entries.map((entry) => JSON.stringify(entry));
    const added = Buffer.from(
      lines.map((line, index) => (logBytes + index > 0 ? `\n${line}` : line)).join(''),
    );
    if (added.length > 0) await this.append(added, logBytes);
    const log = lines.reduce((previous, line) => checksum(line, previous), last?.checksums.log ?? '');
    const checksums = { content, log, snapshot: checksum(JSON.stringify(snapshot)) };
    const envelope: Envelope = {
      format: FORMAT,
      entries: (last?.entries ?? 0) + lines.length,
      checksums,
      snapshot,
    };
    await writeFileAtomic(join(this.folder, FILES.snapshot), JSON.stringify(envelope));
    this.committed = { envelope, logBytes: logBytes + added.length };
  }

  private async writeContent(): Promise<string> {
    const json = JSON.stringify(this.content);
    await writeFileAtomic(join(this.folder, FILES.content), json);
    return checksum(json);
  }

  /** At the committed end, over whatever an interrupted save left beyond it. */
  private async append(bytes: Buffer, at: number): Promise<void> {
    const log = await open(
      join(this.folder, FILES.log),
      constants.O_WRONLY | constants.O_CREAT | constants.O_APPEND,
    );
    try {
      if ((await log.stat()).size > at) await log.truncate(at);
      await log.appendFile(bytes);
      await log.datasync();
    } finally {
      await log.close();
    }
  }
}
