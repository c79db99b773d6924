import { type Claim, keeperIn, locates, type Secret, type SecretClaim, sameClaim } from './claims.ts';
import type { Id } from './id.ts';
import { type Person, personOf, type World } from './world.ts';

/** How a teller says that they know a thing. */
export type Basis = 'saw' | 'heard' | 'guess';

export type Source =
  | { how: 'knew' | 'saw' | 'guessed' | 'foresaw' }
  | { how: 'read'; from: Id }
  | {
      how: 'told';
      from: Id;
      basis: Basis;
      sworn?: boolean /** Whom the teller named as their own source. */;
      via?: Id;
    };

export interface Belief<Of extends Claim = Claim> {
  claim: Of;
  source: Source;
  round: number;
}

export function tellerOf({ source }: Belief): Id | undefined {
  return source.how === 'told' ? source.from : undefined;
}

export function isFirsthand({ source }: Belief): boolean {
  return source.how === 'saw' || source.how === 'knew';
}

export function basisOf(belief: Belief): Basis {
  if (isFirsthand(belief)) return 'saw';
  const { source } = belief;
  return source.how === 'told' && source.basis !== 'guess' ? 'heard' : 'guess';
}

/** The person's best reason for believing a claim, if they have one. */
export function beliefIn(person: Person, claim: Claim): Belief | undefined {
  const { kind } = claim;
  const held = person.beliefs.filter(
    (belief) => belief.claim.kind === kind && sameClaim(belief.claim, claim),
  );
  return held.find(isFirsthand) ?? held.find((belief) => basisOf(belief) === 'heard') ?? held[0];
}

export function whereabouts(person: Person, thing: Id): Belief | undefined {
  return person.beliefs.find((belief) => locates(belief.claim) === thing);
}

/** The person, place or container with which a thing is believed to be. */
export function believedWith(person: Person, thing: Id): Id | undefined {
  const claim = whereabouts(person, thing)?.claim;
  return claim && keeperIn(claim);
}

/** Whether an item is believed to be missing, or in somebody's pocket. */
export function believedGone(person: Person, item: Id): boolean {
  const kind = whereabouts(person, item)?.claim.kind;
  return kind === 'missing' || kind === 'has';
}

export function forget(person: Person, doomed: (belief: Belief) => boolean): void {
  person.beliefs = person.beliefs.filter((belief) => !doomed(belief));
}

/** A belief keeps the surest source that it has had. */
const CERTAINTY: Record<Source['how'], number> = {
  guessed: 0,
  foresaw: 0,
  told: 0,
  read: 1,
  saw: 2,
  knew: 2,
};

export function learn(person: Person, claim: Claim, source: Source, round: number): void {
  const belief: Belief = { claim, source, round };
  const thing = locates(claim);
  // One belief is kept for each teller, since two witnesses weigh more than one.
  const outdated = person.beliefs.findIndex((held) =>
    thing
      ? locates(held.claim) === thing
      : sameClaim(held.claim, claim) && tellerOf(held) === tellerOf(belief),
  );
  const previous = person.beliefs[outdated];
  if (!previous) person.beliefs.push(belief);
  else if (thing || (!isFirsthand(previous) && CERTAINTY[source.how] >= CERTAINTY[previous.source.how]))
    person.beliefs[outdated] = belief;

  if (claim.kind !== 'secret' || previous) return;
  const { swap, covets } = claim.secret;
  if (covets) learn(person, { kind: 'wants', who: claim.who, item: covets }, source, round);
  if (swap && !whereabouts(person, swap.real)) {
    learn(person, { kind: 'at', thing: swap.real, place: swap.place }, source, round);
  }
}

export function knownSecrets(person: Person, about?: Id): SecretClaim[] {
  const secrets: SecretClaim[] = [];
  for (const { claim } of person.beliefs) {
    if (claim.kind !== 'secret' || (about !== undefined && claim.who !== about)) continue;
    if (!secrets.some((known) => sameClaim(known, claim))) secrets.push(claim);
  }
  return secrets;
}

export function knowsSecret(person: Person, about: Id, ...sorts: Secret['sort'][]): boolean {
  return person.beliefs.some(
    ({ claim }) => claim.kind === 'secret' && claim.who === about && sorts.includes(claim.secret.sort),
  );
}

/** The item itself, or the real one for somebody who knows it to be a copy. */
export function genuine(person: Person, item: Id): Id {
  for (const { claim } of person.beliefs) {
    if (claim.kind === 'secret' && claim.secret.swap?.fake === item) return claim.secret.swap.real;
  }
  return item;
}

export function teach(world: World, people: Id[], claim: Claim): void {
  for (const id of people) learn(personOf(world, id), claim, { how: 'knew' }, 0);
}
