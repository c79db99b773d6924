import type { Verb } from '../verb.ts';

/** A verb with no rules of its own, which can be used only while a story offers it. */
export const offered: Verb = {
  cost: 'round',
  offers: () => [],
  refuse: () => ({ why: 'withheld' }),
  resolve: () => false,
};
