import { type Claim, mentions } from '../../engine/claims.ts';
import { declaredAction } from '../../engine/declared.ts';
import type { Id } from '../../engine/id.ts';
import type { Stage } from '../../engine/stage.ts';

/** All that a claim is about, for somebody who asks. */
export function subjectsOf(stage: Stage, claim: Claim): Id[] {
  if (claim.kind === 'fact') return stage.facts[claim.fact]?.about ?? [];
  if (claim.kind !== 'did') return mentions(claim);
  const { holds, near } = declaredAction(stage, claim.action)?.needs ?? {};
  return [...mentions(claim), ...[holds?.item, near?.thing].flatMap((id) => id ?? [])];
}
