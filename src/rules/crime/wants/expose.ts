import { basisOf } from '../../../engine/beliefs.ts';
import { type Intent, WAIT } from '../../../engine/intent.ts';
import type { View } from '../../../engine/view.ts';
import { withinReach } from '../../../engine/view.ts';
import { type Plan, type Pursuit, plans, URGENCY } from '../../planning/plan.ts';
import { once, prizeIsGone, untilManaged } from '../../planning/recall.ts';
import { likeliest, seek } from '../../planning/tactics.ts';
import { faceWithRole, withRole } from '../roles.ts';
import { savesForHearing, scapegoat, suspicions } from '../suspicion.ts';

/** A judge takes statements. */
function question(view: View): Plan[] {
  const topic = view.stage.prize;
  const asking = view.others.map(({ id }) => once(view, { verb: 'ask', target: id, topic }));
  return plans('expose', topic, URGENCY.keen, asking);
}

/** Without evidence, the thing to do is to watch the likeliest thief, or frighten the truth out of them. */
function investigate(view: View): Plan[] {
  const suspect = scapegoat(view);
  if (!suspect) return [];
  if (prizeIsGone(view))
    return plans('expose', suspect, URGENCY.pressing, [
      untilManaged(view, { verb: 'search', target: suspect }),
      ...likeliest(view, [
        untilManaged(view, { verb: 'intimidate', target: suspect, plea: { kind: 'confide' } }),
      ]),
    ]);
  const { prize } = view.stage;
  if (prize && !withinReach(view, prize))
    return plans('expose', suspect, URGENCY.keen - 2, [seek(view, prize)]);
  const pressure: Intent = { verb: 'intimidate', target: suspect, plea: { kind: 'confide' } };
  return plans('expose', suspect, URGENCY.keen - 2, [
    // A thief who knows that he is watched does nothing worth seeing.
    { verb: 'hide' },
    !view.self.watching && { verb: 'detect', target: suspect },
    ...likeliest(view, [view.round > view.stage.rounds - 6 && untilManaged(view, pressure)]),
    WAIT,
  ]);
}

function expose(view: View): Plan[] {
  const role = view.stage.cast[view.self.id]?.role;
  if (role === 'judge') return question(view);
  const evidence = suspicions(view).find(({ claim }) => claim.kind !== 'wants');
  const solid = evidence && basisOf(evidence) !== 'guess';
  const digging = role || (solid && basisOf(evidence) === 'saw') ? [] : investigate(view);
  if (!evidence || (!solid && !role)) return digging;
  const { claim } = evidence;
  if (savesForHearing(view)) return digging;
  const accusation = once(view, { verb: 'accuse', target: claim.who, claim });
  if (faceWithRole(view, 'judge'))
    return [...plans('expose', claim.who, URGENCY.pressing + 5, [accusation]), ...digging];
  const judge = withRole(view.stage, 'judge');
  const closing = judge !== undefined && accusation && view.round > view.stage.rounds - 4;
  return [...plans('expose', claim.who, URGENCY.keen, [closing && seek(view, judge)]), ...digging];
}

export const exposing: Pursuit<'expose'> = { plans: expose, reason: ['to get at the truth'] };
