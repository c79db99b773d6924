import type { Act, Event } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { defused } from '../../language/clean.ts';
import type { Line } from '../../language/line.ts';
import type { Thread } from '../../rules/reading/read.ts';
import type { Setup } from '../../stories/setup.ts';
import { type Content, type Entry, FORMAT, type StoredMatch } from '../format.ts';
import { checksum } from './checksum.ts';
import { importedEntry, upgradeWorld } from './format-1.ts';
import { type Envelope, snapshotIn, verified } from './old-cover.ts';
import { damaged, OLD_FILES, parseSaveFile, readSaveFile } from './save-files.ts';

interface OldContent extends Pick<Content, 'personas' | 'remotes'> {
  billing: Setup;
  watch: boolean;
}

interface OldEntry {
  clock: string;
  events: Event[];
  acts: Act[];
  told: Record<Id, Line[]>;
}

function logIn(folder: string, { entries, checksums }: Envelope): OldEntry[] {
  const lines = readSaveFile(folder, OLD_FILES.log).split('\n').slice(0, entries);
  const jsons = lines.map((line) => JSON.stringify(parseSaveFile(folder, OLD_FILES.log, line)));
  if (jsons.reduce((previous, json) => checksum(json, previous), '') !== checksums?.log)
    throw damaged(folder, OLD_FILES.log, 'is cut short, or has been altered');
  return defused(`[${jsons}]`);
}

/** A night of format 1, as a match. It writes nothing. */
export function importNight(folder: string, cover: object): StoredMatch {
  const envelope = cover as Envelope;
  const { world, thread: kept, book, usage, contexts } = snapshotIn(folder, cover);
  const { proposed, lastPerson, ...rest } = kept;
  const thread: Thread = {
    ...rest,
    proposed: proposed && { intent: proposed },
    people: lastPerson ? [lastPerson] : [],
  };
  const old = parseSaveFile<OldContent>(folder, OLD_FILES.content, readSaveFile(folder, OLD_FILES.content));
  const {
    billing: setup,
    watch,
    ...company
  } = verified(folder, OLD_FILES.content, old, envelope.checksums?.content);
  const log = logIn(folder, envelope);
  const told = log.map(
    ({ clock, told }): Entry => ({
      input: { kind: 'tell' },
      round: 0,
      clock,
      posts: Object.entries(told).map(([id, lines]) => ({ to: [id], message: { lines, at: '', room: '' } })),
    }),
  );
  const whole = {
    ...world,
    log: log.flatMap(({ events }) => events),
    chronicle: log.flatMap(({ acts }) => acts),
  };
  const opening = importedEntry(upgradeWorld(whole, setup), {
    players: setup.players,
    seats: Object.fromEntries(Object.keys(setup.players).map((id) => [id, { dozing: false, thread }])),
    surroundings: {
      future: { known: [...book.known, ...book.writing], unread: book.unread },
      usage,
      contexts,
    },
  });
  return {
    head: { format: FORMAT, content: { ...company, setup, driver: watch ? 'bot' : 'person' }, queues: {} },
    entries: [...told, opening],
  };
}
