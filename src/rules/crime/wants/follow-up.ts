import { whereabouts } from '../../../engine/beliefs.ts';
import { itemsOfKind } from '../../../engine/stage.ts';
import type { View } from '../../../engine/view.ts';
import { withinReach } from '../../../engine/view.ts';
import { wantOf } from '../../../engine/wants.ts';
import type { Plan } from '../../planning/plan.ts';
import { plans, URGENCY } from '../../planning/plan.ts';
import { obtain } from '../../planning/tactics.ts';
/** A player's stand-in goes after a clue that has caught its eye. With loot to win, one in another room can wait. */
export function followUpClues(view: View): Plan[] {
  const { self, stage } = view;
  const clue = itemsOfKind(stage, 'clue').find((item) => whereabouts(self, item)?.source.how === 'guessed');
  if (!clue) return [];
  const isBusy = wantOf(self, 'acquire') !== undefined || wantOf(self, 'profit') !== undefined;
  const isUrgent = withinReach(view, clue) || (!isBusy && view.round < stage.rounds / 2);
  return plans('learn', clue, isUrgent ? URGENCY.keen + 7 : URGENCY.mild - 1, obtain(view, clue));
}
