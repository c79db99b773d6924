import { knowsSecret } from '../../engine/beliefs.ts';
import type { Id } from '../../engine/id.ts';
import { isPlayer, itemIs } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { wantOf } from '../../engine/wants.ts';
import type { Person } from '../../engine/world.ts';
import { charges } from '../crime/charges.ts';
import { ownGuilt } from '../crime/guilt.ts';
import { isJudge, ownerIn } from '../crime/roles.ts';
/** What somebody stands to gain or lose by, in weighing terms. */
export interface Stance {
  covets: boolean;
  guards: boolean;
  judges: boolean;
  gossips: boolean;
  isNeedy: boolean;
  isGuilty: boolean;
  price: Person['price'];
  /** The small things that they are after. */
  wanted: Id[];
}

export function ownStance(view: View): Stance {
  const { self, stage } = view;
  const sought = self.wants.flatMap((want) => (want.kind === 'acquire' ? want.item : []));
  return {
    covets:
      sought.some((item) => itemIs(stage, item, 'precious')) ||
      (!isPlayer(stage, self.id) && wantOf(self, 'achieve')?.yields === true),
    guards: wantOf(self, 'guard') !== undefined,
    judges: isJudge(stage, self.id),
    gossips: wantOf(self, 'gossip') !== undefined,
    isNeedy: knowsSecret(self, self.id, 'need'),
    isGuilty: ownGuilt(view) !== undefined,
    price: self.price,
    wanted: sought,
  };
}

/** Somebody else's, from what is known of them. */
export function guessedStance({ self, stage }: View, id: Id): Stance {
  const held = charges(stage, self).filter(({ claim }) => claim.who === id);
  const isNeedy = knowsSecret(self, id, 'need');
  return {
    covets: held.length > 0,
    guards: ownerIn(stage) === id && !isNeedy,
    judges: isJudge(stage, id),
    gossips: false,
    isNeedy,
    isGuilty: held.some(({ claim }) => claim.kind !== 'wants'),
    price: {},
    wanted: [],
  };
}
