import { beliefIn, knownSecrets, learn } from '../beliefs.ts';
import { opposedBy, skillCheck } from '../checks.ts';
import type { Claim } from '../claims.ts';
import { exposeLie, liesBelieved } from '../hearsay.ts';
import type { Id } from '../id.ts';
import { only, record } from '../perception.ts';
import { atEachPerson, refuseUnlessInSight, type Verb } from '../verb.ts';
import { type Person, personOf } from '../world.ts';
import { toNearest } from './say.ts';

/** What a face gives away: what its owner covets, fears, and could be bought with. */
function tells(person: Person): Claim[] {
  const coveted = person.beliefs
    .map(({ claim }) => claim)
    .filter((claim) => claim.kind === 'wants' && claim.who === person.id);
  return [
    ...coveted,
    ...knownSecrets(person, person.id).filter(({ secret }) => ['fear', 'price'].includes(secret.sort)),
  ];
}

export const insight: Verb = {
  cost: 'round',
  quiet: true,
  offers: (view) => atEachPerson(view, 'insight'),
  complete: toNearest,
  refuse: (view, { target }) => refuseUnlessInSight(view, target),
  check: (view, intent) =>
    skillCheck(view, intent, ['Insight'], 0, opposedBy(view, intent.target as Id, 'Deception')),
  resolve({ world, actor, target, success, show }) {
    show({ kind: 'sized-up', actor: actor.id, target, success }, only(actor.id));
    if (!success) return false;
    for (const { claim } of liesBelieved(world, actor, target)) exposeLie(world, actor, target, claim);
    const news = tells(personOf(world, target)).filter((claim) => !beliefIn(actor, claim));
    for (const claim of news.slice(0, 2)) {
      learn(actor, claim, { how: 'saw' }, world.round);
      record(world, { kind: 'learnt', actor: actor.id, claim }, only(actor.id));
    }
    return true;
  },
};
