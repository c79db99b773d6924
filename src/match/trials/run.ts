import { randomUUID } from 'node:crypto';
import { PLAYER } from '../../engine/conditions.ts';
import { type Intent, MAX_LINE_LENGTH } from '../../engine/intent.ts';
import { viewOf } from '../../engine/view.ts';
import { clean } from '../../language/clean.ts';
import { commandFor } from '../../language/commands.ts';
import { withoutThoughts } from '../../minds/model/model-reply.ts';
import { openNight } from '../../stories/night.ts';
import { commandIn, readTrial } from '../../stories/trials/reading.ts';
import { scoreOf } from '../../stories/trials/rubric.ts';
import { errandOf, type TrialId, trialPlotOf } from '../../stories/trials/rules.ts';
import { trialSetup } from '../../stories/trials/scenario.ts';
import { Checkpoints } from '../checkpoints.ts';
import type { Content, Entry, Recorder } from '../format.ts';
import { messagesTo } from '../history.ts';
import { Match } from '../match.ts';
import { RUN_FORMAT, type StoredRun, type TraceStep } from './format.ts';
import { type Entrant, type Observation, observe, type Told } from './observation.ts';

function toldIn(entries: Entry[]): Told[] {
  return entries
    .flatMap((each) => messagesTo(PLAYER, each))
    .flatMap(({ lines = [] }) => lines.map(({ speaker, text }) => ({ speaker, text })));
}

export function actionIn(reply: string): string {
  return commandIn(withoutThoughts(reply).slice(-MAX_LINE_LENGTH));
}

/** A trial has a checkpoint as it opens and after each step, and those are all that its trace needs. */
function traceOf(run: string, history: Entry[]): TraceStep[] {
  const checkpoints = new Checkpoints();
  const trace: TraceStep[] = [];
  let observation: Observation | undefined;
  let reply = '';
  for (const each of history) {
    reply = each.command?.line ?? reply;
    if (!each.checkpoint) continue;
    checkpoints.add(each.checkpoint);
    const { world } = checkpoints.restore();
    const { steps, state } = trialPlotOf(world);
    const lines = toldIn([each]);
    const action = actionIn(reply);
    const events = steps.at(-1)?.events ?? [];
    if (observation)
      trace.push({ observation, action, ...(reply !== action && { reply }), events, lines, state });
    observation = observe(run, viewOf(world, PLAYER), lines);
  }
  return trace;
}

export interface RunOptions {
  id?: string;
  recorder?: Recorder;
  conversation?: string;
}

/** One attempt at a trial: a match, and its scoring. */
export class Run {
  constructor(
    readonly id: string,
    readonly match: Match,
  ) {}

  static begin(
    trial: TrialId,
    seed: number,
    { id = randomUUID(), recorder, conversation }: RunOptions = {},
  ): Run {
    const content = {
      personas: [],
      driver: 'program',
      trial: { version: errandOf(trial).version, conversation },
    } satisfies Omit<Content, 'setup'>;
    return new Run(id, Match.begin(openNight(trialSetup(trial, seed)), content, recorder));
  }

  /** The same seed and actions give the same run, while the trial's version stands. */
  static replay({ trial, seed, id, conversation, trace }: StoredRun, recorder?: Recorder): Run {
    const run = Run.begin(trial, seed, { id, conversation, recorder });
    for (const { action, reply = action } of trace) run.act(reply);
    return run;
  }

  get isOver(): boolean {
    return this.match.night.world.verdicts !== undefined;
  }

  get observation(): Observation {
    return observe(this.id, this.match.viewOf(PLAYER), toldIn(this.match.history.slice(-1)));
  }

  /** The run so far, in a form that can be scored without the rules. */
  get report(): StoredRun {
    const {
      night: { world },
      history,
    } = this.match;
    const { trial } = trialPlotOf(world);
    const { version, rubric } = errandOf(trial);
    const trace = traceOf(this.id, history);
    const outcome = this.isOver && {
      finishedAt: history.at(-1)?.posts[0]?.message.at,
      score: scoreOf(trace, rubric).score,
    };
    return { format: RUN_FORMAT, id: this.id, trial, version, seed: world.seed, rubric, trace, ...outcome };
  }

  /** The last line is the command, and all but what is marked as thought is said aloud. */
  act(reply: string): void {
    // It is read as it will be stored, so that a run which is taken up again is the same run.
    const whole = reply
      .split(/\r\n?|\n/)
      .map(clean)
      .join('\n')
      .trim();
    const [action, aloud] = [actionIn(whole), clean(withoutThoughts(whole))];
    const intent = readTrial(action, this.match.viewOf(PLAYER));
    this.take(aloud === action ? intent : { ...intent, speech: aloud }, whole);
  }

  take(intent: Intent, line: string = commandFor(intent, this.match.viewOf(PLAYER))): void {
    const { match } = this;
    match.enter(
      { kind: 'choose', seat: PLAYER, move: { intent, label: line } },
      { line, receipt: { accepted: true }, preface: [] },
    );
    match.enter({ kind: 'round' });
  }

  async playOut(entrant: Entrant): Promise<StoredRun> {
    while (!this.isOver) this.act(await entrant(this.observation));
    return this.report;
  }
}
