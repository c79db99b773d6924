import type { Agreement } from '../../engine/agreements.ts';
import { termsOf } from '../../engine/agreements.ts';
import type { Id } from '../../engine/id.ts';
import { WAIT } from '../../engine/intent.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { faceIn } from '../../engine/view.ts';
import { gravestCharge } from '../crime/charges.ts';
import { judgeIn } from '../crime/roles.ts';
import type { Options, Plan } from '../planning/plan.ts';
import { plans, URGENCY } from '../planning/plan.ts';
import { hasTold, once } from '../planning/recall.ts';
import { betrayalOf } from './faith.ts';
import type { Owed } from './records.ts';
import { offerTo, owedBy } from './records.ts';
import { ruleOfTerm, termBeyond } from './terms.ts';
import { isWorthTaking } from './worth.ts';

// What agreements lead somebody to do.

const EXPOSING_ROUNDS = 6;

/** Somebody who was to shield another gives them up instead, as soon as there is a judge to hear it. */
function sellOut(view: View, other: Id): Options {
  const known = gravestCharge(view, other);
  const isHeard = faceIn(view, judgeIn(view.stage)) !== undefined;
  return [isHeard && known && once(view, { verb: 'accuse', target: other, claim: known, betrays: true })];
}

function honour(view: View, owed: Owed): Plan[] {
  const {
    pledge: { term, state },
    agreement: { with: other, theirs },
  } = owed;
  const betrayal = betrayalOf(view, owed);
  if (betrayal) {
    const informs = ['hush', 'alibi'].includes(term.kind) && betrayal !== 'thrift';
    return informs ? plans('betrayal', other, URGENCY.dire - 2, sellOut(view, other)) : [];
  }
  // Nobody swears to anything until they have been paid.
  const isTime = term.kind === 'alibi' ? theirs.every((each) => each.state !== 'due') : state === 'due';
  const urgency = isPlayer(view.stage, view.self.id) ? URGENCY.pressing : URGENCY.bound;
  return isTime ? plans('promise', other, urgency, ruleOfTerm(term).steps?.(view, term, other) ?? []) : [];
}

function answer(view: View, offer: Agreement): Plan[] {
  const terms = termsOf(offer);
  const canPay = terms.mine.every((term) => term.kind !== 'pay' || term.coins <= view.self.coins);
  // A counter-offer is near enough to what they asked for themselves.
  const isTheirOwnIdea = view.self.agreements.some(
    (each) => each.with === offer.with && each.round === offer.round && each.offeredBy === view.self.id,
  );
  const isGood =
    canPay &&
    !termBeyond(view, terms.mine, view.self.id) &&
    (isTheirOwnIdea || isWorthTaking(view, offer.with, terms));
  return plans('promise', offer.with, isGood ? URGENCY.pressing : URGENCY.idle, [
    { verb: isGood ? 'accept' : 'decline', target: offer.with },
  ]);
}

/** Whoever has been let down sees that it gets about. */
function complain(view: View): Plan[] {
  const { self, round, others, stage } = view;
  const wrong = self.beliefs.findLast(
    ({ claim, round: when }) =>
      claim.kind === 'broke' && claim.other === self.id && round - when <= EXPOSING_ROUNDS,
  )?.claim;
  if (
    wrong?.kind !== 'broke' ||
    isPlayer(stage, self.id) ||
    others.some(({ id }) => hasTold(view, id, wrong))
  )
    return [];
  return plans(
    'expose',
    wrong.who,
    URGENCY.keen,
    others.map(({ id }) => id !== wrong.who && { verb: 'tell', target: id, claim: wrong }),
  );
}

export function agreementPlans(view: View): Plan[] {
  const { self, round, stage } = view;
  const staying =
    (self.staysUntil ?? 0) >= round && !isPlayer(stage, self.id)
      ? plans('promise', undefined, URGENCY.bound, [WAIT])
      : [];
  if (self.agreements.length === 0) return staying;
  const offer = offerTo(self);
  return [
    ...staying,
    ...owedBy(self).flatMap((owed) => honour(view, owed)),
    ...(offer ? answer(view, offer) : []),
    ...complain(view),
  ];
}
