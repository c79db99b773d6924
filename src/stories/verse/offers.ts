import { skillCheck } from '../../engine/checks.ts';
import type { Check } from '../../engine/dice.ts';
import { type Intent, WAIT } from '../../engine/intent.ts';
import type { Offer } from '../../engine/offers.ts';
import { DC } from '../../engine/skills.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { BORROW, type Desk, EVERYTHING, isWriter, NEW, STRIKE } from './desk.ts';
import { CRITERIA, type Draft, flawsIn, gracesOf } from './flaws.ts';
import { isOutdone } from './grade.ts';

const WORTH = { sound: 4, flaw: -3, grace: 2, approval: 2 };
const PERFORM: Intent = { verb: 'perform' };
const AGREE: Intent = { verb: 'agree' };

const first = (intent: Intent, cost: Offer['cost'] = 'round'): Offer => ({ intent, cost, listed: 'first' });
const note = (on: string): Intent => ({ verb: 'object', picks: [on] });

/** A better poem is easier to put over. */
function performanceCheck(desk: Desk, draft: Draft, view: View): Check {
  const flaws = flawsIn(draft, desk).length;
  const modifiers = [
    flaws > 0 ? { name: 'flaws', value: flaws * WORTH.flaw } : { name: 'poem', value: WORTH.sound },
    ...(flaws > 0 ? [] : gracesOf(draft).map((name) => ({ name, value: WORTH.grace }))),
    ...(desk.approved ? [{ name: 'approved', value: WORTH.approval }] : []),
  ];
  return skillCheck(view, PERFORM, ['Performance'], DC.medium, { modifiers });
}

function poetsOffers(desk: Desk, view: View): Offer[] {
  const { draft, approved, pending, limit, slate } = desk;
  if (draft && (approved || view.round > limit))
    return [{ ...first(PERFORM), check: performanceCheck(desk, draft, view) }];
  if (pending || view.round > limit) return [];
  const fresh: Offer = { intent: { verb: 'propose', picks: [NEW] }, cost: 'round', listed: 'typed' };
  if (!isPlayer(view.stage, view.self.id)) return [fresh];
  const isChanged = slate.length > 0 && slate.join() !== draft?.lines.join();
  return [
    fresh,
    { intent: { verb: 'write', picks: [NEW] }, cost: 'free', listed: 'typed' },
    ...(isChanged ? [first({ verb: 'propose' })] : []),
    ...(slate.length > 0 ? [first({ verb: 'write', picks: [STRIKE] }, 'free')] : []),
    ...(!draft && slate.length === 0 ? [first({ verb: 'write', picks: [BORROW] }, 'free')] : []),
  ];
}

/** A player judges as they please. An agent cannot pass a flaw, and may send a sound poem back only once, with time in hand. */
function criticsOffers(desk: Desk, view: View): Offer[] {
  const { draft, pending, poet, hasFussed, limit } = desk;
  const isHuman = isPlayer(view.stage, view.self.id);
  if (!draft) return isHuman ? [first({ verb: 'ask', target: poet })] : [];
  if (!pending) return [];
  if (isHuman)
    return [
      ...CRITERIA.map((on) => first(note(on))),
      ...[note('taste'), AGREE].map((intent): Offer => ({ intent, cost: 'round' })),
    ];
  if (flawsIn(draft, desk).length > 0) return [first(note(EVERYTHING))];
  const isContest = isPlayer(view.stage, poet) && (desk.rival !== undefined || view.round < limit);
  if (isContest) return [first(isOutdone(desk, draft) ? note('taste') : AGREE)];
  return [first(AGREE), ...(hasFussed || view.round >= limit - 1 ? [] : [first(note('taste'))])];
}

export function offersFor(desk: Desk, view: View): Offer[] {
  if (isWriter(desk, view.stage, view.self.id)) return poetsOffers(desk, view);
  if (view.self.id === desk.critic) return criticsOffers(desk, view);
  // Offered, so that it passes with no word of idling.
  return isPlayer(view.stage, view.self.id) ? [first(WAIT)] : [];
}
