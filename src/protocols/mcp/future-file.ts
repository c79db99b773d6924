import { cp, readFile, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { writeWhole } from '../../files/write-file.ts';

const MAX_BYTES = 64 * 1024;

/** Some way of reading and writing a file. */
export interface FileAccess {
  kind: 'mcp' | 'direct';
  /** Gets ready ahead of the first read or write. It never rejects. */
  start(): Promise<unknown>;
  read(path: string): Promise<string>;
  write(path: string, text: string): Promise<void>;
  close(): Promise<void>;
}

export const directAccess: FileAccess = {
  kind: 'direct',
  start: async () => {},
  read: (path) => readFile(path, 'utf8'),
  write: async (path, text) => writeWhole(path, text),
  close: async () => {},
};

/** Gives a night a wizard folder of its own, leaving alone whatever is in it already. The lore stays where it is. */
export async function furnishWizardFolder(template: string, folder: string): Promise<string> {
  await cp(template, folder, { recursive: true, force: false, filter: (path) => !path.endsWith('.yaml') });
  return realpath(folder);
}

/** The `future.txt` in a wizard folder. */
export class FutureFile {
  readonly file: string;
  readonly kind: FileAccess['kind'];

  constructor(
    folder: string,
    private readonly access: FileAccess,
  ) {
    this.file = join(folder, 'future.txt');
    this.kind = access.kind;
  }

  start(): Promise<unknown> {
    return this.access.start();
  }

  /** A file that has been deleted is a blank page. */
  async read(): Promise<string> {
    const size = (await stat(this.file).catch(() => undefined))?.size;
    if (size === undefined) return '';
    // Checked before it is asked for, since a large reply kills the connection to the MCP child.
    if (size > MAX_BYTES) throw new Error('it is larger than the limit of 64 KB');
    return this.access.read(this.file);
  }

  write(text: string): Promise<void> {
    return this.access.write(this.file, text);
  }

  close(): Promise<void> {
    return this.access.close();
  }
}
