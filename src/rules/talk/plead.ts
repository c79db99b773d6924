import { type Action, refuseUnlessInSight, theTarget } from '../../engine/action.ts';
import { believedWith } from '../../engine/beliefs.ts';
import type { Intent, Plea } from '../../engine/intent.ts';
import { type Reach, ROOM } from '../../engine/perception.ts';
import { isPlayer } from '../../engine/stage.ts';
import { type Face, faceIn, type View } from '../../engine/view.ts';
import { type Present, personOf, shiftTrust } from '../../engine/world.ts';
import { spelt } from '../../language/commands.ts';
import { cueFor } from '../../language/cue.ts';
import type { Situation } from '../../language/situations.ts';
import { asSaidBy } from '../../language/template.ts';
import type { ActionWords } from '../../language/wording.ts';
import { spendFavour } from '../agreements/records.ts';
import { asOffer, isFellowPlayer } from '../company/plea-as-offer.ts';
import { concede } from './concessions.ts';
import { drawRetort } from './conversation.ts';
import { PLEA_DEEDS, pleaSlots } from './plea-deeds.ts';
import {
  callsInFavour,
  type Manner,
  PLEAS_BY_MANNER,
  pleaCheck,
  pleaPhrase,
  pleasOfKind,
  refusePlea,
} from './pleas.ts';

/** Nobody asks for these at the top of their voice. */
const DISCREET: Plea['kind'][] = ['help', 'hush', 'confide', 'desist', 'pay'];

export function pleaCommand(manner: Manner, intent: Intent, view: View): string {
  return (
    spelt(manner, intent, view) +
    (intent.plea ? ` to ${pleaPhrase(intent.plea, view.self.id, asSaidBy(view))}` : '')
  );
}

/** Persuading, intimidating and conning differ in their skill, their leverage and their cost in goodwill. */
export function plead(
  manner: Manner,
  words: Pick<ActionWords, 'group' | 'label' | 'senses'>,
): Action<'pleaded' | 'proposed'> {
  const kinds = PLEAS_BY_MANNER[manner];
  return {
    cost: 'round',
    offers(view) {
      const pleas = kinds.flatMap((kind) => pleasOfKind(view, kind));
      return view.others
        .filter(({ id }) => !isFellowPlayer(view, id))
        .flatMap(({ id }) =>
          pleas
            .filter((plea) => plea.kind !== 'give' || believedWith(view.self, plea.item) === id)
            .map((plea): Intent => ({ verb: manner, target: id, plea })),
        );
    },
    complete(view, intent) {
      const whole = intent.plea ? intent : { ...intent, plea: pleasOfKind(view, kinds[0])[0] };
      return isFellowPlayer(view, intent.target) ? asOffer(whole) : whole;
    },
    refuse(view, { target = '', plea }) {
      const unseen = refuseUnlessInSight(view, target);
      if (unseen) return unseen;
      if (faceIn(view, target)?.conditions.includes('senseless')) return { why: 'past-hearing', id: target };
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

        return true;
      }
      if (success && callsInFavour(view, manner, target, plea)) spendFavour(world, actor, target);
      if (manner === 'intimidate' || (manner === 'deceive' && !success)) shiftTrust(person, actor.id, -1);
      yield* drawRetort(
        world,
        show({ kind: 'pleaded', actor: actor.id, target, manner, plea, success }, reach),
        target,
      );
      if (success) concede(world, person, actor, manner, plea);
      return success;
    },
    omen: () => 25,
    deeds: PLEA_DEEDS,
    words: {
      ...words,
      slots: ({ plea }, perspective, actor) => (plea ? pleaSlots({ plea, actor }, perspective) : {}),
      command: (intent, view) => pleaCommand(manner, intent, view),
      cue: ({ target, plea }) => plea && cueFor(`plead.${plea.kind}` as Situation, target, plea),
    },
  };
}
