import { WAIT } from '../../../engine/intent.ts';
import type { View } from '../../../engine/view.ts';
import type { WantOf } from '../../../engine/wants.ts';
import { type Plan, type Pursuit, plans, URGENCY } from '../../planning/plan.ts';
import { moveTo } from '../../planning/tactics.ts';

function errand({ round, self }: View, { place, from, rounds }: WantOf<'errand'>): Plan[] {
  if (round >= from + rounds) return [];
  return plans('errand', place, URGENCY.keen - 3, [self.place === place ? WAIT : moveTo(place)]);
}

export const runningErrand: Pursuit<'errand'> = { plans: errand, reason: ['because there is work to do'] };
