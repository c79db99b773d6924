import type { Agreement, Pledge, TermOf } from '../../engine/agreements.ts';
import { isPending, termsOf } from '../../engine/agreements.ts';
import { learn } from '../../engine/beliefs.ts';
import type { Deed, Event } from '../../engine/events.ts';
import { only, record } from '../../engine/perception.ts';
import type { Stage } from '../../engine/stage.ts';
import { isPlayer, sameRoom } from '../../engine/stage.ts';
import { viewOf } from '../../engine/view.ts';
import type { Person, World } from '../../engine/world.ts';
import { firstTime, isPresent, personOf, shiftTrust } from '../../engine/world.ts';
import { fulfils } from '../foresight/fate.ts';
import { pay } from '../items/handling.ts';
import { betrayalOf } from './faith.ts';
import { USUAL_SUM } from './offering.ts';
import type { Owed } from './records.ts';
import { amend, counterpart, debtOf, hasBusiness, isEarned, owedBy, setAnswer } from './records.ts';
import { isDiversion, ruleOfTerm, sumPaid } from './terms.ts';
import { timingOf } from './timing.ts';

// How an agreement goes from being sealed to being kept or broken.

const SERVICE_ROUNDS = 3;
const FETCHING_ROUNDS = 8;
const TRUST_LOST = 3;

function makeDue(world: World, owed: Owed, isAtLeisure = false): void {
  const usual = timingOf(owed.pledge.term) === 'on call' ? SERVICE_ROUNDS : FETCHING_ROUNDS;
  const rounds = isAtLeisure ? Math.max(usual, world.stage.rounds - world.round) : usual;
  amend(world, owed, { state: 'due', until: world.round + rounds });
}

/** Does a pledge there and then, if its maker is willing and it can be. A player is only ever taken at their word on the spot. */
export function fulfilNow(world: World, pledger: Person, owed: Owed, isHandToHand = false): boolean {
  const [other, { term }] = [personOf(world, owed.agreement.with), owed.pledge];
  if (!isPresent(pledger) || !isPresent(other) || !sameRoom(world.stage, pledger.place, other.place))
    return false;
  const isDone =
    (isHandToHand || !betrayalOf(viewOf(world, pledger.id), owed)) &&
    ruleOfTerm(term).fulfil?.(world, pledger, other, term) === true;
  if (isDone) keep(world, pledger, owed);
  return isDone;
}

function fallsDue({ sequel }: Stage, { term, state }: Pledge): boolean {
  const isPutOff = term.kind === 'pay' && sequel?.nights.includes(term.night ?? '');
  return state === 'waiting' && timingOf(term) === 'in return' && !isPutOff;
}

/** Goods fall due once no service is still to be done for them. */
function askForGoods(world: World, party: Person, agreement: Agreement, isSealing: boolean): void {
  if (!isEarned(agreement)) return;
  for (const pledge of agreement.mine) {
    if (!fallsDue(world.stage, pledge)) continue;
    makeDue(world, { agreement, pledge });
    // Nobody can take the goods and keep the price while the seller is still holding out a hand.
    const isHandToHand =
      agreement.round === world.round &&
      isPlayer(world.stage, agreement.with) &&
      agreement.theirs.every(({ term }) => timingOf(term) !== 'on call');
    if (isSealing || !isPlayer(world.stage, party.id))
      fulfilNow(world, party, { agreement, pledge }, isHandToHand);
  }
}

/** As a night opens, what is owed from an earlier one falls due. A player has until its end. */
export function callInDebts(world: World): void {
  for (const party of Object.values(world.people))
    for (const owed of owedBy(party)) {
      if (!isEarned(owed.agreement) || !fallsDue(world.stage, owed.pledge)) continue;
      amend(world, owed, { state: 'due', until: world.stage.rounds });
      if (!isPlayer(world.stage, party.id)) fulfilNow(world, party, owed);
    }
}

export function callOn(world: World, owed: Owed): void {
  if (owed.pledge.state === 'waiting') makeDue(world, owed);
}

export function seal(world: World, offerer: Person, agreement: Agreement): void {
  setAnswer(world, agreement, 'accepted');
  const other = personOf(world, agreement.with);
  record(
    world,
    { kind: 'agreed', actor: offerer.id, target: other.id, terms: termsOf(agreement) },
    only(offerer.id, other.id),
  );
  for (const [party, own] of [
    [offerer, agreement],
    [other, counterpart(world, agreement)],
  ] as const) {
    for (const pledge of own.mine) {
      const { term } = pledge;
      // Only a player picks the moment. Anybody else who asked wants it now, and what a player volunteers has all night.
      if (timingOf(term) === 'on call' && !isPlayer(world.stage, own.with))
        makeDue(world, { agreement: own, pledge }, party === offerer && isPlayer(world.stage, party.id));
      // A story that has been agreed is told with a straight face, and needs no roll.
      if (term.kind === 'alibi')
        learn(party, { kind: 'alibi', who: own.with, other: party.id }, { how: 'knew' }, world.round);
    }
    askForGoods(world, party, own, true);
  }
}

export function keep(world: World, pledger: Person, owed: Owed): void {
  const { agreement, pledge } = owed;
  const other = personOf(world, agreement.with);
  amend(world, owed, { state: 'kept' });
  if (agreement.scruple === 1) return;
  if (pledge.until !== undefined && agreement.round < world.round) {
    record(
      world,
      { kind: 'kept', actor: pledger.id, target: other.id, term: pledge.term },
      only(pledger.id, other.id),
    );
    const isTrifle = pledge.term.kind === 'pay' && pledge.term.night && pledge.term.coins < USUAL_SUM;
    if (!agreement.threat && !isTrifle && firstTime(other, `word kept by ${pledger.id}`))
      shiftTrust(other, pledger.id, 1);
  }
  askForGoods(world, other, counterpart(world, agreement), false);
}

/** Once one side is known to have broken it, nobody is held to the rest. */
export function comeToLight(world: World, pledger: Person, owed: Owed): void {
  const { agreement, pledge } = owed;
  const other = personOf(world, agreement.with);
  const others = counterpart(world, agreement);
  amend(world, owed, { state: 'broken' });
  for (const each of [agreement, others].flatMap(({ mine, theirs }) => [...mine, ...theirs]))
    if (isPending(each)) each.state = 'void';
  shiftTrust(other, pledger.id, -TRUST_LOST);
  record(
    world,
    { kind: 'broke', actor: pledger.id, target: other.id, term: pledge.term },
    only(pledger.id, other.id),
  );
}

export function breakWord(world: World, pledger: Person, owed: Owed, isSeen = true): void {
  if (isSeen) comeToLight(world, pledger, owed);
  else owed.pledge.state = 'broken';
}

export function settleWager(world: World, party: Person, owed: Owed, isLost: boolean): void {
  const { coins } = owed.pledge.term as TermOf<'wager'>;
  const other = personOf(world, owed.agreement.with);
  if (!isLost) amend(world, owed, { state: 'void' });
  else if (party.coins < coins) breakWord(world, party, owed);
  else {
    amend(world, owed, { state: 'kept' });
    pay(world, party, other, coins, only(party.id, other.id));
  }
}

/** Doing what was asked is as good as a yes. */
function takeUpOffers(world: World, actor: Person, deed: Deed): void {
  for (const agreement of actor.agreements) {
    const isAsked = agreement.answer === 'offered' && agreement.offeredBy !== actor.id;
    if (
      isAsked &&
      agreement.mine.some(
        ({ term }) =>
          term.kind !== 'ignore' && ruleOfTerm(term).isKeptBy?.(deed, term, agreement.with, world.stage),
      )
    )
      seal(world, personOf(world, agreement.with), counterpart(world, agreement));
  }
}

/** One payment goes towards one debt. */
function openTo(deed: Deed, party: Person): Owed[] {
  const owed = owedBy(party);
  const paid =
    'target' in deed && deed.target && sumPaid(deed, deed.target) > 0 && debtOf(party, deed.target);
  return paid && paid.pledge.term.kind === 'pay'
    ? owed.filter(({ pledge }) => pledge.term.kind !== 'pay' || pledge === paid.pledge)
    : owed;
}

/** Keeps or breaks whatever these events bear on. */
export function settleAgreements(world: World, events: Event[]): void {
  const parties = Object.values(world.people).filter(hasBusiness);
  for (const { deed, witnesses } of events)
    for (const party of parties) {
      if (deed.actor === party.id) takeUpOffers(world, party, deed);
      for (const owed of openTo(deed, party)) {
        const {
          pledge,
          agreement: { with: other },
        } = owed;
        const { term } = pledge;
        const rule = ruleOfTerm(term);
        if (term.kind === 'wager' && fulfils(world.stage, deed, term.on))
          settleWager(world, party, owed, !term.backs);
        if (deed.actor !== party.id || !isPending(pledge)) continue;
        // Players settle the moment between themselves.
        const isExpected =
          timingOf(term) !== 'on call' ||
          pledge.state === 'due' ||
          [party.id, other].every((id) => isPlayer(world.stage, id));
        if (rule.isBrokenBy?.(deed, term, other, world))
          breakWord(world, party, owed, witnesses.includes(other));
        else if (isExpected && rule.isKeptBy?.(deed, term, other, world.stage)) keep(world, party, owed);
        else if (term.kind === 'pay' && sumPaid(deed, other) > 0)
          amend(world, owed, { term: { ...term, coins: term.coins - sumPaid(deed, other) } });
        else if (pledge.state === 'due' && timingOf(term) === 'on call' && 'success' in deed)
          pledge.isTried ||= isDiversion(deed, world.stage) || deed.kind === 'acted';
      }
    }
}
