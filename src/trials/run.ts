import { randomUUID } from 'node:crypto';
import { perceive } from '../engine/events.ts';
import { type Intent, MAX_LINE_LENGTH } from '../engine/intent.ts';
import { playRound } from '../engine/round.ts';
import { type View, viewOf } from '../engine/view.ts';
import { runOffline } from '../forecast/play-offline.ts';
import { commandFor } from '../language/commands.ts';
import { freshAllowance, narrate } from '../language/narration/narrate.ts';
import { commandIn, readTrial } from '../language/tales/trials/reading.ts';
import { trialBilling } from '../language/tales/trials/scenario.ts';
import { PLAYER } from '../stories/condition.ts';
import { type Night, openNight } from '../stories/story.ts';
import { scoreOf } from '../stories/trials/rubric.ts';
import { errandOf, type TrialId, trialPlotOf } from '../stories/trials/rules.ts';
import { RUN_FORMAT, type StoredRun } from './format.ts';
import { type Entrant, type Observation, observe, type Told } from './observation.ts';

/** One attempt at a trial: a night on the usual engine, with each step written down. */
export class Run {
  readonly stored: StoredRun;
  observation: Observation;
  private readonly night: Night;
  private told = 0;

  constructor(trial: TrialId, seed: number, id: string = randomUUID()) {
    const { version, rubric } = errandOf(trial);
    this.night = openNight(trialBilling(trial, seed));
    this.stored = { format: RUN_FORMAT, id, trial, version, seed, rubric, trace: [] };
    this.observation = observe(id, this.view, this.news());
  }

  /** The same seed and actions give the same run, so that is all that it takes to carry on. */
  static resume({ trial, seed, id, trace, conversation }: StoredRun): Run {
    const run = new Run(trial, seed, id);
    run.stored.conversation = conversation;
    for (const { action } of trace) run.act(action);
    return run;
  }

  get isOver(): boolean {
    return this.night.world.verdicts !== undefined;
  }

  act(line: string): void {
    const action = commandIn(line.slice(-MAX_LINE_LENGTH));
    this.take(readTrial(action, this.view), action);
  }

  take(intent: Intent, action: string = commandFor(intent, this.view)): void {
    const { night, stored, observation } = this;
    runOffline(night, playRound(night.world, night.story, { [PLAYER]: intent }));
    const { steps, state } = trialPlotOf(night.world);
    const lines = this.news();
    stored.trace.push({
      observation,
      action,
      events: steps.at(-1)?.events ?? [],
      lines,
      state: structuredClone(state),
    });
    this.observation = observe(stored.id, this.view, lines);
    if (!this.isOver) return;
    stored.finishedAt = new Date().toISOString();
    stored.score = scoreOf(stored.trace, stored.rubric).score;
  }

  async playOut(entrant: Entrant): Promise<StoredRun> {
    while (!this.isOver) this.act(await entrant(this.observation));
    return this.stored;
  }

  private get view(): View {
    return viewOf(this.night.world, PLAYER);
  }

  private news(): Told[] {
    const { log } = this.night.world;
    const percepts = log.slice(this.told).flatMap((event) => perceive(event, PLAYER) ?? []);
    this.told = log.length;
    return narrate(percepts, this.view, freshAllowance()).map(({ speaker, text }) => ({ speaker, text }));
  }
}
