import { type Mark, type Scorecard, scoreOf } from '../../stories/trials/rubric.ts';
import type { TrialId } from '../../stories/trials/rules.ts';
import { evidenceText, markTitle, pointsText, verdictText } from '../../stories/trials/scorecard.ts';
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
  trace: TraceStep[];
}

/** Scored afresh from the trace. */
export function resultOf({ id: run, trial, version, seed, trace, rubric }: StoredRun): Result {
  const scorecard = scoreOf(trace, rubric);
  const marks = scorecard.marks.map((mark) => ({ ...mark, title: markTitle(trial, mark) }));
  return { run, trial, version, seed, ...scorecard, marks, trace };
}

export function scorecardText(result: Result): string {
  const { trial, seed, marks, run } = result;
  const widest = Math.max(...marks.map(({ title }) => title.length));
  return [
    `${SCRIPTS[trial].title}, seed ${seed}. ${verdictText(result)}.`,
    ...marks.map(
      (mark) =>
        `  ${mark.verdict === 'won' ? '✓' : '✗'} ${mark.title.padEnd(widest)} ${pointsText(mark).padStart(9)}   ${evidenceText(mark)}`,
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
    verdict !== 'unearned' && steps.includes(step) ? `${verdict === 'won' ? '✓' : '✗'} ${title}` : [],
  );
}

export function traceText(result: Result): string {
  const { trial, trace } = result;
  const steps = trace.flatMap((step, index) => [
    '',
    `${String(index + 1).padStart(2)} > ${step.action}`,
    ...[
      ...step.lines.map(toldText),
      ...remarksOn(trial, step).map((text) => `(${text})`),
      ...marksAt(result, index + 1),
    ].map((text) => `     ${text}`),
  ]);
  return [...(trace[0]?.observation.lines.map(toldText) ?? []), ...steps].join('\n');
}
