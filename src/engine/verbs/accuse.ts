import { basisOf, beliefIn, believedGone, charges, GRAVITY, knowsSecret } from '../beliefs.ts';
import { edges } from '../checks.ts';
import { type Charge, isCharge } from '../claims.ts';
import { drawRetort, isWellFormed, lieCheck, state } from '../conversation.ts';
import type { Id } from '../id.ts';
import type { Intent } from '../intent.ts';
import { best } from '../ranking.ts';
import { itemsOfKind, passiveOf } from '../stage.ts';
import type { Verb } from '../verb.ts';
import { type Face, faceIn, knowsOf, type View } from '../view.ts';
import { personOf, shiftTrust } from '../world.ts';

/** What somebody could be blamed for: the theft once there has been one, and until then a try at it. */
export function plausibleCharge(view: View, who: Id): Charge | undefined {
  const treasures = itemsOfKind(view.stage, 'treasure').filter((item) => knowsOf(view, item));
  const gone = treasures.find((item) => believedGone(view.self, item));
  const item = gone ?? treasures[0];
  return item === undefined ? undefined : { kind: gone ? 'took' : 'tried', who, item };
}

export function gravestCharge(view: View, who: Id): Charge | undefined {
  const held = charges(view.stage, view.self).filter(({ claim }) => claim.who === who);
  const credit = { saw: 1, heard: 0.8, guess: 0.3 };
  return best(held, (belief) => GRAVITY[belief.claim.kind] * credit[basisOf(belief)])?.claim;
}

/** The one who must be convinced: the judge if she is here, or else the shrewdest bystander. */
function arbiter(view: View, accused: Id | undefined): Face | undefined {
  const standing = ({ id }: Face): number =>
    id === accused
      ? 0
      : passiveOf(view.stage, id, 'Insight') +
        { judge: 40, host: 20, none: 0 }[view.stage.cast[id]?.role ?? 'none'];
  return best(view.others, standing);
}

export const accuse: Verb = {
  cost: 'round',
  offers: (view) =>
    Object.keys(view.stage.cast).map(
      (target) => accuse.complete?.(view, { verb: 'accuse', target }) as Intent,
    ),
  complete(view, intent) {
    if (intent.claim || intent.target === undefined) return intent;
    return { ...intent, claim: gravestCharge(view, intent.target) ?? plausibleCharge(view, intent.target) };
  },
  refuse(view, { target, claim }) {
    if (target === view.self.id) return { why: 'self' };
    if (target === undefined || !view.stage.cast[target]) return { why: 'needs', what: 'person' };
    if (view.others.length === 0) return { why: 'alone' };
    if (view.stage.cast[target].role === 'judge') return { why: 'not-that-way' };
    return claim && isCharge(claim) && claim.who === target && isWellFormed(view, claim)
      ? undefined
      : { why: 'needs', what: 'claim' };
  },
  check(view, intent) {
    if (beliefIn(view.self, intent.claim as Charge)) return undefined;
    // An accusation with nothing behind it goes down better with a motive.
    const advantage = edges({ leverage: knowsSecret(view.self, intent.target as Id, 'need', 'twist') });
    return { ...lieCheck(view, intent, arbiter(view, intent.target) as Face), advantage };
  },
  *resolve({ world, actor, view, intent, target, roll }) {
    const listener = (arbiter(view, target) as Face).id;
    const { event, believed } = state(world, actor, {
      listener,
      claim: intent.claim as Charge,
      manner: 'accusing',
      speech: intent.speech,
      lie: roll,
    });
    if (event.witnesses.includes(target)) shiftTrust(personOf(world, target), actor.id, -2);
    if (faceIn(view, target)) yield* drawRetort(world, event, target);
    if (listener !== target && (world.stage.cast[listener]?.role === 'judge' || !faceIn(view, target))) {
      yield* drawRetort(world, event, listener);
    }
    return believed;
  },
};
