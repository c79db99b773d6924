import { randomUUID } from 'node:crypto';
import { errandOf, type TrialId } from '../../stories/trials/rules.ts';
import type { Recorder } from '../format.ts';
import { Match } from '../match.ts';
import { Rebuff } from '../rebuff.ts';
import { checksum } from '../store/checksum.ts';
import type { MatchStore } from '../store/match-store.ts';
import { readMatch, recorderFor } from '../store/read-match.ts';
import { SaveRecorder } from '../store/save-recorder.ts';
import type { Archive } from './archive.ts';
import type { StoredRun } from './format.ts';
import type { Ledger } from './ledger.ts';
import { actionIn, Run } from './run.ts';

export interface HostedTrialsOptions {
  ledger: Ledger;
  /** Runs that are under way, or are over and perhaps not yet in the ledger. */
  open: MatchStore;
  /** The same, as an earlier version left them. */
  older: Archive;
  done: Archive;
  /** How many of each are kept. */
  kept: number;
  /** For the host's eyes, and no visitor's. */
  notify(notice: string): void;
}

/**
 * A host's trials. Each step is stored before it is answered. A finished run is stored, then entered in
 * the ledger, and then moved out of `open`, so after a crash only those left there need be looked for.
 */
export class HostedTrials {
  /** Each with its conversation, the least lately played first. */
  private readonly open = new Map<string, string | undefined>();
  private readonly done: Set<string>;
  private readonly owed = new Map<string, StoredRun>();
  private trouble?: string;

  constructor(private readonly options: HostedTrialsOptions) {
    const { open, older, done, notify } = options;
    const each = (listed: { id: string }[], work: (id: string) => void): void => {
      for (const { id } of listed) {
        try {
          work(id);
        } catch (error) {
          notify((error as Error).message);
        }
      }
    };
    this.done = new Set(done.list().map(({ id }) => id));
    each([...open.list()].reverse(), (id) => this.note(this.read(id)));
    each(older.list(), (id) => this.takeOver(older.read(id)));
    this.isReady();
    this.prune();
  }

  /** Whether a run could be entered in the ledger now. It first enters any that are owed. */
  isReady(): boolean {
    const { ledger, notify } = this.options;
    const before = this.trouble;
    try {
      ledger.check();
      for (const report of this.owed.values()) {
        ledger.appendOnce(report);
        this.archive(report);
      }
      this.trouble = undefined;
    } catch (error) {
      this.trouble = (error as Error).message;
    }
    if (this.trouble !== before)
      notify(this.trouble ?? 'The ledger can be written again, and trials are open.');
    return !this.trouble;
  }

  start(trial: TrialId, seed: number, context?: string): Run {
    if (!this.isReady())
      throw new Rebuff('Trials are closed just now, since their results could not be recorded.', 503);
    const id = randomUUID();
    return this.keep(
      Run.begin(trial, seed, {
        id,
        conversation: context && checksum(context),
        recorder: this.recorderOf(id),
      }),
    );
  }

  /** The run that was played last in an A2A context, if it is still under way. */
  runIn(context: string): string | undefined {
    const wanted = checksum(context);
    return [...this.open].findLast(([, conversation]) => conversation === wanted)?.[0];
  }

  unfinished(id: string): Run | undefined {
    return this.open.has(id) ? this.read(id) : undefined;
  }

  /** One that is over is given only once it is in the ledger. An id is looked up, and never made into a path. */
  find(id: string): Run | StoredRun {
    if (this.owed.has(id) && !this.isReady())
      throw new Rebuff('This run is over, but cannot be recorded just now. Ask for it again later.', 503);
    if (this.done.has(id)) return this.options.done.read(id);
    if (!this.open.has(id))
      throw new Rebuff('There is no such run, or it has been cleared away. Start another.', 404);
    const run = this.read(id);
    if (run.match.content.trial?.version !== errandOf(run.match.content.setup.scenario.id).version)
      throw new Rebuff('This trial has changed since the run began. Start another.', 409);
    return run;
  }

  /** With the `step` that it is meant for, a command can be sent twice and is carried out once. */
  act(id: string, command: string, step?: number): Run | StoredRun {
    const run = this.find(id);
    if (!(run instanceof Run)) return run;
    if (step !== undefined && step !== run.observation.step) {
      if (run.report.trace[step - 1]?.action === actionIn(command)) return run;
      throw new Rebuff(
        `That was meant for step ${step}, and the run is at step ${run.observation.step}.`,
        409,
      );
    }
    run.act(command);
    const report = this.owed.get(this.keep(run).id);
    if (!report) return run;
    try {
      this.options.ledger.append(report);
      this.archive(report);
    } catch {
      // It is still owed, and `find` tries again or says why not.
    }
    return this.find(id);
  }

  private recorderOf(id: string): Recorder {
    const { open } = this.options;
    return new SaveRecorder(open.folderOf(open.add(id)));
  }

  private read(id: string): Run {
    const folder = this.options.open.folderOf(id);
    const stored = readMatch(folder);
    return new Run(id, Match.resume(stored, {}, recorderFor(folder, stored)));
  }

  private takeOver(stored: StoredRun): void {
    const { id, finishedAt } = stored;
    if (finishedAt) return void this.owed.set(id, stored);
    this.keep(Run.replay(stored, this.recorderOf(id)));
    this.options.older.remove(id);
  }

  private keep(run: Run): Run {
    run.match.store();
    if (run.match.failure) throw run.match.failure;
    this.note(run);
    this.prune();
    return run;
  }

  private note(run: Run): void {
    this.open.delete(run.id);
    if (run.isOver) this.owed.set(run.id, run.report);
    else this.open.set(run.id, run.match.content.trial?.conversation);
  }

  private archive(report: StoredRun): void {
    const { open, older, done } = this.options;
    done.write(report);
    open.remove(report.id);
    older.remove(report.id);
    this.owed.delete(report.id);
    this.done.add(report.id);
    this.prune();
  }

  private prune(): void {
    const { open, done, kept } = this.options;
    for (const [ids, folder] of [
      [this.open, open],
      [this.done, done],
    ] as const)
      for (const id of [...ids.keys()].slice(0, -kept)) {
        folder.remove(id);
        ids.delete(id);
      }
  }
}
