import type { StoryKind } from '../kind.ts';
import { TRIAL_MARKS, trial } from './rules.ts';
import { trialWords } from './words.ts';

export const TRIAL: StoryKind = { rules: trial, words: trialWords, roles: [], marks: TRIAL_MARKS };
