import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../../files/write-file.ts';
import { type Entry, FORMAT, type Head, type Recorder, type StoredMatch, type Summary } from '../format.ts';
import { Journal, type JournalEnd, OWNER_ONLY } from './journal.ts';
import { type Cover, FILES, OLD_FILES } from './save-files.ts';

/** Writes one match into its folder. Killed at any moment, it leaves a journal that opens. */
export class SaveRecorder implements Recorder {
  private journal: Journal;
  private covered = '';

  /** With no `end`, the journal is still to be begun. */
  constructor(
    private readonly folder: string,
    end?: JournalEnd,
  ) {
    this.journal = new Journal(join(folder, FILES.journal), end);
  }

  begin(head: Head): void {
    this.journal = new Journal(join(this.folder, FILES.journal));
    this.journal.add(head);
  }

  add(entry: Entry, vital: boolean): void {
    this.journal.add(entry, vital);
  }

  flush(summary: Summary): void {
    this.journal.flush();
    if (JSON.stringify(summary) === this.covered) return;
    const cover: Cover = { format: FORMAT, summary, lines: this.journal.lines };
    writeWhole(join(this.folder, FILES.cover), JSON.stringify(cover), { mode: OWNER_ONLY });
    // Only now is an imported night's journal the save.
    if (!this.covered)
      for (const file of Object.values(OLD_FILES)) rmSync(join(this.folder, file), { force: true });
    this.covered = JSON.stringify(summary);
  }
}

/** For a match that is to be written whole into a folder: a fork, or one that was imported. */
export function copyInto<Into extends Recorder>(recorder: Into, { head, entries }: StoredMatch): Into {
  recorder.begin(head);
  for (const entry of entries) recorder.add(entry, true);
  return recorder;
}
