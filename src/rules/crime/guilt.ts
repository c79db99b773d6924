import type { Belief } from '../../engine/beliefs.ts';
import type { Charge } from '../../engine/claims.ts';
import { thingIn } from '../../engine/claims.ts';
import { best } from '../../engine/ranking.ts';
import type { View } from '../../engine/view.ts';
import { charges, gravityOf } from './charges.ts';
import { guardOf } from './guarding.ts';
export function ownGuilt(view: View): Belief<Charge> | undefined {
  const own = charges(view.stage, view.self).filter(
    ({ claim }) =>
      claim.who === view.self.id && claim.kind !== 'wants' && !guardOf(view.stage, view.self, thingIn(claim)),
  );
  return best(own, ({ claim }) => gravityOf(view.stage, claim) + Number(claim.kind === 'took'));
}
