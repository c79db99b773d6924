import type { Action } from '../../engine/action.ts';

/** An action with no rules of its own, which can be used only while a story offers it. */
export function offered(verb: string, label: string): Action {
  return {
    cost: 'round',
    offers: () => [],
    refuse: () => ({ why: 'withheld' }),
    resolve: () => false,
    omen: () => 10,
    deeds: {},
    words: { group: 'Story', label, command: verb, senses: {} },
  };
}
