import { type Agreement, statusOf, type Terms } from '../../engine/agreements.ts';
import type { Id } from '../../engine/id.ts';
import { narrateTo } from '../../engine/perception.ts';
import { type Person, personOf, type World } from '../../engine/world.ts';
import { counterpart } from '../agreements/records.ts';

// Players who have agreed to be a crew all take the goal of its founder, and meet it if any one of them does.

type Aim = Pick<Person, 'goal' | 'checklist' | 'wants'>;

declare module '../../engine/world.ts' {
  interface Person {
    /** With `own`, to go back to. */
    crew?: { founder: Id; members: Id[]; own: Aim };
  }
}

export const CREW_TERMS: Terms = { mine: [{ kind: 'crew' }], theirs: [{ kind: 'crew' }] };

export function isCrewOffer({ mine }: Terms): boolean {
  return mine.some(({ kind }) => kind === 'crew');
}

/** Its owner first. Somebody with no crew is one by themselves. */
export function crewOf({ id, crew }: Person): Id[] {
  return [id, ...(crew?.members.filter((member) => member !== id) ?? [])];
}

/** A betrayal that has gone unseen leaves the crew as it was. */
function recruiterOf(world: World, person: Person): Id | undefined {
  const stands = (record: Agreement): boolean => ['open', 'kept'].includes(statusOf(record));
  return person.agreements.findLast(
    (each) =>
      each.offeredBy !== person.id &&
      each.mine.some(({ term }) => term.kind === 'crew') &&
      (stands(each) || stands(counterpart(world, each))),
  )?.with;
}

function founderOf(world: World, id: Id, recruits: Id[] = []): Id {
  // Those who have recruited each other in a ring must all come to the same answer.
  if (recruits.includes(id)) return recruits.slice(recruits.indexOf(id)).sort()[0] as Id;
  const recruiter = recruiterOf(world, personOf(world, id));
  return recruiter ? founderOf(world, recruiter, [...recruits, id]) : id;
}

function ownAimOf({ crew, goal, checklist, wants }: Person): Aim {
  return crew?.own ?? { goal, checklist, wants };
}

/** To be called whenever an agreement has been made or broken. */
export function musterCrews(world: World): void {
  const people = Object.values(world.people);
  const founders = new Map(people.map(({ id }) => [id, founderOf(world, id)]));
  for (const person of people) {
    const founder = founders.get(person.id) as Id;
    const members = people.flatMap(({ id }) => (founders.get(id) === founder ? id : []));
    if (members.length === 1 && !person.crew) continue;
    const own = ownAimOf(person);
    const aim = structuredClone(ownAimOf(personOf(world, founder)));
    if (aim.goal !== person.goal) narrateTo(world, person.id, `Your goal is now: ${aim.goal}.`);
    Object.assign(person, aim, { crew: members.length > 1 ? { founder, members, own } : undefined });
  }
}
