import type { Term } from '../../engine/agreements.ts';
import type { Intent, Plea } from '../../engine/intent.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { USUAL_SUM } from '../agreements/offering.ts';
import { CREW_TERMS } from './crew.ts';

function termFor(plea: Plea, coins: number): Term | undefined {
  switch (plea.kind) {
    case 'give':
    case 'open':
      return { kind: plea.kind, item: plea.item };
    case 'go':
      return plea;
    case 'hush':
    case 'desist':
      return { kind: plea.kind };
    case 'help':
      return { kind: 'distract' };
    case 'confide':
      return { kind: 'tell' };
    case 'pay':
      return { kind: 'pay', coins };
    default:
      return undefined;
  }
}

export function isFellowPlayer({ stage, self }: View, id = ''): boolean {
  return id !== self.id && isPlayer(stage, self.id) && isPlayer(stage, id);
}

/** No die can move a player, so what one asks of another is put to them as an offer, which takes no time. */
export function asOffer({ target, plea, coins = USUAL_SUM, speech }: Intent): Intent {
  const term = plea && termFor(plea, coins);
  if (term) return { verb: 'bargain', target, speech, terms: { mine: [], theirs: [term] } };
  return speech ? { verb: 'say', target, speech } : { verb: 'bargain', target, terms: CREW_TERMS };
}
