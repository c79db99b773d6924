import type { Action } from '../../engine/action.ts';
import type { Id } from '../../engine/id.ts';
import type { VerbId } from '../../engine/intent.ts';
import { only } from '../../engine/perception.ts';
import type { Builder } from '../../language/reading/clause.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    consulted: { verb: VerbId; target?: Id };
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

function consult(verb: VerbId, label: string, phrases: string): Action {
  const read: Builder = ({ person }) => (verb === 'help' && person ? undefined : { verb });
  return {
    ...consulting(verb),
    words: { group: 'Look', label, command: verb, senses: { [verb]: { phrases, read } } },
  };
}

export const inventory: Action = consult(
  'inventory',
  '[check] {actor.their} pockets',
  'inventory|inv|i|items|check my pockets|check my bag|check my inventory|check my purse|check my items|check my stuff|check my gear|check inventory|check pockets|show * inventory|open * inventory|look in my pockets|look in my bag|search my pockets|empty my pockets|count my *|stats|sheet|character sheet|show * sheet|check * sheet|view * sheet|open * sheet|show * stats|check * stats|status',
);

export const who: Action = consult(
  'who',
  '[see] who is where',
  'who|list people|list characters|list everyone|people|roster|map',
);

export const journal: Action = consult(
  'journal',
  '[read] {actor.their} journal',
  'journal|j|notes|quest|goal|objective|clues|show * notes|show * journal|read * notes|read * journal|check * notes|check * journal|open * journal|open * notes|review * notes|look at * notes|look at * journal|view * journal|remind me * goal|remind me * quest|recap',
);

export const help: Action = consult(
  'help',
  '[ask] how to play',
  'help|h|commands|hint|instructions|options|show * commands|list commands|need help',
);
