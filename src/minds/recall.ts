import { type Belief, basisOf, believedGone, charges, GRAVITY, tellerOf } from '../engine/beliefs.ts';
import { type Charge, type Claim, sameClaim } from '../engine/claims.ts';
import { toldKey } from '../engine/conversation.ts';
import type { Id } from '../engine/id.ts';
import { type Intent, intentKey } from '../engine/intent.ts';
import { best } from '../engine/ranking.ts';
import type { Skill } from '../engine/skills.ts';
import { itemsOfKind, withRole } from '../engine/stage.ts';
import { type Face, faceIn, type View } from '../engine/view.ts';
import { wantOf } from '../engine/wants.ts';
import { trustIn } from '../engine/world.ts';

// Questions that a mind asks of its own memory.

const SHADY_SKILLS: Skill[] = ['Stealth', 'Sleight of Hand', "Thieves' tools"];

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

/** Whether the listener has neither been told it nor been the one who told it. */
export function isNewsTo(view: View, listener: Id, claim: Claim): boolean {
  const cameFromThem = view.self.beliefs.some(
    (belief) => tellerOf(belief) === listener && sameClaim(belief.claim, claim),
  );
  return !cameFromThem && !hasTold(view, listener, claim);
}

export function faceWithRole(view: View, role: 'host' | 'judge'): Face | undefined {
  return faceIn(view, withRole(view.stage, role));
}

/** Whether they would keep what they know about somebody to themselves. */
export function covers({ self }: View, who: Id): boolean {
  const promised = self.undertakings.some(({ to, plea }) => to === who && plea.kind === 'hush');
  return who === self.id || promised || trustIn(self, who) >= 2 || wantOf(self, 'shield')?.who === who;
}

export function ownGuilt(view: View): Belief<Charge> | undefined {
  const own = charges(view.stage, view.self).filter(
    ({ claim }) => claim.who === view.self.id && claim.kind !== 'wants',
  );
  return wantOf(view.self, 'guard')
    ? undefined
    : best(own, ({ claim }) => GRAVITY[claim.kind] + Number(claim.kind === 'took'));
}

export function weightOf(belief: Belief<Charge>): number {
  return GRAVITY[belief.claim.kind] * { saw: 1, heard: 0.8, guess: 0.4 }[basisOf(belief)];
}

/** What they hold against other people and would be willing to say, worst first. */
export function suspicions(view: View): Belief<Charge>[] {
  return charges(view.stage, view.self)
    .filter(({ claim }) => !covers(view, claim.who))
    .sort((one, other) => weightOf(other) - weightOf(one));
}

/** Who would be easiest to blame: whoever is suspected already, or else whoever is liked least. */
export function scapegoat(view: View): Id | undefined {
  const held = suspicions(view);
  const candidates = Object.values(view.stage.cast).filter(({ id, role }) => !role && !covers(view, id));
  return best(candidates, ({ id, sheet, player }) => {
    const suspected = held.reduce(
      (total, belief) => total + (belief.claim.who === id ? weightOf(belief) : 0),
      0,
    );
    const looksThePart =
      SHADY_SKILLS.filter((skill) => sheet.proficient.includes(skill)).length / 3 + Number(player) / 2;
    return suspected + looksThePart - trustIn(view.self, id);
  })?.id;
}

export function treasureIsGone({ stage, self }: View): boolean {
  return itemsOfKind(stage, 'treasure').some((item) => believedGone(self, item));
}

/** Whether they have stopped talking to somebody. */
export function shuns({ self }: View, who: Id): boolean {
  return trustIn(self, who) <= -2;
}
