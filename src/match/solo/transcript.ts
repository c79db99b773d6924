import type { Id } from '../../engine/id.ts';
import { clean } from '../../language/clean.ts';
import { describeFileError } from '../../language/file-error.ts';
import type { Line } from '../../language/line.ts';
import type { Turn, Update } from '../connection.ts';
import type { Entry } from '../format.ts';
import { messagesTo } from '../history.ts';
import type { Match } from '../match.ts';
import { transcribe, transcriptOf } from '../report.ts';

/** All that one player has been shown, which is what their match has stored and the notices besides. */
export class Transcript {
  lines: Line[] = [];
  /** Words that are still being spoken. */
  draft?: Line;
  turn: Omit<Turn, 'accepted'> = { lines: [], rolls: [], notices: [] };
  private readonly listeners = new Set<(update: Update) => void>();
  private isUnsaved = false;

  constructor(
    private readonly match: Match,
    private readonly player: Id,
  ) {
    this.lines = this.linesIn(match.history);
    match.on('stored', (entries) => {
      this.show(entries);
      if (this.isUnsaved) this.notify('The night is being saved again.');
      this.isUnsaved = false;
    });
    // Somebody who plays alone can be left to play on, since nobody else relies on what they were told.
    match.on('unstored', (entries, error) => {
      this.show(entries);
      if (!this.isUnsaved)
        this.notify(
          `The night could not be saved: ${describeFileError(error)} The last save is intact, and each move tries again.`,
        );
      this.isUnsaved = true;
    });
  }

  subscribe(listener: (update: Update) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  beginTurn(): void {
    this.turn = { lines: [], rolls: [], notices: [] };
  }

  /** Shows words while they are still being spoken, until the next lines are told. */
  showDraft(speaker: Id, text: string): void {
    this.draft = { speaker, text: clean(text) };
    this.publish();
  }

  /** Says something that is outside the story, once in a turn. */
  notify(notice: string): void {
    if (this.turn.notices.includes(notice)) return;
    this.lines.push(...transcribe({ notices: [notice] }, this.player));
    this.publish({ notices: [notice] });
  }

  publish({ lines = [], rolls = [], notices = [] }: Partial<Update> = {}): void {
    this.turn.lines.push(...lines);
    this.turn.rolls.push(...rolls);
    this.turn.notices.push(...notices);
    for (const listener of this.listeners) listener({ lines, rolls, notices });
  }

  private linesIn(entries: Entry[]): Line[] {
    return entries
      .flatMap((entry) => messagesTo(this.player, entry))
      .flatMap((message) => transcriptOf(message, this.player));
  }

  private show(entries: Entry[]): void {
    for (const entry of entries) {
      if (entry.input.kind === 'rewind')
        this.lines = this.linesIn(this.match.history.slice(0, entry.input.to));
      for (const message of messagesTo(this.player, entry)) {
        this.draft = undefined;
        this.lines.push(...transcriptOf(message, this.player));
        this.turn.prophecy = message.prophecy ?? this.turn.prophecy;
        this.publish({
          lines: message.lines?.filter(({ tone }) => tone !== 'command'),
          rolls: message.rolls,
        });
      }
    }
  }
}
