import { basisOf, beliefIn, tellerOf } from '../../engine/beliefs.ts';
import type { Claim } from '../../engine/claims.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import type { Cue } from '../../language/cue.ts';
import { claimPhrase } from '../../language/phrases.ts';
import type { Situation } from '../../language/situations.ts';

export function tellingCue(view: View, listener: Id | undefined, claim: Claim): Cue {
  const belief = beliefIn(view.self, claim);
  const teller = belief && tellerOf(belief);
  const basis = belief ? basisOf(belief) : 'saw';
  const own = 'who' in claim && claim.who === view.self.id;
  const situation: Situation =
    claim.kind === 'alibi' && claim.other === view.self.id
      ? 'deal.alibi'
      : own
        ? 'tell.own'
        : claim.kind === 'secret'
          ? 'tell.secret'
          : claim.kind === 'at' || claim.kind === 'missing'
            ? 'tell.where'
            : `tell.${basis}`;
  const slots = { claim: claimPhrase(claim, { stage: view.stage, me: view.self.id, you: listener }), teller };
  // "You told me so yourself" is the narrator's to put.
  return { situations: [teller !== listener && situation], listener, slots };
}

export function claimCue({ target, claim }: Intent, view: View): Cue | undefined {
  return claim && tellingCue(view, target, claim);
}
