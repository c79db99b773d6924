import { withRole } from '../../engine/stage.ts';
import { faceIn, type View } from '../../engine/view.ts';
import { type Plan, plans, URGENCY } from '../plan.ts';
import { hasTold, once, suspicions } from '../recall.ts';
import { moveTo } from '../tactics.ts';

/** A word in the host's ear and another in the thief's, and no fuss. */
export function avert(view: View): Plan[] {
  const host = faceIn(view, withRole(view.stage, 'host'));
  const claim = suspicions(view)[0]?.claim;
  if (!claim || view.self.visions.length === 0) return [];
  const unwarned = host !== undefined && !hasTold(view, host.id, claim);
  return plans('avert', claim.who, URGENCY.keen, [
    unwarned && { verb: 'whisper', target: host.id, claim },
    unwarned && moveTo(host.place),
    claim.kind === 'tried' && once(view, { verb: 'persuade', target: claim.who, plea: { kind: 'desist' } }),
  ]);
}
