import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { World } from '../../engine/world.ts';
import { type Entry, FORMAT, type Head, type Recorder, type StoredMatch, type Summary } from '../format.ts';
import { importTable } from '../store/import-table.ts';
import { Journal, JournalDamage, readJournal } from '../store/journal.ts';
import type { MatchStore } from '../store/match-store.ts';
import { readMatch, recorderFor } from '../store/read-match.ts';
import { copyInto, SaveRecorder } from '../store/save-recorder.ts';

export const TABLE_FILES = { current: 'table.jsonl', guests: 'guests.jsonl', sign: 'sign.json' };

/** All that `table.jsonl` holds since format 2. */
interface Current {
  format: number;
  night: string;
}

function refusal(path: string, how: string): Error {
  return new Error(
    `${path} ${how}. It has been left as it is. Restore it from a backup, or move it away to start afresh.`,
  );
}

function linesIn(path: string): unknown[] {
  try {
    return readJournal(path, false).values;
  } catch (error) {
    throw error instanceof JournalDamage ? refusal(path, error.message) : error;
  }
}

/** Keeps each of a table's nights with the other saves, and notes which is under way. */
export class TableRecorder implements Recorder {
  private readonly path: string;
  private night?: { id: string; recorder: Recorder };
  private noted?: string;

  constructor(
    folder: string,
    private readonly store: MatchStore,
  ) {
    this.path = join(folder, TABLE_FILES.current);
  }

  /** The night that was under way, if there was one, which this then carries on writing. */
  takeUp(): StoredMatch | undefined {
    if (!existsSync(this.path)) return undefined;
    const lines = linesIn(this.path);
    const { format, night: id = '' } = (lines[0] ?? {}) as Partial<Current>;
    if (Number(format) > FORMAT)
      throw new Error(
        `${this.path} is in format ${format}, and this version reads up to ${FORMAT}. Update tipsy-gnome to open it; it has been left as it is.`,
      );
    if (format === 1) {
      const imported = importTable(lines);
      copyInto(this, imported);
      return imported;
    }
    if (format !== FORMAT || !/^[\w-]+$/.test(id))
      throw refusal(this.path, 'is damaged: it names no known format');
    if (!existsSync(this.store.folderOf(id)))
      throw refusal(this.path, `names the night ${id}, which is no longer among the saves`);
    const stored = readMatch(this.store.folderOf(id));
    this.night = { id, recorder: recorderFor(this.store.folderOf(id), stored) };
    this.noted = id;
    return stored;
  }

  begin(head: Head): void {
    const id = this.store.add();
    this.night = { id, recorder: new SaveRecorder(this.store.folderOf(id)) };
    this.night.recorder.begin(head);
  }

  add(entry: Entry, vital: boolean): void {
    this.night?.recorder.add(entry, vital);
  }

  flush(summary: Summary, world: World): void {
    if (!this.night) return;
    const { id, recorder } = this.night;
    recorder.flush(summary, world);
    if (this.noted === id) return;
    const note = new Journal(this.path);
    note.add({ format: FORMAT, night: id } satisfies Current);
    note.flush();
    this.noted = id;
  }
}
