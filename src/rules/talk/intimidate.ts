import type { Action } from '../../engine/action.ts';
import { plead } from './plead.ts';
import { readThreat } from './read-speech.ts';
import { readPlea } from './read-talk.ts';

export const intimidate: Action = plead('intimidate', {
  group: 'Threaten',
  label: '[press] {target.object} to {plea}',
  senses: {
    intimidate: { talks: true, read: (clause) => readPlea(clause, 'intimidate') },
    threat: { spoken: 'only', read: readThreat },
  },
});
