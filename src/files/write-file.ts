import writeFileAtomic from 'write-file-atomic';

const WAITS_MS = [10, 30, 100, 300];

/** On Windows, a virus scanner or an indexer may hold a file for a moment, and a rename then fails. */
export function patiently(work: () => void): void {
  for (const wait of WAITS_MS) {
    try {
      work();
      return;
    } catch (error) {
      if (!['EPERM', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  work();
}

/** The file is left as it was, or as it should be, and never in between. */
export function writeWhole(path: string, content: string | Buffer, options?: { mode: number }): void {
  patiently(() => writeFileAtomic.sync(path, content, options));
}
