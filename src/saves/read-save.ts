import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { World } from '../engine/world.ts';
import { defused } from '../language/clean.ts';
import { describeFileError } from '../language/file-error.ts';
import { checksum } from './checksum.ts';
import { type Envelope, FILES, FORMAT, type Save } from './format.ts';

/** A save, with what is needed to go on adding to it. */
export interface StoredSave extends Save {
  envelope: Envelope;
  logBytes: number;
}

function damaged(folder: string, file: string, how: string): Error {
  return new Error(
    `The save ${basename(folder)} is damaged: ${file} ${how}. It has been left as it is, in ${folder}. Restore it from a backup, or delete that folder.`,
  );
}

function readText(folder: string, file: string): string {
  try {
    return readFileSync(join(folder, file), 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') throw damaged(folder, file, 'is missing');
    throw new Error(`The save ${basename(folder)} could not be read: ${describeFileError(error)}`);
  }
}

function parse<Value>(folder: string, file: string, text: string): Value {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw damaged(folder, file, 'is cut short, or is not JSON');
  }
}

function verified<Value>(folder: string, file: string, value: Value, expected: string | undefined): Value {
  const json = JSON.stringify(value) ?? '';
  if (checksum(json) !== expected) throw damaged(folder, file, 'has been altered');
  return defused(json);
}

export function readEnvelope(folder: string): Envelope {
  const envelope = parse<Partial<Envelope> | null>(folder, FILES.snapshot, readText(folder, FILES.snapshot));
  const format = envelope?.format;
  if (typeof format === 'number' && format > FORMAT)
    throw new Error(
      `The save ${basename(folder)} is in format ${format}, and this version reads up to ${FORMAT}. Update tipsy-gnome to open it; it has been left as it is.`,
    );
  if (!envelope || format !== FORMAT) throw damaged(folder, FILES.snapshot, 'names no known format');
  return {
    ...envelope,
    snapshot: verified(folder, FILES.snapshot, envelope.snapshot, envelope.checksums?.snapshot),
  } as Envelope;
}

/** Reads a save whole, or throws a message that names it and what is wrong. It writes nothing. */
export function readSave(folder: string): StoredSave {
  const envelope = readEnvelope(folder);
  const { checksums, snapshot } = envelope;
  const content = verified(
    folder,
    FILES.content,
    parse<Save['content']>(folder, FILES.content, readText(folder, FILES.content)),
    checksums.content,
  );
  const lines = readText(folder, FILES.log).split('\n').slice(0, envelope.entries);
  const jsons = lines.map((line) => JSON.stringify(parse(folder, FILES.log, line)));
  if (jsons.reduce((previous, json) => checksum(json, previous), '') !== checksums.log)
    throw damaged(folder, FILES.log, 'is cut short, or has been altered');
  return {
    content,
    snapshot,
    envelope,
    entries: defused(`[${jsons}]`),
    logBytes: Buffer.byteLength(lines.join('\n')),
  };
}

/** The world as it stood, with its events put back. It is a copy, to be played on. */
export function worldOf({ snapshot, entries }: Save): World {
  return {
    ...structuredClone(snapshot.world),
    log: entries.flatMap(({ events }) => events),
    chronicle: entries.flatMap(({ acts }) => acts),
  };
}
