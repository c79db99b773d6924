import type { Action } from './action.ts';
import { memoised } from './cached.ts';
import type { Check } from './dice.ts';
import { type Intent, intentKey } from './intent.ts';
import type { Person } from './world.ts';

/** Plain data that belongs to one kind of story. The rules store it and pass it along, and never read it. */
export interface StoryData {
  kind: string;
}

/** A move that a story holds open to somebody. It is legal whatever the verb's own rules say, and the story carries it out. */
export interface Offer {
  intent: Intent;
  cost: Action['cost'];
  check?: Check;
  /** `first` is for the top of a menu. `typed` needs words that no menu could supply. */
  listed?: 'first' | 'typed';
}

/** Every move is looked for among them several times, and a story makes a new list whenever it has new offers. */
const byKey = memoised(
  (offers: Offer[]) => new Map(offers.map((offer) => [intentKey(offer.intent), offer])),
  new WeakMap(),
);

export function offerFor({ offers }: Person, intent: Intent): Offer | undefined {
  return offers && byKey(offers).get(intentKey(intent));
}
