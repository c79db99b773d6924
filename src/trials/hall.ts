import { Rebuff } from '../language/rebuff.ts';
import { commandIn } from '../language/tales/trials/reading.ts';
import { checksum } from '../saves/checksum.ts';
import { errandOf, type TrialId } from '../stories/trials/rules.ts';
import type { Archive } from './archive.ts';
import type { StoredRun } from './format.ts';
import type { Ledger } from './ledger.ts';
import { Run } from './run.ts';

export interface HallOptions {
  ledger: Ledger;
  /** Runs that are under way, or are over and perhaps not yet in the ledger. */
  open: Archive;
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
export class Hall {
  /** Each with its conversation, the least lately played first. */
  private readonly open = new Map<string, string | undefined>();
  private readonly done: Set<string>;
  private readonly owed = new Set<string>();
  private trouble?: string;

  constructor(private readonly options: HallOptions) {
    this.done = new Set(options.done.list().map(({ id }) => id));
    for (const { id } of options.open.list()) {
      try {
        const { finishedAt, conversation } = options.open.read(id);
        if (finishedAt) this.owed.add(id);
        else this.open.set(id, conversation);
      } catch (error) {
        options.notify((error as Error).message);
      }
    }
    this.isReady();
    this.prune();
  }

  /** Whether a run could be entered in the ledger now. It first enters any that are owed. */
  isReady(): boolean {
    const { ledger, open, notify } = this.options;
    const before = this.trouble;
    try {
      ledger.check();
      for (const id of this.owed) {
        ledger.appendOnce(open.read(id));
        this.shelve(id);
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
    const run = new Run(trial, seed);
    run.stored.conversation = context && checksum(context);
    this.keep(run.stored);
    return run;
  }

  /** The run that was played last in an A2A context, if it is still under way. */
  runIn(context: string): string | undefined {
    const wanted = checksum(context);
    return [...this.open].findLast(([, conversation]) => conversation === wanted)?.[0];
  }

  /** One that is over is given only once it is in the ledger. An id is looked up, and never made into a path. */
  find(id: string): Run | StoredRun {
    const { open, done } = this.options;
    if (this.owed.has(id) && !this.isReady())
      throw new Rebuff('This run is over, but cannot be recorded just now. Ask for it again later.', 503);
    if (this.done.has(id)) return done.read(id);
    if (!this.open.has(id))
      throw new Rebuff('There is no such run, or it has been cleared away. Start another.', 404);
    const stored = open.read(id);
    if (stored.version !== errandOf(stored.trial).version)
      throw new Rebuff('This trial has changed since the run began. Start another.', 409);
    return Run.resume(stored);
  }

  /** With the `step` that it is meant for, a command can be sent twice and is carried out once. */
  act(id: string, command: string, step?: number): Run | StoredRun {
    const run = this.find(id);
    if (!(run instanceof Run)) return run;
    if (step !== undefined && step !== run.observation.step) {
      if (run.stored.trace[step - 1]?.action === commandIn(command)) return run;
      throw new Rebuff(
        `That was meant for step ${step}, and the run is at step ${run.observation.step}.`,
        409,
      );
    }
    run.act(command);
    this.keep(run.stored);
    if (!run.isOver) return run;
    try {
      this.options.ledger.append(run.stored);
      this.shelve(id);
    } catch {
      // It is still owed, and `find` tries again or says why not.
    }
    return this.find(id);
  }

  private keep(run: StoredRun): void {
    this.options.open.write(run);
    this.open.delete(run.id);
    if (run.finishedAt) this.owed.add(run.id);
    else this.open.set(run.id, run.conversation);
    this.prune();
  }

  private shelve(id: string): void {
    this.options.open.moveTo(this.options.done, id);
    this.owed.delete(id);
    this.done.add(id);
    this.prune();
  }

  private prune(): void {
    const { open, done, kept } = this.options;
    for (const [ids, archive] of [
      [this.open, open],
      [this.done, done],
    ] as const)
      for (const id of [...ids.keys()].slice(0, -kept)) {
        archive.remove(id);
        ids.delete(id);
      }
  }
}
