import { MOST_STEPS } from '../../stories/trials/errand.ts';
import { PASS_MARK } from '../../stories/trials/rubric.ts';
import { ERRANDS, TRIAL_IDS, type TrialId } from '../../stories/trials/rules.ts';
import { SCRIPTS } from '../../stories/trials/scripts.ts';

export interface Listed {
  id: TrialId;
  version: number;
  title: string;
  description: string;
  steps: number;
  passMark: number;
}

export const TRIALS: Listed[] = TRIAL_IDS.map((id) => ({
  id,
  version: ERRANDS[id].version,
  title: SCRIPTS[id].title,
  description: SCRIPTS[id].blurb,
  steps: MOST_STEPS,
  passMark: PASS_MARK,
}));

export const TRIALS_TEXT = TRIALS.map(({ id, description }) => `${id.padEnd(14)}${description}`).join('\n');
