import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  statfsSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { PASS_MARK } from '../../stories/trials/rubric.ts';
import type { StoredRun } from './format.ts';

export interface LedgerOptions {
  /** Undefined when none was named where one must be. */
  path?: string;
  environment: string;
  /** Whether a missing folder may be made. In production it means that a volume is not mounted. */
  makesFolder: boolean;
}

class LedgerError extends Error {
  constructor(why: string) {
    super(`The trials' ledger cannot be written, so no trial can be run. ${why}`);
  }
}

/** The record of finished runs, a JSON line for each. It says nothing of who ran them, and is only ever added to. */
export class Ledger {
  constructor(private readonly options: LedgerOptions) {}

  /** Throws, with the cause, unless a run could be entered now. */
  check(): void {
    this.using((_, path) => {
      if (statfsSync(path).bavail === 0) throw new LedgerError(`The disk that holds ${path} is full.`);
    });
  }

  /** Returns once it is on the disk. */
  append({ id, trial, version, finishedAt, score = 0 }: StoredRun): void {
    const status = score >= PASS_MARK ? 'passed' : 'failed';
    const entry = {
      eventId: randomUUID(),
      runId: id,
      at: finishedAt,
      trial,
      version,
      status,
      environment: this.options.environment,
    };
    this.using((file) => {
      const { size } = fstatSync(file);
      const last = Buffer.from('\n');
      if (size > 0) readSync(file, last, 0, 1, size - 1);
      // A write that a full disk cut short must not spoil the next.
      appendFileSync(file, `${last.toString() === '\n' ? '' : '\n'}${JSON.stringify(entry)}\n`, {
        flush: true,
      });
    });
  }

  /** For a run that an earlier try may have entered already. It reads the whole ledger. */
  appendOnce(run: StoredRun): void {
    const isEntered = this.using((_, path) =>
      readFileSync(path, 'utf8')
        .split('\n')
        .some((line) => line.includes(`"runId":"${run.id}"`) && line.trimEnd().endsWith('}')),
    );
    if (!isEntered) this.append(run);
  }

  private using<Result>(work: (file: number, path: string) => Result): Result {
    const { path, makesFolder } = this.options;
    if (!path) throw new LedgerError('In production, TIPSY_GNOME_LEDGER must name its file.');
    if (!makesFolder && !existsSync(dirname(path)))
      throw new LedgerError(`In production its folder, ${dirname(path)}, must exist already.`);
    let file: number | undefined;
    try {
      mkdirSync(dirname(path), { recursive: true });
      file = openSync(path, 'a+', 0o600);
      if (!fstatSync(file).isFile()) throw new LedgerError(`${path} is not an ordinary file.`);
      return work(file, path);
    } catch (error) {
      throw error instanceof LedgerError
        ? error
        : new LedgerError(
            `${path} gives ${(error as NodeJS.ErrnoException).code}. TIPSY_GNOME_LEDGER names another file.`,
          );
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }
}
