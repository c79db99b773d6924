import type { Agreement, Pledge, Term, TermOf, Terms } from '../../engine/agreements.ts';
import { isPending, reversed } from '../../engine/agreements.ts';
import { chance } from '../../engine/chance.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import type { Person, World } from '../../engine/world.ts';
import { personOf } from '../../engine/world.ts';
import { timingOf } from './timing.ts';
// Each party keeps a record of an agreement. These functions keep the two in step.

export interface Owed {
  agreement: Agreement;
  pledge: Pledge;
}

function pendingIn(person: Person, side: 'mine' | 'theirs'): Owed[] {
  const pending: Owed[] = [];
  for (const agreement of person.agreements)
    if (agreement.answer === 'accepted')
      for (const pledge of agreement[side]) if (isPending(pledge)) pending.push({ agreement, pledge });
  return pending;
}

export function owedBy(person: Person): Owed[] {
  return pendingIn(person, 'mine');
}

/** As far as they know. */
export function owedTo(person: Person): Owed[] {
  return pendingIn(person, 'theirs');
}

export type Debt = Owed & { pledge: { term: TermOf<'pay' | 'give'> } };

/** A sum or a thing that has been earned by `creditor`, or by anybody, and not yet handed over. The most pressing comes first. */
export function debtOf(debtor: Person, creditor?: Id): Debt | undefined {
  const debts = paymentsPromised(debtor, creditor).filter(({ agreement }) => isEarned(agreement));
  return debts.find(({ pledge }) => pledge.state === 'due') ?? debts[0];
}

/** Whether to hand something over would be no more than paying a debt. */
export function isOwed(
  giver: Person,
  { target, item, coins }: Pick<Intent, 'target' | 'item' | 'coins'>,
): boolean {
  const term = target
    ? (debtOf(giver, target) ?? paymentsPromised(giver, target)[0])?.pledge.term
    : undefined;
  return term?.kind === 'give'
    ? term.item === item
    : term !== undefined && !item && (coins ?? 0) <= term.coins;
}

/** Whether the other side has no service still to do. */
export function isEarned({ theirs }: Agreement): boolean {
  return !theirs.some((each) => isPending(each) && timingOf(each.term) === 'on call');
}

/** The latest offer that somebody has yet to answer. */
export function offerTo({ id, agreements }: Person, from?: Id): Agreement | undefined {
  return agreements.findLast(
    (each) => each.answer === 'offered' && each.offeredBy !== id && each.with === (from ?? each.with),
  );
}

export function counterpart(world: World, { id, with: other }: Agreement): Agreement {
  return personOf(world, other).agreements.find((each) => each.id === id) as Agreement;
}

/** The same pledge, in the record of the one to whom it was made. */
export function asOwed(world: World, { agreement, pledge }: Owed): Pledge {
  return counterpart(world, agreement).theirs[agreement.mine.indexOf(pledge)] as Pledge;
}

/** Changes a pledge in both records. */
export function amend(world: World, owed: Owed, change: Partial<Pledge>): void {
  for (const pledge of [owed.pledge, asOwed(world, owed)]) Object.assign(pledge, change);
}

export function setAnswer(world: World, agreement: Agreement, answer: Agreement['answer']): void {
  for (const each of [agreement, counterpart(world, agreement)]) each.answer = answer;
}

/** One that may outlast the night is named after it. */
function nextId({ stage }: World, { id, agreements }: Person): string {
  return [stage.sequel?.tonight.toLowerCase() ?? [], id, agreements.length + 1].flat().join('-');
}

/** Enters an offer in both records, in place of any that stood between the two. Gives the offerer's. */
export function enterOffer(
  world: World,
  offerer: Person,
  other: Person,
  terms: Terms,
  id = nextId(world, offerer),
): Agreement {
  for (const old of offerer.agreements)
    if (old.with === other.id && old.answer === 'offered') setAnswer(world, old, 'lapsed');

  const pledges = (side: Term[]): Pledge[] => side.map((term) => ({ term, state: 'waiting' }));
  const enter = (party: Person, facing: Person, { mine, theirs, threat }: Terms): Agreement => {
    // It is coarse, so as not to give the seed away. It is the same for every deal between the two, so that asking again changes nobody's nature.
    const scruple = Math.floor(chance(world.seed, party.id, 'scruple', facing.id) * 20) / 20;
    const agreement: Agreement = {
      id,
      with: facing.id,
      offeredBy: offerer.id,
      round: world.round,
      answer: 'offered',
      mine: pledges(mine),
      theirs: pledges(theirs),
      threat,
      scruple,
    };
    party.agreements.push(agreement);
    return agreement;
  };
  enter(other, offerer, reversed(terms));
  return enter(offerer, other, terms);
}

/** A one-sided promise that was won by a plea or a gift, and so is always kept. */
export function oblige(world: World, debtor: Person, creditor: Person, terms: Term[], until?: number): void {
  const agreement = enterOffer(world, debtor, creditor, { mine: terms, theirs: [] });
  setAnswer(world, agreement, 'accepted');
  agreement.scruple = 1;
  if (until)
    for (const pledge of agreement.mine) amend(world, { agreement, pledge }, { state: 'due', until });
}

export function isOwedFavour(person: Person, debtor: Id): boolean {
  return owedTo(person).some(
    ({ agreement, pledge }) => agreement.with === debtor && pledge.term.kind === 'favour',
  );
}

export function spendFavour(world: World, creditor: Person, debtor: Id): void {
  const owed = owedBy(personOf(world, debtor)).find(
    ({ agreement, pledge }) => agreement.with === creditor.id && pledge.term.kind === 'favour',
  );
  if (owed) amend(world, owed, { state: 'kept' });
}

export function isCallable({ agreement, pledge }: Owed, party: Id | undefined): boolean {
  return (
    agreement.with === (party ?? agreement.with) &&
    pledge.state === 'waiting' &&
    timingOf(pledge.term) === 'on call'
  );
}

/** The service that `debtor`, or anybody, is waiting for the word to do. */
export function serviceOwed({ self }: View, debtor?: Id): Owed | undefined {
  return owedTo(self).find((owed) => isCallable(owed, debtor));
}

/** Whether anything of theirs is still to be answered or done. The rules ask this after every act. */
export function hasBusiness({ agreements }: Person): boolean {
  for (const { answer, mine } of agreements)
    if (answer === 'offered' || (answer === 'accepted' && mine.some(isPending))) return true;
  return false;
}

/** Coins and things that they have agreed to hand over, whether or not the other has yet earned them. */
export function paymentsPromised(debtor: Person, creditor?: Id): Debt[] {
  return owedBy(debtor).filter(
    (owed): owed is Debt =>
      owed.agreement.with === (creditor ?? owed.agreement.with) &&
      ['pay', 'give'].includes(owed.pledge.term.kind),
  );
}
