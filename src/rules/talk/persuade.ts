import type { Action } from '../../engine/action.ts';
import { plead } from './plead.ts';
import { readRequest } from './read-speech.ts';
import { readPersuasion, readPlea } from './read-talk.ts';

export const persuade: Action<'pleaded' | 'proposed'> = plead('persuade', {
  group: 'Persuade',
  label: ({ plea }) =>
    plea?.kind === 'trust' ? '[win] {target.object} over' : '[persuade] {target.object} to {plea}',
  senses: {
    persuade: { talks: true, read: readPersuasion },
    reconcile: {
      talks: true,
      read(clause) {
        const other = clause.mentions.find(({ id, sort }) => sort === 'person' && id !== clause.person)?.id;
        return other
          ? {
              verb: 'persuade',
              target: clause.person,
              plea: { kind: 'peace', with: other },
              speech: clause.speech,
            }
          : readPlea(clause, 'persuade');
      },
    },
    request: { spoken: 'only', read: readRequest },
  },
});
