import { type Action, atEachPerson, refuseUnlessInSight } from '../../engine/action.ts';
import { beliefIn, knownSecrets, learn } from '../../engine/beliefs.ts';
import { opposedBy, skillCheck } from '../../engine/checks.ts';
import type { Claim } from '../../engine/claims.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import { exposeLie, liesBelieved } from '../../engine/hearsay.ts';
import type { Id } from '../../engine/id.ts';
import { only, record } from '../../engine/perception.ts';
import { type Person, personOf } from '../../engine/world.ts';
import { toNearest } from './listeners.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    'sized-up': { target: Id; success: boolean };
  }
}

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

export const insight: Action<'sized-up'> = {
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

  omen: () => 10,
  deeds: {
    'sized-up': {
      traits: [],
      shows: NOTHING_NEW,
      words: {
        tellings: {
          'sized-up': ['You catch {target.object} with {target.their} guard down.'],
          'sized-up.fail': [
            "{target's} face gives nothing away.",
            'You study {target.object}, and learn that {target.they} [have] a face.',
          ],
        },
        salience: 'notable',
        roll: 'size up',
      },
    },
  },
  words: {
    group: 'Investigate',
    label: '[size] up {target.object}',
    command: 'size up',
    senses: {
      insight: {
        inquires: true,
        read: ({ person, scene }) => ({ verb: 'insight', target: person ?? scene.people?.[0] }),
      },
    },
  },
};
