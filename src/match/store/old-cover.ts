import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import type { World } from '../../engine/world.ts';
import { defused } from '../../language/clean.ts';
import type { Thread } from '../../rules/reading/read.ts';
import type { Summary, Surroundings } from '../format.ts';
import type { BookState } from '../future/future-book.ts';
import { checksum } from './checksum.ts';
import { damaged, FILES } from './save-files.ts';

/** `night.json` in format 1, which vouches for the other two files. */
export interface Envelope {
  entries: number;
  checksums?: Record<'content' | 'log' | 'snapshot', string>;
  snapshot: {
    summary: Omit<Summary, 'state' | 'driver'> & { state: Summary['state'] | 'watched' };
    world: Omit<World, 'log' | 'chronicle'>;
    thread: Omit<Thread, 'proposed'> & { proposed?: Intent; lastPerson?: Id };
    /** `writing` is what a round that was never saved may have left in the file. */
    book: BookState & { writing: string[] };
  } & Pick<Surroundings, 'usage' | 'contexts'>;
}

export function verified<Value>(
  folder: string,
  file: string,
  value: Value,
  expected: string | undefined,
): Value {
  const json = JSON.stringify(value) ?? '';
  if (checksum(json) !== expected) throw damaged(folder, file, 'has been altered');
  return defused(json);
}

export function snapshotIn(folder: string, cover: object): Envelope['snapshot'] {
  const { snapshot, checksums } = cover as Envelope;
  return verified(folder, FILES.cover, snapshot, checksums?.snapshot);
}

export function importSummary(folder: string, cover: object): Summary {
  const { state, ...summary } = snapshotIn(folder, cover).summary;
  return {
    ...summary,
    state: state === 'watched' ? 'playing' : state,
    driver: state === 'watched' ? 'bot' : 'person',
  };
}
