import { type Basis, type Belief, basisOf, believedGone, learn } from '../../engine/beliefs.ts';
import { type Charge, type Claim, isCharge } from '../../engine/claims.ts';
import type { Vision } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { best } from '../../engine/ranking.ts';
import { isKind, itemsOfKind, type Stage } from '../../engine/stage.ts';
import { knowsOf, type View } from '../../engine/view.ts';
import type { Person, World } from '../../engine/world.ts';
import { isAboveSuspicion } from './roles.ts';

/** In a formal accusation, a deed found in the doer's own mind is as good as heard from them. */
export function swornBasisOf(belief: Belief): Basis {
  const { source, claim } = belief;
  const readInDoer =
    source.how === 'read' && isCharge(claim) && claim.who === source.from && claim.kind !== 'wants';
  return readInDoer ? 'heard' : basisOf(belief);
}

/** Whether a claim would get its subject into trouble. */
export function isCrime(stage: Stage, claim: Claim): boolean {
  return isCharge(claim) && isKind(stage, claim.item, 'treasure');
}

/** The crimes that the person believes anybody to have committed, or to have in mind. */
export function charges(stage: Stage, person: Person): Belief<Charge>[] {
  return person.beliefs.filter(
    (belief): belief is Belief<Charge> =>
      isCrime(stage, belief.claim) && !isAboveSuspicion(stage, (belief.claim as Charge).who),
  );
}

export const GRAVITY: Record<Charge['kind'], number> = { took: 4, has: 4, tried: 3, wants: 1 };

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

/** Whoever is foreseen going for a treasure is believed to want it. */
export function suspectFrom(world: World, person: Person, visions: Vision[]): void {
  const { stage } = world;
  for (const { actor: who, intent } of visions) {
    const item = intent.verb === 'unlock' ? stage.prize : intent.target;
    if (!['steal', 'unlock'].includes(intent.verb) || !item || !isKind(stage, item, 'treasure')) continue;
    learn(person, { kind: 'wants', who, item }, { how: 'foresaw' }, world.round);
  }
}
