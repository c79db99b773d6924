import {
  type Basis,
  type Belief,
  basisOf,
  believedGone,
  believedWith,
  learn,
  whereabouts,
} from '../../engine/beliefs.ts';
import { type Charge, type Claim, type DeedClaim, type ItemCharge, isCharge } from '../../engine/claims.ts';
import { declaredAction } from '../../engine/declared.ts';
import type { Vision } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { best } from '../../engine/ranking.ts';
import { isKind, itemsOfKind, type Stage } from '../../engine/stage.ts';
import { knowsOf, type View } from '../../engine/view.ts';
import type { Person, World } from '../../engine/world.ts';
import { marksSetBy } from '../common/marks.ts';
import { declaredCrimes } from '../declared/needs.ts';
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
  if (claim.kind === 'did') return declaredAction(stage, claim.action)?.deed.crime !== undefined;
  return isCharge(claim) && isKind(stage, claim.item, 'treasure');
}

/** The crimes that the person believes anybody to have committed, or to have in mind. */
export function charges(stage: Stage, person: Person): Belief<Charge>[] {
  return person.beliefs.filter(
    (belief): belief is Belief<Charge> =>
      isCrime(stage, belief.claim) && !isAboveSuspicion(stage, (belief.claim as Charge).who),
  );
}

/** The law knows four sorts of charge. A declared crime is as bad as a theft, or a try at one. */
export function sortOf(claim: Charge): ItemCharge['kind'] {
  return claim.kind !== 'did' ? claim.kind : claim.tried ? 'tried' : 'took';
}

/** What a charge counts for, beside the gravest of its sort. */
export function severityOf(stage: Stage, claim: Charge): number {
  return claim.kind === 'did' && declaredAction(stage, claim.action)?.deed.crime !== 'grave' ? 0.5 : 1;
}

export function gravityOf(stage: Stage, claim: Charge): number {
  return { took: 4, has: 4, tried: 3, wants: 1 }[sortOf(claim)] * severityOf(stage, claim);
}

/** The declared crime that is known or suspected to have been committed, whoever did it. */
function knownCrime(view: View): Omit<DeedClaim, 'who'> | undefined {
  const { stage, self } = view;
  const heard = charges(stage, self).flatMap(({ claim }) => (claim.kind === 'did' ? claim : []));
  const evident = declaredCrimes(stage).flatMap(([action, { target }]) =>
    !target && leavesTrace(view, action) ? ({ kind: 'did', action } as const) : [],
  );
  return best(heard, (claim) => gravityOf(stage, claim)) ?? evident[0];
}

/** Whether something that an action would bring about is known to be so. */
function leavesTrace({ stage, self }: View, action: Id): boolean {
  return marksSetBy(stage, action).some((mark) => self.marks[mark]);
}

/** What somebody could be blamed for: a crime once there has been one, and until then a try at the prize. */
export function plausibleCharge(view: View, who: Id): Charge | undefined {
  const { stage, self } = view;
  const treasures = itemsOfKind(stage, 'treasure').filter((item) => knowsOf(view, item));
  const gone = [stage.prize ?? '', ...treasures].find(
    (item) => treasures.includes(item) && believedGone(self, item),
  );
  if (gone) return { kind: 'took', who, item: gone };
  const crime = knownCrime(view);
  if (crime) return crime.target === who ? undefined : { ...crime, who };
  const item = treasures.find((each) => each === stage.prize) ?? treasures[0];
  return item === undefined ? undefined : { kind: 'tried', who, item };
}

export function gravestCharge(view: View, who: Id): Charge | undefined {
  const held = charges(view.stage, view.self).filter(({ claim }) => claim.who === who);
  const credit = { saw: 1, heard: 0.8, guess: 0.3 };
  // That somebody took a thing stays true when it has changed hands.
  const weight = (belief: Belief<Charge>): number =>
    (gravityOf(view.stage, belief.claim) + Number(belief.claim.kind === 'took') / 10) *
    credit[basisOf(belief)];
  return best(held, weight)?.claim;
}

/** Whoever is foreseen going for a treasure is believed to want it. */
export function suspectFrom(world: World, person: Person, visions: Vision[]): void {
  const { stage } = world;
  for (const { actor: who, intent } of visions) {
    const coveted = itemsOfKind(stage, 'treasure').filter((item) =>
      intent.verb === 'unlock'
        ? believedWith(person, item) === intent.target
        : intent.verb === 'steal' && item === intent.target,
    );
    for (const item of coveted) learn(person, { kind: 'wants', who, item }, { how: 'foresaw' }, world.round);
  }
}

/** Whether a charge that is not believed is still a fair inference: the thing is gone, and so is the one charged, or they were after it; or a secret of theirs has been found out. */
export function isFairGuess(view: View, claim: Claim): boolean {
  const { stage, self } = view;
  const isFoundOut = ({ claim: known }: Belief, who: Id): boolean => {
    const fact = known.kind === 'fact' ? stage.facts[known.fact] : undefined;
    return fact !== undefined && fact.guarded > 0 && fact.about.includes(who);
  };
  if (claim.kind === 'did') return self.beliefs.some((belief) => isFoundOut(belief, claim.who));
  if (
    (claim.kind !== 'took' && claim.kind !== 'has') ||
    whereabouts(self, claim.item)?.claim.kind !== 'missing'
  )
    return false;
  const held = charges(stage, self).map((belief) => belief.claim);
  if (held.some(({ kind, who }) => kind === 'took' && who === self.id)) return false;
  return (
    held.some(({ who }) => who === claim.who) ||
    self.recent.some(({ deed }) => deed.kind === 'left' && deed.actor === claim.who)
  );
}
