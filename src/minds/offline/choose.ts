import { WAIT } from '../../engine/intent.ts';
import { complete, refusalOf } from '../../engine/moves.ts';
import { isOutsider, isPlayer, itemIs } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { is } from '../../engine/world.ts';
import { agreementPlans } from '../../rules/agreements/plans.ts';
import { hearingPlans } from '../../rules/crime/hearing/plans.ts';
import { followUpClues } from '../../rules/crime/wants/follow-up.ts';
import { meetFate } from '../../rules/foresight/wants/meet-fate.ts';
import { type Plan, plans, URGENCY } from '../../rules/planning/plan.ts';
import { roundsSince } from '../../rules/planning/recall.ts';
import { moveTo } from '../../rules/planning/tactics.ts';
import { enquiries } from '../../rules/talk/wants/enquire.ts';
import { dilemmaPlans } from '../../rules/turns/choose.ts';
import { plansFor } from '../../rules/wants.ts';
import { storyPlayOf } from '../../stories/kinds.ts';

/** Having come all this way, people stay a while before drifting back. */
const STAY_ROUNDS = 3;

const REST: Plan = { intent: WAIT, urgency: 0, reason: { want: 'rest' } };

/** A schemer is never too taken with a commotion to make use of it. Everyone else is. */
function isAbsorbed({ self, round, stage }: View): boolean {
  if (stage.cast[self.id]?.player) return false;
  const scheming = self.wants.some(
    (want) => want.kind === 'achieve' || (want.kind === 'acquire' && itemIs(stage, want.item, 'precious')),
  );
  return is(self, 'drowsy', round) || (is(self, 'distracted', round) && !scheming);
}

function proposals(view: View): Plan[] {
  const { self, round } = view;
  if (isOutsider(view.stage, self.id)) return [];
  const part = storyPlayOf(view.stage);
  if (part) return plans('script', undefined, URGENCY.dire, part.moves(view));
  if (self.cue) return [...meetFate(view), ...plans('script', undefined, URGENCY.dire, [self.cue])];
  const found = [...agreementPlans(view), ...meetFate(view)];
  if (self.hearing) return [...found, ...hearingPlans(view)];
  if (isPlayer(view.stage, self.id)) found.push(...dilemmaPlans(view), ...followUpClues(view));
  if (isAbsorbed(view)) return found;
  // A thief makes ready before the hour comes; every other want waits for its own.
  for (const want of self.wants)
    if (want.kind === 'acquire' || want.from <= round) found.push(...plansFor(view, want));
  found.push(...plans('rest', undefined, URGENCY.biding + 1, enquiries(view)));
  const restless =
    self.place !== self.haunt &&
    roundsSince(view, { verb: 'move', target: self.place ?? undefined }) > STAY_ROUNDS;
  return found.concat(plans('rest', self.haunt, URGENCY.idle, [restless && moveTo(self.haunt)]));
}

/** The legal moves that the wants put forward, most urgent first. */
export function* ranked(view: View): Generator<Plan> {
  for (const plan of proposals(view).sort((one, other) => other.urgency - one.urgency)) {
    const intent = complete(view, plan.intent);
    if (!refusalOf(view, intent)) yield { intent, urgency: plan.urgency, reason: plan.reason };
  }
}

export function choose(view: View): Plan {
  const [plan = REST] = ranked(view);
  return plan;
}
