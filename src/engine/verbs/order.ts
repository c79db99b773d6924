import { drawAnswer, drawRetort } from '../conversation.ts';
import { ROOM } from '../perception.ts';
import { withRole } from '../stage.ts';
import { atEachPerson, refuseUnlessInSight, type Verb } from '../verb.ts';
import { faceIn } from '../view.ts';
import { firstTime, personOf, shiftTrust } from '../world.ts';

const PRICE = 1;
const MERRY_ROUNDS = 6;

export const order: Verb = {
  cost: 'round',
  offers: (view) => [{ verb: 'order' }, ...atEachPerson(view, 'order')],
  complete: (view, intent) => (intent.target === view.self.id ? { ...intent, target: undefined } : intent),
  refuse(view, { target }) {
    const host = withRole(view.stage, 'host');
    if (host === undefined) return { why: 'withheld' };
    if (host !== view.self.id && !faceIn(view, host)) return { why: 'absent', id: host };
    if (host !== view.self.id && view.self.coins < PRICE) return { why: 'poor', coins: PRICE };
    return target ? refuseUnlessInSight(view, target) : undefined;
  },
  *resolve({ world, actor, target, show }) {
    const host = personOf(world, withRole(world.stage, 'host') ?? actor.id);
    const drinker = personOf(world, target);
    actor.coins -= PRICE;
    host.coins += PRICE;
    drinker.conditions.merry = world.round + MERRY_ROUNDS;
    const pleased = drinker === actor ? host : drinker;
    if (firstTime(pleased, `drink from ${actor.id}`)) shiftTrust(pleased, actor.id, 1);
    const event = show({ kind: 'ordered', actor: actor.id, target }, ROOM);
    // A drink comes with the news.
    if (drinker === actor) yield* drawAnswer(world, event, host.id);
    else yield* drawRetort(world, event, target);
    return true;
  },
};
