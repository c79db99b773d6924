import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { best } from '../../engine/ranking.ts';
import type { Face, View } from '../../engine/view.ts';

/** Who answers when nobody is named: whoever serves, or else whoever is nearest. */
export function nearestListener(view: View): Id | undefined {
  const closeness = ({ id, place }: Face): number =>
    2 * Number(place === view.self.place) + Number(view.stage.cast[id]?.serves === true);
  return best(
    view.others.filter(({ conditions }) => !conditions.includes('senseless')),
    closeness,
  )?.id;
}

export function toNearest(view: View, intent: Intent): Intent {
  return intent.target ? intent : { ...intent, target: nearestListener(view) };
}
