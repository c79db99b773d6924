import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { defused } from '../../language/clean.ts';
import type { Summary } from '../format.ts';
import { lockHolderOf } from './lock.ts';
import { importSummary } from './old-cover.ts';
import { type Cover, damaged, FILES, readCoverFile } from './save-files.ts';

const NIGHTS_KEPT = 50;

/** A save as it is listed: with its summary, or with why it cannot be opened. */
export type Listing = { id: string; savedAt: number } & (
  | { summary: Summary; trouble?: undefined }
  | { summary?: undefined; trouble: string }
);

function summaryIn(folder: string): Summary {
  const cover = readCoverFile(folder);
  if (cover.format === 1) return importSummary(folder, cover);
  const { summary } = defused<Partial<Cover>>(JSON.stringify(cover));
  if (typeof summary?.state !== 'string') throw damaged(folder, FILES.cover, 'has been altered');
  return summary;
}

/** Matches of every kind, each in a folder of its own. */
export class MatchStore {
  constructor(private readonly root: string) {}

  folderOf(id: string): string {
    return join(this.root, id);
  }

  /** Makes the folder for a new match, and gives its id. */
  add(id = `${new Date().toISOString().slice(0, 10)}-${randomBytes(3).toString('hex')}`): string {
    mkdirSync(this.folderOf(id), { recursive: true });
    return id;
  }

  remove(id: string): void {
    rmSync(this.folderOf(id), { recursive: true, force: true });
  }

  /** The latest first. Each is read only when it is reached. */
  *list(): Generator<Listing> {
    const folders = existsSync(this.root)
      ? readdirSync(this.root, { withFileTypes: true }).filter((each) => each.isDirectory())
      : [];
    const dated = folders.flatMap(({ name: id }) => {
      const [covered, added = 0] = [FILES.cover, FILES.journal].map(
        (file) => statSync(join(this.folderOf(id), file), { throwIfNoEntry: false })?.mtimeMs,
      );
      return covered === undefined ? [] : { id, savedAt: Math.max(covered, added) };
    });
    for (const each of dated.sort((one, other) => other.savedAt - one.savedAt)) {
      try {
        yield { ...each, summary: summaryIn(this.folderOf(each.id)) };
      } catch (error) {
        yield { ...each, trouble: (error as Error).message };
      }
    }
  }

  /** Those that a person could continue, or might have if they could be read. Any that have no move in them come last. */
  *unfinished(): Generator<Listing> {
    const unplayed: Listing[] = [];
    for (const listing of this.list()) {
      const { state = 'playing', driver = 'person' } = listing.summary ?? {};
      if (driver === 'person' && state === 'playing') yield listing;
      if (driver === 'person' && state === 'unplayed') unplayed.push(listing);
    }
    yield* unplayed;
  }

  /** Clears out old nights, but never one that is half played, in use, unreadable or `spared`. A table's are counted apart. */
  prune(spared: unknown[] = []): void {
    const all = [...this.list()];
    const isShared = ({ summary }: Listing): boolean => summary?.driver === 'table';
    for (const nights of [all.filter(isShared), all.filter((each) => !isShared(each))])
      for (const { id, summary } of nights.slice(NIGHTS_KEPT)) {
        const isUnwanted = summary && (summary.state !== 'playing' || summary.driver === 'bot');
        if (isUnwanted && !spared.includes(id) && !lockHolderOf(this.folderOf(id))) this.remove(id);
      }
  }
}

export function nightsIn(home: string): MatchStore {
  return new MatchStore(join(home, 'nights'));
}
