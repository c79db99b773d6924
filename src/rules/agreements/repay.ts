import type { Action } from '../../engine/action.ts';
import { atEachPerson, refuseUnlessCarrying, refuseUnlessInSight } from '../../engine/action.ts';
import type { Id } from '../../engine/id.ts';
import { only } from '../../engine/perception.ts';
import type { Present } from '../../engine/world.ts';
import { personOf } from '../../engine/world.ts';
import { cueFor } from '../../language/cue.ts';
import type { Builder } from '../../language/reading/clause.ts';
import { noMove } from '../../language/reading/clause.ts';
import { moveCoins, receive } from '../items/handling.ts';
import { readGive, sumSaid } from '../items/read-gift.ts';
import { drawRetort } from '../talk/conversation.ts';
import type { Debt } from './records.ts';
import { debtOf, paymentsPromised } from './records.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    repaid: { target: Id; coins: number; item?: Id };
  }
}

/** As much of a sum as they said, and have. */
function instalment({ coins }: Present, owed: number, said = owed): number {
  return Math.min(coins, owed, said);
}

/** With nothing owed, it is a gift. */
const readRepayment: Builder = (clause) => {
  const { person, words, speech, isAddressed, scene } = clause;
  const [{ self }, named] = [scene.view, isAddressed ? scene.addressee : person];
  const target = debtOf(self, named)?.agreement.with;
  if (target) return { verb: 'repay', target, coins: sumSaid(words), speech };
  return paymentsPromised(self, named).length > 0 && !sumSaid(words)
    ? noMove('That is not owed until they have done their part. To pay early, give it to them.')
    : readGive(clause);
};

/** It takes no time, and can be done in any story, so that nobody breaks their word for want of a move. */
export const repay: Action<'repaid'> = {
  cost: 'talk',
  offers: (view) => (debtOf(view.self) ? atEachPerson(view, 'repay') : []),
  complete: ({ self }, intent) => ({ ...intent, target: intent.target ?? debtOf(self)?.agreement.with }),
  refuse(view, { target }) {
    const term = target ? debtOf(view.self, target)?.pledge.term : undefined;
    if (!term) return { why: 'no-debt' };
    const unseen = refuseUnlessInSight(view, target);
    if (term.kind === 'give') return unseen ?? refuseUnlessCarrying(view, term.item);
    return unseen ?? (view.self.coins > 0 ? undefined : { why: 'poor', coins: term.coins });
  },
  *resolve({ world, actor, intent, target, show }) {
    const [creditor, { term }] = [personOf(world, target), (debtOf(actor, target) as Debt).pledge];
    const coins = term.kind === 'pay' ? instalment(actor, term.coins, intent.coins) : 0;
    if (term.kind === 'give') receive(world, creditor, term.item);
    moveCoins(actor, creditor, coins);
    const item = term.kind === 'give' ? term.item : undefined;
    const event = show({ kind: 'repaid', actor: actor.id, target, coins, item }, only(actor.id, target));
    yield* drawRetort(world, event, target);
    return true;
  },
  omen: () => 0,
  deeds: {
    repaid: {
      traits: ['discreet'],
      shows: ({ target, item }) => (item ? [{ kind: 'has', who: target, item }] : []),
      words: {
        tellings: {
          repaid: ['{actor} [pay] {target.object} {coins} of what is owed.'],
          'repaid.kind': ['{actor} [hand] {item} to {target.object}, as agreed.'],
        },
        variety: ({ item }) => [item && 'kind'],
        salience: 'essential',
        retort: ({ item }) => ({ situations: [item ? 'thanks' : 'thanks.coins'], slots: { item } }),
      },
    },
  },
  words: {
    group: 'Bargain with',
    label: '[settle] up with {target.object}',
    command: 'repay',
    senses: { repay: { spoken: 'also', read: readRepayment } },
    cue: ({ target }) => cueFor('gift', target),
  },
};
