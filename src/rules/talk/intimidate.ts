import type { Action } from '../../engine/action.ts';
import { plead } from './plead.ts';
import { readPlea } from './read-talk.ts';

export const intimidate: Action = plead('intimidate', {
  group: 'Threaten',
  label: '[press] {target.object} to {plea}',
  senses: {
    intimidate: {
      phrases:
        'intimidate|intimidation|threaten|menace|scare|frighten|bully|glare|growl|snarl|pressure|demand|stare down|stare * down|loom|crack * knuckles|strong arm|get in * face',
      talks: true,
      read: (clause) => readPlea(clause, 'intimidate'),
    },
    blackmail: {
      phrases: 'blackmail|extort|shake down|shake * down',
      talks: true,
      read: (clause) => readPlea(clause, 'intimidate', { kind: 'pay' }),
    },
  },
});
