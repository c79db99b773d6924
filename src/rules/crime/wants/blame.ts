import { beliefIn, believedWith, whereabouts } from '../../../engine/beliefs.ts';
import { thingIn } from '../../../engine/claims.ts';
import type { Id } from '../../../engine/id.ts';
import type { Intent } from '../../../engine/intent.ts';
import { isPlayer, itemsOfKind, passiveOf } from '../../../engine/stage.ts';
import type { View } from '../../../engine/view.ts';
import { type WantOf, wantOf } from '../../../engine/wants.ts';
import { hasBought, offersFor } from '../../agreements/offering.ts';
import { type Options, type Plan, type Pursuit, plans, URGENCY } from '../../planning/plan.ts';
import { hasTold, untilManaged } from '../../planning/recall.ts';
import { likeliest, obtain, seek, warmUp, winOver } from '../../planning/tactics.ts';
import { gravestCharge, plausibleCharge, sortOf } from '../charges.ts';
import { ownGuilt } from '../guilt.ts';
import { faceWithRole, isAboveSuspicion, isJudge } from '../roles.ts';
import { savesForHearing, scapegoat } from '../suspicion.ts';

const GULLIBLE = 11;
const PRICE_OF_AN_ALIBI = 8;

// Three wants with one method: see that somebody else is blamed.

/** Tells the judge if she is here, then anybody likely to believe it, and failing that seeks out somebody who would. */
function slander(view: View, victim: Id | undefined): Options {
  const lie = victim ? plausibleCharge(view, victim) : undefined;
  if (!victim || !lie) return [];
  const { stage, self } = view;
  const known = gravestCharge(view, victim);
  const claim = known && known.kind !== 'wants' ? known : lie;
  const verb = beliefIn(self, claim) ? 'tell' : 'deceive';
  const untold = Object.keys(stage.cast).filter(
    (id) =>
      ![victim, self.id].includes(id) &&
      !isPlayer(stage, id) &&
      !(isJudge(stage, id) && savesForHearing(view)) &&
      !hasTold(view, id, claim),
  );
  const gullible = untold.find((id) => passiveOf(stage, id, 'Insight') <= GULLIBLE);
  const judge = faceWithRole(view, 'judge');
  // It takes a report to bring on a hearing. The oath is kept for the hearing itself.
  const isReport = stage.hasHearing && isPlayer(stage, self.id);
  const accusation = untilManaged(
    view,
    isReport ? { verb, target: judge?.id, claim } : { verb: 'accuse', target: victim, claim },
  );
  const toJudge = !judge
    ? []
    : savesForHearing(view)
      ? warmUp(view, judge.id)
      : winOver(view, accusation, 0.65, judge.id);
  return [
    ...toJudge,
    ...likeliest(
      view,
      untold.map((target): Intent => ({ verb, target, claim })),
      0.5,
    ),
    gullible !== undefined &&
      wantOf(self, 'frame') !== undefined &&
      view.round < stage.rounds - 2 &&
      seek(view, gullible),
  ];
}

/** Nothing can be hidden from a mind reader, so a stranger does well to make a friend of him beforehand. */
function sweetenTheSeer(view: View): Plan[] {
  const { stage, self } = view;
  const seer = Object.values(stage.cast).find(({ fee }) => fee !== undefined)?.id;
  const [item] = itemsOfKind(stage, 'scrying');
  if (
    !seer ||
    !item ||
    !isPlayer(stage, self.id) ||
    believedWith(self, item) === seer ||
    view.round > stage.rounds / 3
  )
    return [];
  const steps: Options = view.carrying.includes(item)
    ? [{ verb: 'give', target: seer, item }, seek(view, seer)]
    : obtain(view, item);
  return plans('conceal', undefined, URGENCY.pressing, steps);
}

function conceal(view: View): Plan[] {
  const guilt = ownGuilt(view);
  if (!guilt) return sweetenTheSeer(view);
  const isDeed = guilt.claim.kind === 'did';
  const stillThere = isDeed
    ? sortOf(guilt.claim) === 'tried'
    : itemsOfKind(view.stage, 'treasure').every((item) => whereabouts(view.self, item)?.claim.kind !== 'has');
  // Whoever looks coldly at a thief has seen something.
  const hushing: Options = [];
  for (const { id, regard } of view.others)
    if (regard < 0 && !isPlayer(view.stage, id))
      for (const verb of ['persuade', 'intimidate'] as const)
        hushing.push(untilManaged(view, { verb, target: id, plea: { kind: 'hush' } }));
  const witnesses = view.others
    .filter(({ id, regard }) => regard >= 0 && !isPlayer(view.stage, id) && !isAboveSuspicion(view.stage, id))
    .map(({ id }) => id);

  const alibis =
    hasBought(view, 'alibi') || wantOf(view.self, 'acquire')?.flees
      ? []
      : offersFor(view, { kind: 'alibi' }, { kind: 'pay', coins: PRICE_OF_AN_ALIBI }, witnesses);
  return plans('conceal', thingIn(guilt.claim), stillThere ? URGENCY.mild : URGENCY.pressing + 10, [
    ...likeliest(view, hushing, 0.5),
    ...likeliest(view, alibis, 0.35),
    ...(stillThere ? [] : slander(view, scapegoat(view))),
  ]);
}

function frame(view: View): Plan[] {
  const victim = scapegoat(view);
  return plans(
    'frame',
    victim,
    faceWithRole(view, 'judge') ? URGENCY.pressing : URGENCY.mild,
    slander(view, victim),
  );
}

/** Passes off an invention as a vision, to draw the host's eye from somebody else. */
function shield(view: View, want: WantOf<'shield'>): Plan[] {
  const item = view.stage.prize;
  const who = scapegoat(view);
  if (!item || !who || view.self.visions.length === 0) return [];
  const claim = { kind: 'wants', who, item } as const;
  const listeners = [faceWithRole(view, 'host'), faceWithRole(view, 'judge')];
  const lies = listeners.map(
    (face): Options[number] =>
      face && !hasTold(view, face.id, claim) && { verb: 'deceive', target: face.id, claim },
  );
  return plans('shield', want.who, URGENCY.keen + 5, lies);
}

export const shielding: Pursuit<'shield'> = {
  plans: shield,
  reason: ['to cover for somebody', 'to cover for {about.object}'],
};

export const concealing: Pursuit<'conceal'> = { plans: conceal, reason: ['to cover {who.their} tracks'] };

export const framing: Pursuit<'frame'> = { plans: frame, reason: ['to shift the blame'] };
