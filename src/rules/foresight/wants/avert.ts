import { faceIn, type View } from '../../../engine/view.ts';
import { ownerIn } from '../../crime/roles.ts';
import { suspicions } from '../../crime/suspicion.ts';
import { type Plan, type Pursuit, plans, URGENCY } from '../../planning/plan.ts';
import { hasTold, once } from '../../planning/recall.ts';
import { moveTo } from '../../planning/tactics.ts';

/** A word in the owner's ear and another in the thief's, and no fuss. */
function avert(view: View): Plan[] {
  const owner = faceIn(view, ownerIn(view.stage));
  const claim = suspicions(view)[0]?.claim;
  if (!claim || view.self.visions.length === 0) return [];
  const unwarned = owner !== undefined && !hasTold(view, owner.id, claim);
  return plans('avert', claim.who, URGENCY.keen, [
    unwarned && { verb: 'whisper', target: owner.id, claim },
    unwarned && moveTo(owner.place),
    claim.kind === 'tried' && once(view, { verb: 'persuade', target: claim.who, plea: { kind: 'desist' } }),
  ]);
}

export const averting: Pursuit<'avert'> = { plans: avert, reason: ['to head off trouble'] };
