import type { Action } from '../../engine/action.ts';
import type { Id } from '../../engine/id.ts';
import type { VerbId } from '../../engine/intent.ts';
import { only } from '../../engine/perception.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    consulted: { verb: VerbId; target?: Id; question?: string; answer?: string };
  }
}

/** The rule of an action that only reads out what the actor already knows. */
export function consulting(verb: VerbId): Omit<Action, 'words'> {
  return {
    cost: 'free',
    quiet: true,
    offers: () => [{ verb }],
    resolve({ actor, intent, show }) {
      show({ kind: 'consulted', actor: actor.id, verb, target: intent.target }, only(actor.id));
      return true;
    },
    omen: () => 0,
    deeds: {},
  };
}

function consult(verb: VerbId, label: string): Action {
  return {
    ...consulting(verb),
    words: { group: 'Look', label, command: verb, senses: { [verb]: { read: () => ({ verb }) } } },
  };
}

export const inventory: Action = consult('inventory', '[check] {actor.their} pockets');

export const who: Action = consult('who', '[see] who is where');

export const journal: Action = consult('journal', '[read] {actor.their} journal');

export const help: Action = consult('help', '[ask] how to play');
