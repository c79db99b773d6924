import type { Agreement, Pledge, Term, Terms } from '../../engine/agreements.ts';
import { isPending } from '../../engine/agreements.ts';
import type { Id } from '../../engine/id.ts';
import type { Stage } from '../../engine/stage.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { World } from '../../engine/world.ts';
import { personOf } from '../../engine/world.ts';
import { counterpart, enterOffer } from './records.ts';

// Which agreements outlast a night, and how they are taken up on the next.

/** What is left of an agreement between nights. Each pair is the offerer's, and then the other's. */
export interface Carried {
  id: string;
  parties: [Id, Id];
  scruples: [number, number];
  terms: Terms;
}

/** Whether a pledge would mean the same on another night, among other guests and other things. */
export function canWait({ sequel }: Stage, { term, state }: Pledge): boolean {
  if (!sequel) return false;
  if (term.kind === 'give') return sequel.keeps.includes(term.item);
  if (term.kind === 'distract' || term.kind === 'ignore') return state === 'waiting';
  return ['pay', 'hush', 'favour'].includes(term.kind);
}

/** The town keeps a player's agreements only. */
export function concernsPlayer(stage: Stage, party: Id, agreement: Agreement): boolean {
  return isPlayer(stage, party) || isPlayer(stage, agreement.with);
}

function stillOwed(pledges: Pledge[]): Term[] {
  // Whoever was to be distracted may never come again.
  return pledges.filter(isPending).map(({ term }) => (term.kind === 'distract' ? { kind: term.kind } : term));
}

/** Whatever is still open, once a night's agreements have been closed. */
export function carriedFrom(world: World): Carried[] {
  return Object.values(world.people).flatMap((party) =>
    party.agreements.flatMap((agreement): Carried[] => {
      const { id, answer, offeredBy, scruple, threat } = agreement;
      if (answer !== 'accepted' || offeredBy !== party.id) return [];
      const [mine, theirs] = [stillOwed(agreement.mine), stillOwed(agreement.theirs)];
      if (mine.length + theirs.length === 0 || !concernsPlayer(world.stage, party.id, agreement)) return [];
      return [
        {
          id,
          parties: [party.id, agreement.with],
          scruples: [scruple, counterpart(world, agreement).scruple],
          terms: { mine, theirs, threat: threat?.kind === 'secret' ? threat : undefined },
        },
      ];
    }),
  );
}

/** It waits for a night that has both parties, and whatever is to change hands. */
export function canResume({ people, things }: World, { parties, terms }: Carried): boolean {
  return (
    parties.every((id) => id in people) &&
    [...terms.mine, ...terms.theirs].every((term) => term.kind !== 'give' || term.item in things)
  );
}

export function resume(world: World, { id, parties, scruples, terms }: Carried): void {
  const own = enterOffer(world, personOf(world, parties[0]), personOf(world, parties[1]), terms, id);
  for (const [side, record] of [own, counterpart(world, own)].entries())
    Object.assign(record, { answer: 'accepted', round: 0, scruple: scruples[side] });
}
