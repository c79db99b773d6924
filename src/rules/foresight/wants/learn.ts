import { knowsSecret } from '../../../engine/beliefs.ts';
import type { Intent } from '../../../engine/intent.ts';
import { isPlayer, itemIs } from '../../../engine/stage.ts';
import type { View } from '../../../engine/view.ts';
import type { WantOf } from '../../../engine/wants.ts';
import { scapegoat } from '../../crime/suspicion.ts';
import { type Plan, type Pursuit, plans, URGENCY } from '../../planning/plan.ts';
import { atMostEvery, hasManaged, once, untilManaged } from '../../planning/recall.ts';

const GAZE_AFTER = 4;

function learn(view: View, want: WantOf<'learn'>): Plan[] {
  const { self, stage, round } = view;
  const valuable = view.carrying.find((item) => itemIs(stage, item, 'precious'));
  const suspect = scapegoat(view);
  const reading = (target: string): Intent => ({ verb: 'read_minds', target });
  const stranger = view.others.find(({ id }) => isPlayer(stage, id))?.id;
  const minds =
    self.charges.read_minds > 0 && suspect
      ? [
          !(hasManaged(view, reading(suspect)) && (stranger || knowsSecret(self, suspect, 'need'))) &&
            atMostEvery(view, 1, reading(suspect)),
          stranger !== undefined && round >= want.from + 2 * GAZE_AFTER && once(view, reading(stranger)),
        ]
      : [];
  const dueToGaze =
    self.charges.see_future > 0 && self.visions.length === 0 && round >= want.from + GAZE_AFTER;
  return [
    ...plans('learn', valuable, URGENCY.dire + 1, [
      valuable !== undefined && untilManaged(view, { verb: 'search', target: valuable }),
    ]),
    ...plans('learn', suspect, URGENCY.keen + 6, minds),
    ...plans('learn', undefined, URGENCY.keen - 4, [dueToGaze && { verb: 'see_future' }]),
  ];
}

export const learning: Pursuit<'learn'> = { plans: learn, reason: ['out of curiosity'] };
