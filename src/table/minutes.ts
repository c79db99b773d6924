import { EventEmitter, once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Id } from '../engine/id.ts';
import type { Line } from '../language/line.ts';
import { Journal, readJournal } from '../saves/journal.ts';
import type { PlayerSeat } from '../stories/deal.ts';
import type { Night } from '../stories/story.ts';
import { type Addressed, type Draft, draftsOf, finales, postsOf, stirrings } from './crier.ts';
import { type Input, type Receipt, TABLE_FORMAT, type TableEntry, type TableSnapshot } from './format.ts';
import { TableState } from './table-state.ts';

/** A longer journal would slow a restart, and a shorter one would pause talk for a snapshot too often. */
const LONGEST_JOURNAL = 1_000_000;

/** A seat's command, and what the game has to say of it before and after whatever it brings about. */
export interface Command {
  receipt: Receipt;
  before: Line[];
  after?: Line[];
}

/** The table as it was last stored, if there is one. Offline minds finish whatever was under way. It writes nothing. */
export function restoreTable(path: string): TableState | undefined {
  if (!existsSync(path)) return undefined;
  const [snapshot, ...entries] = readJournal(path) as [TableSnapshot | undefined, ...TableEntry[]];
  if (snapshot?.format !== TABLE_FORMAT)
    throw new Error(
      snapshot && snapshot.format > TABLE_FORMAT
        ? `${path} is in format ${snapshot.format}, and this version reads up to ${TABLE_FORMAT}. Update tipsy-gnome to open it; it has been left as it is.`
        : `${path} is damaged: it names no known format. It has been left as it is. Restore it from a backup, or move it away to start afresh.`,
    );
  const state = new TableState(snapshot);
  for (const entered of entries) {
    state.apply(entered);
    state.deliver(entered);
  }
  state.finishOffline();
  state.deliver({ posts: postsOf(state.night.world, draftsOf(state.night, state.untold)) });
  return state;
}

/**
 * The only way by which a table changes. All that is entered in one turn of the event loop is stored
 * with one write, after which it emits `stored`. A write that fails is an `error`, and the end of it.
 */
export class Minutes extends EventEmitter<{ stored: []; error: [Error] }> {
  private readonly journal: Journal<TableSnapshot, TableEntry>;
  private due?: NodeJS.Immediate;
  private failure?: Error;

  constructor(
    readonly state: TableState,
    path: string,
  ) {
    super();
    this.setMaxListeners(0);
    this.journal = new Journal(path);
  }

  /** Gives what the seat whose command it was is told at once. */
  enter(input: Input, command?: Command): Draft | undefined {
    const { state } = this;
    // Whatever was being held back is no part of the answer to a command.
    if (command && 'seat' in input && state.untold.length > 0) this.enter({ kind: 'tell', seat: input.seat });
    state.apply(input);
    let drafts = this.draftsAfter(input);
    let own: Draft | undefined;
    if (command && 'seat' in input) {
      const [, { lines = [], rolls, chatter = true } = {}] = drafts?.find(([id]) => id === input.seat) ?? [];
      own = { lines: [...command.before, ...lines, ...(command.after ?? [])], rolls, chatter, own: true };
      drafts = [...(drafts ?? []).filter(([id]) => id !== input.seat), [input.seat, own]];
    }
    const entered = {
      ...input,
      posts: drafts && postsOf(state.night.world, drafts),
      receipt: command?.receipt,
    };
    state.deliver(entered);
    this.journal.add(entered, input.kind !== 'read');
    this.due ??= setImmediate(() => this.store());
    return own;
  }

  /** Tells the verdicts and opens the next night, as one change. */
  turnTo(night: Night, staying: Record<Id, PlayerSeat>): void {
    const { state } = this;
    state.deliver({ posts: postsOf(state.night.world, finales(state.night)) });
    state.turnTo(night, staying);
    state.deliver({ posts: postsOf(night.world, draftsOf(night, state.untold)) });
    this.store(true);
  }

  async stored(): Promise<void> {
    if (this.failure) throw this.failure;
    if (this.due) await once(this, 'stored');
  }

  /** Nothing may be shown to anybody while this is false. */
  get isStored(): boolean {
    return !this.due && !this.failure;
  }

  /** With `whole`, as a snapshot, which any later version can read without running the rules. */
  store(whole = false): void {
    clearImmediate(this.due);
    this.due = undefined;
    if (this.failure) return;
    try {
      if ((whole || this.journal.length > LONGEST_JOURNAL) && this.state.paused.size === 0)
        this.journal.restart(this.state.snapshot());
      else this.journal.flush();
    } catch (error) {
      this.failure = error as Error;
    }
    if (this.failure) this.emit('error', this.failure);
    else this.emit('stored');
  }

  private draftsAfter(input: Input): Addressed[] | undefined {
    const { night, untold } = this.state;
    if (input.kind === 'read') return undefined;
    // The agents' part of a round is told all together, so that the best of it can be picked.
    if (input.kind === 'answer' && this.state.round === input.step && night.world.turn.phase === 'agents')
      return undefined;
    const stirred = input.kind === 'doze' ? stirrings(night.world, input.seat, input.dozing) : [];
    return [...draftsOf(night, untold), ...stirred];
  }
}
