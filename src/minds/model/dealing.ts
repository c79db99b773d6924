import type { Term, Terms } from '../../engine/agreements.ts';
import { MOST_TERMS, reversed } from '../../engine/agreements.ts';
import type { Id } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';
import { coinsIn } from '../../language/reading/nouns.ts';
import { anyOf, clausesOf, textOf, wordsOf } from '../../language/reading/words.ts';
import { asSeenBy, coinsText, listOf } from '../../language/template.ts';
import { canOffer } from '../../rules/agreements/bargain.ts';
import { withImplied } from '../../rules/agreements/offering.ts';
import { toDoPhrase } from '../../rules/agreements/phrases.ts';
import { termIn } from '../../rules/agreements/read-terms.ts';
import { owedBy } from '../../rules/agreements/records.ts';
import type { ReplyShape } from './model.ts';
import type { ModelReply } from './model-reply.ts';

// A capable model may strike a bargain in its reply. It is told its own prices, and the rules check what it declares.

const SERVICES: Term[] = [{ kind: 'distract' }, { kind: 'ignore' }, { kind: 'hush' }, { kind: 'alibi' }];
const DEAREST = 12;

export const DEAL_FIELDS: ReplyShape = {
  iWill: {
    description:
      'only if you agree or offer to do something: what, in a few plain words, such as "distract NAME", "keep quiet", "give the ITEM", "pay 3 coins" or "go to the PLACE"',
  },
  youWill: { description: 'what they must do in return, likewise, or "go halves"' },
  remember: {
    description: 'anything new about you or them that you must stay consistent with, in one short sentence',
  },
};

export function pricesFor(view: View, listener: Id): string[] {
  const sums = Array.from({ length: DEAREST + 1 }, (_, coins) => coins);
  const prices = SERVICES.map((service) => {
    const coins = sums.find((sum) =>
      canOffer(view, listener, { mine: [service], theirs: sum > 0 ? [{ kind: 'pay', coins: sum }] : [] }),
    );
    const price =
      coins === undefined ? 'not for money' : coins === 0 ? 'for nothing' : `for ${coinsText(coins)} or more`;
    return `${toDoPhrase([service], view.self.id, listener, asSeenBy(view))} ${price}`;
  });
  return [
    `If they ask, you would ${listOf(prices)}. Promise nothing that you do not put in "iWill", since whatever is put there will happen.`,
  ];
}

function sideIn(text: string | undefined, view: View, other: Id): Term[] | undefined {
  const words = wordsOf(text ?? '');
  if (words.length === 0 || /^(none|nothing|n a|null)$/.test(textOf(words))) return [];
  const terms = clausesOf(words).flatMap((clause) => {
    const term = termIn(clause, { view }, other);
    // A stray number is no sum.
    return term && (term.kind !== 'pay' || coinsIn(clause) || anyOf('pay')(clause)) ? term : [];
  });
  return terms.length > 0 ? terms.slice(0, MOST_TERMS) : undefined;
}

/** `false` when the reply promises what cannot be carried out, and so must not be heard. */
export function dealIn(
  { iWill, youWill }: ModelReply['fields'],
  view: View,
  listener: Id,
): Terms | undefined | false {
  const [mine, theirs] = [sideIn(iWill, view, listener), sideIn(youWill, view, listener)];
  if (mine?.length === 0) return undefined;
  const terms = mine && theirs && reversed(withImplied({ mine: theirs, theirs: mine }));
  // To say again what has been agreed is no new promise.
  const isOwed = mine?.every(({ kind }) =>
    owedBy(view.self).some(
      ({ agreement, pledge }) => agreement.with === listener && pledge.term.kind === kind,
    ),
  );
  if (isOwed) return undefined;
  return terms && canOffer(view, listener, terms) ? terms : false;
}
