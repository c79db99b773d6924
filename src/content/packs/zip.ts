import AdmZip from 'adm-zip';
import { clean } from '../../language/clean.ts';
import { ContentError } from '../content-error.ts';
import { readBytes } from '../read-file.ts';
import type { Listed, PackFiles } from './pack-files.ts';
import { CLUTTER, checkCount, PACK_LIMITS, packFilesOf } from './pack-files.ts';

/** Folders and a file manager's leavings count as entries too. */
const ENTRIES_A_FILE = 4;

function unzipping<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof ContentError) throw error;
    throw new ContentError(
      `${file}: it is not a whole zip file, or it has a password. Ask for another copy.`,
    );
  }
}

/** The files in a zip. None is inflated until it is read, and then to no more than the size that it claims. */
export function listZip(file: string, megabytes: number, mostFiles: number): Listed[] {
  const bytes = readBytes(file, megabytes);
  return unzipping(file, () => {
    const zip = new AdmZip(bytes);
    if (zip.getEntryCount() > ENTRIES_A_FILE * mostFiles)
      throw new ContentError(`${file}: it has more than the limit of ${mostFiles} files.`);
    return zip.getEntries().flatMap((entry) => {
      // Some Windows tools write backslashes.
      const path = entry.entryName.replaceAll('\\', '/').replace(/^\.\//, '').normalize();
      if (/^(\/|[a-z]:)|(^|\/)\.\.(\/|$)/i.test(path))
        throw new ContentError(
          `${file}: "${clean(path).slice(0, 80)}" leads outside it, so it has been refused.`,
        );
      const read = (): Buffer => unzipping(file, () => entry.getData());
      const bytes = Math.max(entry.header.size, entry.header.method === 0 ? entry.header.compressedSize : 0);
      return path.endsWith('/') || CLUTTER.test(path) ? [] : { path, bytes, read };
    });
  });
}

export function readPackZip(file: string): PackFiles {
  const listed = listZip(file, PACK_LIMITS.megabytes, PACK_LIMITS.files);
  checkCount(file, listed.length);
  // Zipping a folder puts its name before every path.
  const [top = ''] = /^(?!(scenarios|characters|settings)\/)[^/]+\//i.exec(listed[0]?.path ?? '') ?? [];
  const isWrapped = listed.every(({ path }) => path.startsWith(top));
  return packFilesOf(
    file,
    listed.map((each) => (isWrapped ? { ...each, path: each.path.slice(top.length) } : each)),
  );
}

export function zipOf(folder: string, files: PackFiles['files']): Buffer {
  const zip = new AdmZip();
  for (const [path, bytes] of Object.entries(files)) zip.addFile(`${folder}/${path}`, bytes);
  return zip.toBuffer();
}
