import type { Action } from '../../engine/action.ts';
import { undo } from '../foresight/undo.ts';
/** The match carries it out, since it changes nothing in the night but a wording. It is here to be read, and named. */
export const retry: Action = {
  ...undo,
  words: { group: 'Wait', label: '[hear] the last reply in other words', command: 'retry', senses: {} },
};
