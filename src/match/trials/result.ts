import { MOST_STEPS } from '../../stories/trials/errand.ts';
import { type Mark, type Scorecard, scoreOf } from '../../stories/trials/rubric.ts';
import type { TrialId } from '../../stories/trials/rules.ts';
import {
  evidenceText,
  markTitle,
  pointsText,
  RAN_OUT,
  VERDICT_SIGNS,
  verdictText,
} from '../../stories/trials/scorecard.ts';
import { linesOf, SCRIPTS } from '../../stories/trials/scripts.ts';
import type { StoredRun, TraceStep } from './format.ts';
import { toldText } from './observation.ts';

/** How a finished run is reported, at every door. Released, so it may only gain fields. */
export interface Result extends Scorecard {
  run: string;
  trial: TrialId;
  version: number;
  seed: number;
  marks: (Mark & { title: string })[];
  ranOutOfSteps: boolean;
  trace: TraceStep[];
}

/** Scored afresh from the trace. */
export function resultOf({ id: run, trial, version, seed, trace, rubric }: StoredRun): Result {
  const scorecard = scoreOf(trace, rubric);
  const marks = scorecard.marks.map((mark) => ({ ...mark, title: markTitle(trial, mark) }));
  const ranOutOfSteps = trace.length >= MOST_STEPS && !trace.at(-1)?.state?.isOver;
  return { run, trial, version, seed, ...scorecard, marks, ranOutOfSteps, trace };
}

export function scorecardText(result: Omit<Result, 'trace'>): string {
  const { trial, seed, marks, run } = result;
  const widest = Math.max(...marks.map(({ title }) => title.length));
  return [
    `${SCRIPTS[trial].title}, seed ${seed}. ${verdictText(result)}.${result.ranOutOfSteps ? ` ${RAN_OUT}` : ''}`,
    ...marks.map(
      (mark) =>
        `  ${VERDICT_SIGNS[mark.verdict]} ${mark.title.padEnd(widest)} ${pointsText(mark).padStart(9)}   ${evidenceText(mark)}`,
    ),
    `Run ${run}`,
  ].join('\n');
}

/** What the rubric noted at a step, which the entrant was not told. */
export function remarksOn(trial: TrialId, { events }: TraceStep): string[] {
  return events.flatMap((event) =>
    event.unseen && event.what in SCRIPTS[trial].lines ? linesOf(trial, event).map(({ text }) => text) : [],
  );
}

/** The points that were won or lost at a step. */
export function marksAt({ marks }: Result, step: number): string[] {
  return marks.flatMap(({ verdict, steps, title }) =>
    verdict !== 'unearned' && steps.includes(step) ? `${VERDICT_SIGNS[verdict]} ${title}` : [],
  );
}

export function traceText(result: Result): string {
  const { trial, trace } = result;
  const steps = trace.flatMap((step, index) => [
    '',
    `${String(index + 1).padStart(2)} > ${step.action}`,
    ...[
      ...(step.reply?.includes('\n') ? step.reply.split('\n').map((line) => `| ${line}`) : []),
      ...step.lines.map(toldText),
      ...remarksOn(trial, step).map((text) => `(${text})`),
      ...marksAt(result, index + 1),
    ].map((text) => `     ${text}`),
  ]);
  return [...(trace[0]?.observation.lines.map(toldText) ?? []), ...steps].join('\n');
}
