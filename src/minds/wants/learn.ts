import { knowsSecret } from '../../engine/beliefs.ts';
import type { Intent } from '../../engine/intent.ts';
import { isPlayer } from '../../engine/stage.ts';
import { carried, type View } from '../../engine/view.ts';
import type { WantOf } from '../../engine/wants.ts';
import { type Plan, plans, URGENCY } from '../plan.ts';
import { atMostEvery, hasManaged, once, scapegoat, untilManaged } from '../recall.ts';

const GAZE_AFTER = 4;

export function learn(view: View, want: WantOf<'learn'>): Plan[] {
  const { self, stage, round } = view;
  const treasure = carried(view, 'treasure');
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
    ...plans('learn', treasure, URGENCY.dire + 1, [
      treasure !== undefined && untilManaged(view, { verb: 'search', target: treasure }),
    ]),
    ...plans('learn', suspect, URGENCY.keen + 6, minds),
    ...plans('learn', undefined, URGENCY.keen - 4, [dueToGaze && { verb: 'see_future' }]),
  ];
}
