import { type Belief, beliefIn } from '../engine/beliefs.ts';
import type { Claim } from '../engine/claims.ts';
import type { Deed, Percept } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import type { Intent } from '../engine/intent.ts';
import { tellable } from '../engine/verbs/say.ts';
import type { View } from '../engine/view.ts';
import { isOpenTo } from '../minds/answer.ts';
import { covers } from '../minds/recall.ts';

// A model that is told a secret can be talked out of it. So what the rules of trust would have a
// character keep from a listener is kept from the model too, which learns only that there is something.

/** Deeds that anybody in the room would have seen, and that nobody has cause to hide. */
// biome-ignore format: a word list
const PUBLIC: Deed['kind'][] = [
  'entered', 'moved', 'left', 'spoke', 'asked', 'shrugged', 'answered', 'told', 'accused', 'doubted', 'gave', 'paid', 'ordered',
  'clanged', 'darkened', 'relit', 'distracted', 'tumbled', 'brawled', 'alarmed', 'found-open', 'hearing', 'judged',
];
const UNDERHAND: Deed['kind'][] = [
  'stole',
  'unlocked',
  'pickpocketed',
  'dosed',
  'doused',
  'planted',
  'took',
  'pleaded',
  'searched',
];

function isOpen(view: View, listener: Id, claim: Claim): boolean {
  const belief = beliefIn(view.self, claim);
  return !belief || isOpenTo(view, listener, belief);
}

export function sortBeliefs(view: View, listener: Id): { open: Belief[]; kept: Claim[] } {
  const claims = tellable(view);
  return {
    open: claims.flatMap((claim) => (isOpen(view, listener, claim) && beliefIn(view.self, claim)) || []),
    kept: claims.filter((claim) => !isOpen(view, listener, claim)),
  };
}

export function wouldRecount(view: View, listener: Id, { deed }: Percept): boolean {
  // A secret that was heard and not believed has not been learnt.
  if ('claim' in deed && deed.claim.kind === 'secret' && !beliefIn(view.self, deed.claim)) return false;
  if (deed.actor === listener) return true;
  if (('whispered' in deed && deed.whispered) || ('claim' in deed && !isOpen(view, listener, deed.claim)))
    return false;
  if (deed.kind === 'answered') return deed.target === listener;
  return PUBLIC.includes(deed.kind) || (UNDERHAND.includes(deed.kind) && !covers(view, deed.actor));
}

// biome-ignore format: a word list
const FURTIVE: Intent['verb'][] = ['steal', 'unlock', 'hide', 'take', 'use', 'distract', 'deceive', 'search', 'wait', 'move'];
const OF_THE_DEED =
  /\b(st(eal|ole)\w*|theft|thief|swipe|snatch|sneak\w*|(un)?lock\w*|pick\w*|distract\w*|diver\w+|gems?|keys?|trick\w*)\b/i;
const CONFESSION =
  /\b(my|the|our) plan\b|\b(I|me|we)\b[^.!?]*\b(steal\w*|swipe|blame|cover (my|for)|(get|have|want|take) th\w+ gem)/i;

/** Whether words that go with a move would announce what is meant to go unnoticed. */
export function givesAway({ verb, claim }: Intent, speech: string): boolean {
  return !claim && (CONFESSION.test(speech) || (FURTIVE.includes(verb) && OF_THE_DEED.test(speech)));
}
