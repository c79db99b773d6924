import { knowsSecret } from '../../../engine/beliefs.ts';
import type { Id } from '../../../engine/id.ts';
import type { Intent } from '../../../engine/intent.ts';
import type { View } from '../../../engine/view.ts';
import type { WantOf } from '../../../engine/wants.ts';
import { blackmailTerms, threatOver, withImplied } from '../../agreements/offering.ts';
import { isJudge } from '../../crime/roles.ts';
import { pastimeFor } from '../../declared/pastimes.ts';
import type { Options } from '../../planning/plan.ts';
import { type Plan, type Pursuit, plans, URGENCY } from '../../planning/plan.ts';
import { atMostEvery, covers, hasManaged, once } from '../../planning/recall.ts';
import { likeliest, moveTo } from '../../planning/tactics.ts';

function touches(target: Id): Intent[] {
  return (['deceive', 'persuade', 'intimidate'] as const).map((verb) => ({
    verb,
    target,
    plea: { kind: 'pay' },
  }));
}

/** Finds out what each mark is afraid of, warms them up, and then touches them for money. */
function profit(view: View, want: WantOf<'profit'>): Plan[] {
  if (view.self.coins >= want.coins) return [];
  const marks = view.others
    .map(({ id }) => id)
    .filter((id) => !isJudge(view.stage, id) && !touches(id).some((intent) => hasManaged(view, intent)));
  const asks = marks.flatMap(touches);
  const grooming = marks.flatMap((target) => [
    !knowsSecret(view.self, target, 'fear', 'price') && atMostEvery(view, 5, { verb: 'insight', target }),
    once(view, { verb: 'order', target }),
  ]);
  const squeezes = view.others.map(({ id: target }): Options[number] => {
    const threat = isJudge(view.stage, target) || covers(view, target) ? undefined : threatOver(view, target);
    return threat && once(view, { verb: 'bargain', target, terms: withImplied(blackmailTerms(threat, [])) });
  });
  return plans('profit', undefined, URGENCY.keen, [
    ...likeliest(view, asks, 0.6),
    ...likeliest(view, squeezes, 0.5),
    ...grooming,
    ...likeliest(view, asks, 0.2),
    ...likeliest(
      view,
      view.others.map(({ id }) => pastimeFor(view, 'pay', id)),
      0.5,
    ),
    marks.length === 0 && view.self.place !== view.self.haunt && moveTo(view.self.haunt),
  ]);
}

export const profiting: Pursuit<'profit'> = { plans: profit, reason: ['for the money'] };
