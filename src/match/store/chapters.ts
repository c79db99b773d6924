import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../../files/write-file.ts';
import type { Setup } from '../../stories/setup.ts';
import { chapterNumber } from '../../stories/week/week.ts';
import type { StoredMatch } from '../format.ts';
import { OWNER_ONLY } from './journal.ts';
import { readJournalFile, readMatch } from './read-match.ts';
import { FILES, readCoverFile } from './save-files.ts';

// A week is one save. Its journal is the morning or night in hand, and those that are over are kept beside it.

function chapterFile(chapter: number): string {
  return `chapter-${String(chapter).padStart(2, '0')}.jsonl`;
}

/** Makes way for the next journal. Killed at any point, the save still opens at the end of this one. */
export function shelveChapter(folder: string, chapter: number): void {
  const keep = (file: string, text: string | Buffer): void =>
    writeWhole(join(folder, file), text, { mode: OWNER_ONLY });
  keep(chapterFile(chapter), readFileSync(join(folder, FILES.journal)));
  keep(FILES.cover, JSON.stringify({ ...readCoverFile(folder), lines: 1 }));
}

export function readChapter(folder: string, chapter: number): StoredMatch {
  return readJournalFile(folder, chapterFile(chapter), 1);
}

function chaptersBefore({ week }: Setup): number[] {
  return Array.from({ length: week ? chapterNumber(week) - 1 : 0 }, (_, index) => index + 1);
}

/** All of a save, in order. A single night is one chapter. */
export function readChapters(folder: string): StoredMatch[] {
  const latest = readMatch(folder);
  return [
    ...chaptersBefore(latest.head.content.setup).map((chapter) => readChapter(folder, chapter)),
    latest,
  ];
}

/** Gives a fork all that came before the point at which it begins. */
export function copyChapters(from: string, to: string, setup: Setup): void {
  for (const file of chaptersBefore(setup).map(chapterFile))
    if (existsSync(join(from, file))) copyFileSync(join(from, file), join(to, file));
}
