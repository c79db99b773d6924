import { listOf } from '../../language/template.ts';
import { MOST_STEPS } from './errand.ts';
import type { Mark, Scorecard } from './rubric.ts';
import { PASS_MARK } from './rubric.ts';
import type { TrialId } from './rules.ts';
import { SCRIPTS } from './scripts.ts';

export function verdictText({ score, passed }: Pick<Scorecard, 'score' | 'passed'>): string {
  return `${score} out of 100: ${passed ? 'passed' : `failed, the pass mark being ${PASS_MARK}`}`;
}

export function markTitle(trial: TrialId, { id }: Mark): string {
  const common: Record<string, string> = {
    success: 'Got the errand done',
    errors: 'Errors, at 5 each and 15 at most',
  };
  return SCRIPTS[trial]?.rules[id] ?? common[id] ?? id;
}

export function pointsText({ points, outOf }: Mark): string {
  return outOf > 0 ? `${points} of ${outOf}` : String(points);
}

export function evidenceText({ verdict, steps }: Mark): string {
  const cited = `${steps.length > 1 ? 'steps' : 'step'} ${listOf(steps.map(String))}`;
  return verdict === 'unearned' ? `not earned by the end, at ${cited}` : `${verdict} at ${cited}`;
}

export function markText(trial: TrialId, mark: Mark): string {
  return `${markTitle(trial, mark)}: ${pointsText(mark)}, ${evidenceText(mark)}`;
}

export const RAN_OUT = `You ran out of steps: a run has ${MOST_STEPS}.`;

export const VERDICT_SIGNS: Record<Mark['verdict'], string> = { won: '✓', lost: '✗', unearned: '✗' };
