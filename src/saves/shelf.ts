import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FILES, type Summary } from './format.ts';
import { holderOf } from './lock.ts';
import { readEnvelope } from './read-save.ts';

const NIGHTS_KEPT = 50;

/** A save as it is listed: with its summary, or with why it cannot be opened. */
export type Listing = { id: string; savedAt: number } & (
  | { summary: Summary; trouble?: undefined }
  | { summary?: undefined; trouble: string }
);

/** The saved nights in a home, each in a folder of its own. */
export class Shelf {
  private readonly root: string;

  constructor(home: string) {
    this.root = join(home, 'nights');
  }

  folderOf(id: string): string {
    return join(this.root, id);
  }

  /** Makes the folder for a new night, and gives its id. */
  add(): string {
    const id = `${new Date().toISOString().slice(0, 10)}-${randomBytes(3).toString('hex')}`;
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
      const savedAt = statSync(join(this.folderOf(id), FILES.snapshot), { throwIfNoEntry: false })?.mtimeMs;
      return savedAt === undefined ? [] : { id, savedAt };
    });
    for (const each of dated.sort((one, other) => other.savedAt - one.savedAt)) {
      try {
        yield { ...each, summary: readEnvelope(this.folderOf(each.id)).snapshot.summary };
      } catch (error) {
        yield { ...each, trouble: (error as Error).message };
      }
    }
  }

  /** Those that could be continued, and those that might have been if they could be read. */
  *unfinished(): Generator<Listing> {
    for (const listing of this.list())
      if (!listing.summary || ['playing', 'unplayed'].includes(listing.summary.state)) yield listing;
  }

  /** Clears out old nights, but never one that is half played, in use or unreadable. */
  prune(): void {
    for (const { id, summary } of [...this.list()].slice(NIGHTS_KEPT)) {
      if (summary && summary.state !== 'playing' && !holderOf(this.folderOf(id))) this.remove(id);
    }
  }
}
