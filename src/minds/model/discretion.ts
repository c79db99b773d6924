import { type Belief, beliefIn } from '../../engine/beliefs.ts';
import type { Claim } from '../../engine/claims.ts';
import { hasTrait } from '../../engine/deed-rule.ts';
import type { Percept } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { itemIs } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { covers } from '../../rules/planning/recall.ts';
import { tellable } from '../../rules/talk/conversation.ts';
import { isOpenTo } from '../offline/answer.ts';

// A model that is told a secret can be talked out of it. So what the rules of trust would have a
// character keep from a listener is kept from the model too, which learns only that there is something.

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
  const isUnderhand = hasTrait(view.stage, deed, 'furtive') || hasTrait(view.stage, deed, 'discreet');
  return hasTrait(view.stage, deed, 'public') || (isUnderhand && !covers(view, deed.actor));
}

// biome-ignore format: a word list
const FURTIVE: Intent['verb'][] = ['steal', 'unlock', 'hide', 'take', 'use', 'distract', 'deceive', 'search', 'wait', 'move'];
const OF_THE_DEED =
  /\b(st(eal|ole)\w*|theft|thief|swipe|snatch|sneak\w*|(un)?lock\w*|pick\w*|distract\w*|diver\w+|keys?|trick\w*)\b/i;
const CONFESSION = /\b(my|the|our) plan\b|\b(I|me|we)\b[^.!?]*\b(steal\w*|swipe|blame|cover (my|for))/i;

const COVETING = /\b(I|me|we)\b[^.!?]*\b(get|have|want|take) th/i;

/** Whether words that go with a move would announce what is meant to go unnoticed. */
export function givesAway({ verb, claim }: Intent, speech: string, view: View): boolean {
  const namesPrize = mentionsIn(wordsOf(speech), { view }).some(({ id }) =>
    itemIs(view.stage, id, 'precious'),
  );
  const confesses = CONFESSION.test(speech) || (namesPrize && COVETING.test(speech));
  return !claim && (confesses || (FURTIVE.includes(verb) && (namesPrize || OF_THE_DEED.test(speech))));
}
