import { concede } from '../concessions.ts';
import { drawRetort } from '../conversation.ts';
import type { Manner } from '../events.ts';
import type { Intent, Plea } from '../intent.ts';
import { type Reach, ROOM } from '../perception.ts';
import { callsInFavour, PLEAS_BY_MANNER, pleaCheck, pleasOfKind, refusePlea } from '../pleas.ts';
import { spendFavour } from '../powers.ts';
import { isPlayer } from '../stage.ts';
import { refuseUnlessInSight, theTarget, type Verb } from '../verb.ts';
import { type Face, faceIn } from '../view.ts';
import { type Present, personOf, shiftTrust } from '../world.ts';

const OFFER_ROUNDS = 4;
/** Nobody asks for these at the top of their voice. */
const DISCREET: Plea['kind'][] = ['help', 'hush', 'confide', 'desist', 'pay'];

/** Persuading, intimidating and conning differ in their skill, their leverage and their cost in goodwill. */
export function plead(manner: Manner): Verb {
  const kinds = PLEAS_BY_MANNER[manner];
  return {
    cost: 'round',
    offers(view) {
      const pleas = kinds.flatMap((kind) => pleasOfKind(view, kind));
      return view.others.flatMap(({ id }) =>
        pleas.map((plea): Intent => ({ verb: manner, target: id, plea })),
      );
    },
    complete: (view, intent) => (intent.plea ? intent : { ...intent, plea: pleasOfKind(view, kinds[0])[0] }),
    refuse(view, { target = '', plea }) {
      const unseen = refuseUnlessInSight(view, target);
      if (unseen) return unseen;
      return plea && kinds.includes(plea.kind) ? refusePlea(view, target, plea) : { why: 'not-that-way' };
    },
    approaches: theTarget,
    // Dice never decide for a player.
    check: (view, intent) =>
      isPlayer(view.stage, intent.target ?? '')
        ? undefined
        : pleaCheck(view, intent, manner, faceIn(view, intent.target) as Face, intent.plea as Plea),
    *resolve({ world, actor, view, intent, target, success, show }) {
      const plea = intent.plea as Plea;
      const person = personOf(world, target) as Present;
      const reach: Reach = DISCREET.includes(plea.kind) ? { to: 'ear', listener: target } : ROOM;
      if (isPlayer(world.stage, target)) {
        show({ kind: 'proposed', actor: actor.id, target, manner, plea }, reach);
        if (plea.kind === 'help')
          person.undertakings.push({ to: actor.id, plea, until: world.round + OFFER_ROUNDS });
        return true;
      }
      if (success && callsInFavour(view, manner, target, plea)) spendFavour(actor, target);
      if (manner === 'intimidate' || (manner === 'deceive' && !success)) shiftTrust(person, actor.id, -1);
      yield* drawRetort(
        world,
        show({ kind: 'pleaded', actor: actor.id, target, manner, plea, success }, reach),
        target,
      );
      if (success) concede(world, person, actor, manner, plea);
      return success;
    },
  };
}
