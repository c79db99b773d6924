import { perceive } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { viewOf } from '../engine/view.ts';
import type { World } from '../engine/world.ts';
import { clean } from '../language/clean.ts';
import type { Line } from '../language/line.ts';
import { freshAllowance } from '../language/narration/narrate.ts';
import type { Turn, Update } from '../language/seat.ts';
import { reportOf, transcribe } from './report.ts';

/** Tells one player what they have perceived since they were last told, and keeps all that it has told them. */
export class Reporter {
  readonly transcript: Line[];
  draft?: Line;
  private told: number;
  private readonly listeners = new Set<(update: Update) => void>();
  private allowance = freshAllowance();
  private waitingOn = false;
  private turn: Omit<Turn, 'accepted'> = { lines: [], rolls: [], notices: [] };

  constructor(
    private readonly world: World,
    private readonly player: Id,
    /** All that was shown before the night was saved. */
    earlier?: Line[],
  ) {
    this.transcript = earlier ?? [];
    this.told = earlier ? world.log.length : 0;
  }

  subscribe(listener: (update: Update) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** In a long wait, the waiting itself is told only once. */
  waitOn(): void {
    this.allowance = freshAllowance();
    this.waitingOn = true;
  }

  beginTurn(command: string): void {
    this.allowance = freshAllowance();
    this.waitingOn = false;
    this.turn = { lines: [], rolls: [], notices: [] };
    this.transcript.push({ text: command, tone: 'command' });
  }

  get turnSoFar(): Omit<Turn, 'accepted'> {
    return this.turn;
  }

  catchUp(): void {
    const percepts = this.world.log
      .slice(this.told)
      .flatMap((event) => perceive(event, this.player) ?? [])
      .filter(({ deed }) => !(this.waitingOn && deed.kind === 'waited' && deed.actor === this.player));
    this.told = this.world.log.length;
    const view = viewOf(this.world, this.player);
    for (const { deed } of percepts) if (deed.kind === 'foresaw') this.turn.prophecy = deed.visions;

    this.draft = undefined;
    this.publish(reportOf(percepts, view, this.allowance));
  }

  /** Shows words while they are still being spoken, until the next lines are told. */
  showDraft(speaker: Id, text: string): void {
    this.draft = { speaker, text: clean(text) };
    this.publish({});
  }

  /** Tells lines that no event of the night gave rise to. */
  tell(...lines: Line[]): void {
    this.draft = undefined;
    this.publish({ lines });
  }

  /** Says something that is outside the story, once in a turn. */
  notify(notice: string): void {
    if (!this.turn.notices.includes(notice)) this.publish({ notices: [notice] });
  }

  publish({ lines = [], rolls = [], notices = [] }: Partial<Update>): void {
    this.transcript.push(...transcribe({ lines, rolls, notices }, this.player));
    this.turn.lines.push(...lines);
    this.turn.rolls.push(...rolls);
    this.turn.notices.push(...notices);
    for (const listener of this.listeners) listener({ lines, rolls, notices });
  }
}
