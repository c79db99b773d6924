import type { Action } from '../../engine/action.ts';
import { anyOf } from '../../language/reading/words.ts';
import { plead } from './plead.ts';
import { readPlea, readTell } from './read-talk.ts';

export const persuade: Action<'pleaded' | 'proposed'> = plead('persuade', {
  group: 'Persuade',
  label: ({ plea }) =>
    plea?.kind === 'trust' ? '[win] {target.object} over' : '[persuade] {target.object} to {plea}',
  senses: {
    persuade: {
      phrases:
        'persuade|persuasion|convince|charm|coax|beg|plead|urge|flatter|flirt|sweet talk|talk * into|reason with|win * over|befriend|recruit|negotiate|appeal|butter|get * to|seduce|hit on|chat up|chat * up|cozy up|cosy up|schmooze|cajole|implore|suck up',
      talks: true,
      read: (clause) => {
        // To convince somebody of something is to tell them, and not to ask anything of them.
        const told = anyOf('that|there')(clause.tail.slice(0, 1)) ? readTell(clause) : undefined;
        return told?.claim || told?.verb === 'deceive' ? told : readPlea(clause, 'persuade');
      },
    },
    dissuade: {
      phrases: 'dissuade|discourage|talk * out|talk * down',
      talks: true,
      read: (clause) => readPlea({ ...clause, tail: [] }, 'persuade', { kind: 'desist' }),
    },
    hush: {
      phrases: 'hush|silence|shush',
      talks: true,
      read: (clause) => readPlea(clause, 'persuade', { kind: 'hush' }),
    },
    peace: {
      phrases: 'reconcile|make peace',
      talks: true,
      read: (clause) => {
        const other = clause.mentions.filter(({ sort }) => sort === 'person')[1]?.id;
        return readPlea(clause, 'persuade', other ? { kind: 'peace', with: other } : undefined);
      },
    },
  },
});
