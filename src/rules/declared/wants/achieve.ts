import { seems } from '../../../engine/conditions.ts';
import { WAIT } from '../../../engine/intent.ts';
import { type Pursuit, plans, URGENCY } from '../../planning/plan.ts';
import { rolesFor } from '../needs.ts';
import { waysToBring } from '../planner.ts';

export const achieving: Pursuit<'achieve'> = {
  plans(view, { that, urgent, why }) {
    const ways = plans(
      'achieve',
      undefined,
      urgent ? URGENCY.dire : URGENCY.keen + 5,
      waysToBring(view, that),
    );
    // Somebody with a way in mind and no step to take yet is still up to something.
    const biding = seems(that, view, rolesFor(view.self.id, undefined), false)
      ? []
      : plans('achieve', undefined, URGENCY.biding, [WAIT]);
    return [...ways, ...biding].map((plan) => ({ ...plan, reason: { ...plan.reason, why } }));
  },
  reason: ['for reasons of {who.their} own'],
};
