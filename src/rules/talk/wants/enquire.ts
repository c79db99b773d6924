import type { Enquiry } from '../../../engine/acquaintance.ts';
import { isPlayer } from '../../../engine/stage.ts';
import type { Face, View } from '../../../engine/view.ts';
import { is } from '../../../engine/world.ts';
import type { Options } from '../../planning/plan.ts';
import { once } from '../../planning/recall.ts';

const ASKED: Enquiry[] = ['business', 'trade', 'origin'];

const EACH_ROUND_ONE_IN = 7;

/** Now and then, somebody with nothing better to do asks a stranger one thing that they have not heard the answer to. */
export function enquiries(view: View): Options {
  const { self, stage, others, whim, round } = view;
  if (
    whim % EACH_ROUND_ONE_IN !== 0 ||
    isPlayer(stage, self.id) ||
    self.conditions.hidden ||
    is(self, 'poised', round)
  )
    return [];
  // Each has their own curiosity, so that a stranger is not asked one thing by the whole room.
  const enquiry = ASKED[Object.keys(stage.cast).indexOf(self.id) % ASKED.length];
  const isStranger = ({ id }: Face): boolean =>
    isPlayer(stage, id) &&
    stage.cast[id]?.isStranger === true &&
    !self.accounts[id]?.some(({ about }) => about === enquiry);
  return others.filter(isStranger).map(({ id }) => once(view, { verb: 'ask', target: id, enquiry }));
}
