import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import type { Clause } from '../../language/reading/clause.ts';
import { coinsIn, numberIn } from '../../language/reading/nouns.ts';
import { anyOf, clausesOf } from '../../language/reading/words.ts';
import { loanTerms, USUAL_SUM } from './offering.ts';
import { nightIn } from './read-terms.ts';

export const saysLoan = anyOf('lend|lent|loan|borrow|back|repay');

/** A sum now, for a sum on a later night. Where there is no later night, the money is simply asked for. */
export function loanIn({ words, speech, scene: { view } }: Clause, target: Id): Intent {
  const night = nightIn(words, view) ?? view.stage.sequel?.nights[0];
  if (!night) return { verb: 'persuade', target, plea: { kind: 'pay' }, speech };
  const sums = clausesOf(words).flatMap((part) => coinsIn(part) ?? numberIn(part) ?? []);
  const lent = sums.length > 0 ? Math.min(...sums) : USUAL_SUM;
  const interest = anyOf('double|twice')(words) ? lent : Number(anyOf('interest')(words));
  return {
    verb: 'bargain',
    target,
    terms: loanTerms(lent, Math.max(lent + interest, ...sums), night),
    speech,
  };
}
