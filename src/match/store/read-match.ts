import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Entry, Head, Recorder, StoredMatch } from '../format.ts';
import { importNight } from './import-night.ts';
import { JournalDamage, type JournalEnd, readJournal } from './journal.ts';
import { type Cover, damaged, FILES, readCoverFile } from './save-files.ts';
import { copyInto, SaveRecorder } from './save-recorder.ts';

/** A stored match, with where its journal ends. One of an older format has no journal yet. */
export type ReadMatch = StoredMatch & { end?: JournalEnd };

/** Reads a match whole, or throws a message that names it and what is wrong. It writes nothing. */
export function readMatch(folder: string): ReadMatch {
  const cover = readCoverFile(folder);
  if (cover.format === 1) return importNight(folder, cover);
  return readJournalFile(folder, FILES.journal, (cover as Cover).lines);
}

/** One that has fewer than `lines` has been cut short. */
export function readJournalFile(folder: string, file: string, lines: number): ReadMatch {
  if (!existsSync(join(folder, file))) throw damaged(folder, file, 'is missing');
  try {
    const {
      values: [head, ...entries],
      end,
    } = readJournal(join(folder, file));
    if (!(end.lines >= lines)) throw new JournalDamage(end.lines + 1);
    return { head: head as Head, entries: entries as Entry[], end };
  } catch (error) {
    throw error instanceof JournalDamage
      ? damaged(folder, file, `is cut short or altered at line ${error.line}`)
      : error;
  }
}

/** What carries on writing a match that has been read. */
export function recorderFor(folder: string, read: ReadMatch): Recorder {
  return read.end ? new SaveRecorder(folder, read.end) : copyInto(new SaveRecorder(folder), read);
}
