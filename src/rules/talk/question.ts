import type { Percept } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';

export interface Question {
  asker: Id;
  topic?: Id;
}

/** What is being asked of somebody, when a deed calls for news and not just a retort. */
export function questionIn({ deed }: Percept, { self }: View): Question | undefined {
  if (deed.kind === 'asked') return { asker: deed.actor, topic: deed.topic };
  const ordersOwnDrink = deed.kind === 'ordered' && deed.target === deed.actor && deed.actor !== self.id;
  return ordersOwnDrink ? { asker: deed.actor } : undefined;
}
