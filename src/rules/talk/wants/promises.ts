import { WAIT } from '../../../engine/intent.ts';
import { best } from '../../../engine/ranking.ts';
import { passiveOf } from '../../../engine/stage.ts';
import type { View } from '../../../engine/view.ts';
import type { Undertaking } from '../../../engine/world.ts';
import { type Options, type Plan, plans, URGENCY } from '../../planning/plan.ts';

function honour(view: View, { to, plea }: Undertaking): Options {
  if (plea.kind === 'go' || plea.kind === 'open') return [WAIT];
  if (plea.kind !== 'help') return [];
  const bystanders = view.others.filter(
    ({ id, conditions }) => id !== to && !conditions.includes('distracted'),
  );
  const sharpest = best(
    bystanders,
    ({ id, place }) => passiveOf(view.stage, id, 'Perception') + 5 * Number(place === view.self.place),
  );
  return [sharpest && { verb: 'distract', target: sharpest.id }, { verb: 'acrobatics' }];
}

export function keepPromises(view: View): Plan[] {
  return view.self.undertakings
    .filter(({ until }) => until >= view.round)
    .flatMap((undertaking) => plans('promise', undertaking.to, URGENCY.bound, honour(view, undertaking)));
}
