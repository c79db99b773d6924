import { only, ROOM } from '../perception.ts';
import type { Verb } from '../verb.ts';
import { is } from '../world.ts';

const POISED_ROUNDS = 5;

export const wait: Verb = {
  cost: 'round',
  quiet: true,
  offers: () => [{ verb: 'wait' }],
  resolve({ world, actor, intent, show }) {
    const poised = intent.poised === true;
    if (poised) actor.conditions.poised = world.round + POISED_ROUNDS;
    const seen = (poised || intent.speech !== undefined) && !is(actor, 'hidden', world.round);
    show({ kind: 'waited', actor: actor.id, poised }, seen ? ROOM : only(actor.id));
    return true;
  },
};
