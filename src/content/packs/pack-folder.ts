import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ContentError } from '../content-error.ts';
import type { Listed, PackFiles } from './pack-files.ts';
import { CLUTTER, checkCount, packFilesOf, storyIn } from './pack-files.ts';

function listFolder(pack: string): Listed[] {
  const listed: Listed[] = [];
  const pending = [''];
  for (const folder of pending)
    for (const entry of readdirSync(join(pack, folder), { withFileTypes: true })) {
      const path = `${folder}${entry.name}`;
      const file = join(pack, path);
      if (CLUTTER.test(path)) continue;
      // It could lead to any file of the reader's.
      if (entry.isSymbolicLink())
        throw new ContentError(`${file}: a pack cannot hold a link. Put the file itself there.`);
      if (entry.isDirectory()) pending.push(`${path}/`);
      else if (entry.isFile())
        listed.push({ path, bytes: statSync(file).size, read: () => readFileSync(file) });
      checkCount(pack, Math.max(listed.length, pending.length));
    }
  return listed;
}

export function readPackFolder(pack: string): PackFiles {
  return packFilesOf(pack, listFolder(pack));
}

export function storyFileOf(pack: string): string {
  return join(
    pack,
    storyIn(
      pack,
      listFolder(pack).map(({ path }) => path),
    ),
  );
}
