import { type Basis, beliefIn, forget, isFirsthand, learn, tellerOf, whereabouts } from './beliefs.ts';
import { type Claim, claimKey, isCharge, locates, sameClaim } from './claims.ts';
import type { Event } from './events.ts';
import type { Id } from './id.ts';
import { only, record } from './perception.ts';
import { isKind, isPlayer } from './stage.ts';
import { type Person, personOf, shiftTrust, trustIn, type World } from './world.ts';

/** A thing can be taken twice, or taken and put back, so an oath that it was taken stands until it is challenged. */
function isOnRecord(claim: Claim, isSworn: boolean | undefined): boolean {
  return claim.kind === 'took' && isSworn === true;
}

/** Seeing beats hearsay: whether the listener's own eyes say otherwise. */
export function knowsBetter(world: World, listener: Person, claim: Claim, isSworn: boolean): boolean {
  if (beliefIn(listener, claim)) return false;
  if (isCharge(claim) && claim.who === listener.id) return true;
  if (listener.spent.includes(`invented ${claimKey(claim)}`)) return true;
  const thing = claim.kind === 'took' ? claim.item : locates(claim);
  const seen = thing === undefined ? undefined : whereabouts(listener, thing);
  if (!seen || !isFirsthand(seen)) return false;
  const justNow = seen.round >= world.round - 1;
  if (claim.kind !== 'took') return justNow && seen.claim.kind !== 'missing';
  if (isOnRecord(claim, isSworn)) return false;
  const sawAnotherTakeIt = listener.beliefs.some(
    (held) => held.claim.kind === 'took' && held.claim.item === thing && isFirsthand(held),
  );
  return (
    sawAnotherTakeIt ||
    (justNow && seen.claim.kind === 'at' && isKind(world.stage, seen.claim.place, 'container'))
  );
}

/** Lets everyone who heard a claim decide whether to believe it. */
export function spread(world: World, heard: Event, claim: Claim, basis: Basis, sworn: boolean): void {
  const from = heard.deed.actor;

  const via = heard.deed.kind === 'told' ? heard.deed.from : undefined;

  for (const id of heard.witnesses) {
    const listener = personOf(world, id);
    const distrusts = trustIn(listener, from) <= -2 && !isPlayer(world.stage, id);
    const confession = 'who' in claim && claim.who === from;
    if (id === from || (distrusts && !confession) || knowsBetter(world, listener, claim, sworn)) continue;
    const known = beliefIn(listener, claim);
    if (known && isFirsthand(known)) continue;
    learn(listener, claim, { how: 'told', from, basis, sworn, via }, world.round);
  }
}

/** The lies that somebody has told and that the listener still believes. */
export function liesBelieved(world: World, listener: Person, liar?: Id): { liar: Id; claim: Claim }[] {
  return listener.beliefs.flatMap((belief) => {
    const teller = tellerOf(belief);
    if (teller === undefined || (liar !== undefined && teller !== liar)) return [];
    const { claim } = belief;
    const lied = world.log.some(
      ({ deed }) => deed.kind === 'lied' && deed.actor === teller && sameClaim(deed.claim, claim),
    );
    return lied ? [{ liar: teller, claim }] : [];
  });
}

export function exposeLie(world: World, listener: Person, liar: Id, claim: Claim): void {
  forget(listener, (belief) => tellerOf(belief) === liar && sameClaim(belief.claim, claim));
  shiftTrust(listener, liar, -2);
  record(world, { kind: 'caught-lie', actor: listener.id, target: liar, claim }, only(listener.id));
}

/** Having just seen for themselves, a person drops the hearsay that cannot be so, and remembers who lied. */
export function disprove(world: World, person: Person, refuted: (claim: Claim) => boolean): void {
  const doubtful = person.beliefs.filter(
    (belief) =>
      !isFirsthand(belief) &&
      refuted(belief.claim) &&
      !isOnRecord(belief.claim, belief.source.how === 'told' && belief.source.sworn),
  );
  if (doubtful.length === 0) return;
  for (const { liar, claim } of liesBelieved(world, person)) {
    if (refuted(claim)) exposeLie(world, person, liar, claim);
  }
  forget(person, (belief) => doubtful.includes(belief));
}
