import { believedGone, tellerOf } from '../../engine/beliefs.ts';
import { type Claim, sameClaim } from '../../engine/claims.ts';
import type { Id } from '../../engine/id.ts';
import { type Intent, intentKey } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import { wantOf } from '../../engine/wants.ts';
import { trustIn } from '../../engine/world.ts';
import { keepsQuietAbout } from '../agreements/faith.ts';
import { hasBusiness } from '../agreements/records.ts';
import { toldKey } from '../talk/conversation.ts';

// Questions that a mind asks of its own memory.

export function roundsSince({ self, round }: View, intent: Intent): number {
  const last = self.attempts[intentKey(intent)];
  return last ? round - last.round : Number.POSITIVE_INFINITY;
}

export function hasTried(view: View, intent: Intent): boolean {
  return intentKey(intent) in view.self.attempts;
}

export function hasManaged(view: View, intent: Intent): boolean {
  return view.self.attempts[intentKey(intent)]?.success === true;
}

export function once(view: View, intent: Intent): Intent | undefined {
  return hasTried(view, intent) ? undefined : intent;
}

export function untilManaged(view: View, intent: Intent): Intent | undefined {
  return hasManaged(view, intent) ? undefined : intent;
}

export function atMostEvery(view: View, rounds: number, intent: Intent): Intent | undefined {
  return roundsSince(view, intent) >= rounds ? intent : undefined;
}

export function hasTold({ self }: View, listener: Id, claim: Claim): boolean {
  return self.spent.includes(toldKey(listener, claim));
}

/** Whether the listener has not been told it, did not tell it, and was not the one to suffer it. */
export function isNewsTo(view: View, listener: Id, claim: Claim): boolean {
  const cameFromThem = view.self.beliefs.some(
    (belief) => tellerOf(belief) === listener && sameClaim(belief.claim, claim),
  );
  const wasDoneToThem = claim.kind === 'broke' && claim.other === listener;
  return !cameFromThem && !wasDoneToThem && !hasTold(view, listener, claim);
}

/** Whether they would keep what they know about somebody to themselves. */
export function covers(view: View, who: Id): boolean {
  const { self } = view;
  return (
    who === self.id ||
    trustIn(self, who) >= 2 ||
    wantOf(self, 'shield')?.who === who ||
    (hasBusiness(self) && keepsQuietAbout(view, who))
  );
}

/** Whether they have stopped talking to somebody. */
export function shuns({ self }: View, who: Id): boolean {
  return trustIn(self, who) <= -2;
}

/** Whether anything precious is believed to be missing, or in somebody's pocket. */
export function prizeIsGone({ stage, self }: View): boolean {
  return (
    stage.prize !== undefined &&
    Object.values(stage.items).some(({ id, precious }) => precious && believedGone(self, id))
  );
}
