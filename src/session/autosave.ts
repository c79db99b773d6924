import { perceive } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { viewOf } from '../engine/view.ts';
import { clockOf } from '../language/clock.ts';
import { describeFileError } from '../language/file-error.ts';
import type { Line } from '../language/line.ts';
import { narrate } from '../language/narration/narrate.ts';
import { closingLines, finaleOf } from '../language/reveal.ts';
import type { Entry, Snapshot, Summary } from '../saves/format.ts';
import type { Night } from '../stories/story.ts';
import type { Store } from './parts.ts';
import type { Reporter } from './reporter.ts';

export interface AutosaveOptions {
  night: Night;
  player: Id;
  watch: boolean;
  store: Store;
  reporter: Reporter;
  /** What the session holds besides the world. */
  state(): Pick<Snapshot, 'thread' | 'book' | 'usage' | 'contexts'>;
  resumed: boolean;
}

/** Keeps the night's log, and saves it whenever play pauses. A save that fails is said so, and tried again. */
export class Autosave {
  failing = false;
  private readonly unsaved: Entry[] = [];
  private logged: { events: number; acts: number; lines: number; round: number };

  constructor(private readonly options: AutosaveOptions) {
    this.logged = options.resumed ? this.extent() : { events: 0, acts: 0, lines: 0, round: 1 };
  }

  /** Enters what has happened since the last entry, while everybody still sees things as they did. */
  note(): void {
    const { night, player, reporter } = this.options;
    const { world } = night;
    const events = world.log.slice(this.logged.events);
    const toldTo = (id: Id): Line[] => {
      if (id === player)
        return reporter.transcript.slice(this.logged.lines).filter(({ tone }) => tone !== 'notice');
      const percepts = events.flatMap((event) => perceive(event, id) ?? []);
      return percepts.length > 0
        ? narrate(percepts, viewOf(world, id), {
            words: Number.POSITIVE_INFINITY,
            voices: Number.POSITIVE_INFINITY,
            speakers: [],
          })
        : [];
    };
    const told = Object.keys(world.people)
      .map((id) => [id, toldTo(id)] as const)
      .filter(([, lines]) => lines.length > 0);
    if (events.length + told.length > 0)
      this.unsaved.push({
        clock: clockOf(world.stage, this.logged.round),
        events,
        acts: world.chronicle.slice(this.logged.acts),
        told: Object.fromEntries(told),
      });
    this.logged = this.extent();
  }

  async save(): Promise<void> {
    const { night, player, reporter, store, state } = this.options;
    const { log: _log, chronicle: _chronicle, ...world } = night.world;
    this.note();
    const verdict = world.verdicts?.[player];
    const ending = verdict && closingLines(finaleOf(night.billing.scenario, night.world, player, verdict));
    const closing = ending
      ? [{ clock: clockOf(world.stage, world.round + 1), events: [], acts: [], told: { [player]: ending } }]
      : [];
    try {
      await store.save({ summary: this.summary(), world, ...state() }, [...this.unsaved, ...closing]);
      if (this.failing) reporter.notify('The night is being saved again.');
      this.unsaved.length = 0;

      this.failing = false;
    } catch (error) {
      if (!this.failing)
        reporter.notify(
          `The night could not be saved: ${describeFileError(error)} The last save is intact, and each move tries again.`,
        );
      this.failing = true;
    }
  }

  private extent(): Autosave['logged'] {
    const { log, chronicle, round } = this.options.night.world;
    return {
      events: log.length,
      acts: chronicle.length,
      lines: this.options.reporter.transcript.length,
      round,
    };
  }

  private summary(): Summary {
    const { night, player, watch, reporter } = this.options;
    const { scenario, players } = night.billing;
    const { stage, round, verdicts } = night.world;
    const part = players[player]?.part;
    const begun = reporter.transcript.some(({ tone }) => tone === 'command');
    return {
      scenario: scenario.id,
      title: scenario.title,
      who: `${stage.cast[player]?.name}${part === player ? '' : `, the ${part}`}`,
      clock: clockOf(stage, round),
      state: verdicts ? 'over' : watch ? 'watched' : begun ? 'playing' : 'unplayed',
    };
  }
}
