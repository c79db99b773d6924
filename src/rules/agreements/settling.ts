import type { Agreement, Pledge, TermOf } from '../../engine/agreements.ts';
import { isPending, termsOf } from '../../engine/agreements.ts';
import { learn } from '../../engine/beliefs.ts';
import type { Deed, Event } from '../../engine/events.ts';
import { only, record } from '../../engine/perception.ts';
import type { Stage } from '../../engine/stage.ts';
import { isPlayer, itemIs, sameRoom } from '../../engine/stage.ts';
import { viewOf } from '../../engine/view.ts';
import type { Person, World } from '../../engine/world.ts';
import { carriedBy, firstTime, isPresent, personOf, shiftTrust } from '../../engine/world.ts';
import { fulfils } from '../foresight/fate.ts';
import { pay } from '../items/handling.ts';
import { canWait, concernsPlayer } from './carrying.ts';
import { betrayalOf } from './faith.ts';
import { USUAL_SUM } from './offering.ts';
import type { Owed } from './records.ts';
import { amend, asOwed, counterpart, debtOf, hasBusiness, isEarned, owedBy, setAnswer } from './records.ts';
import { hasTakings, isDiversion, ruleOfTerm, sumPaid } from './terms.ts';
import { timingOf } from './timing.ts';

// How an agreement goes from being sealed to being kept or broken.

const OFFER_ROUNDS = 4;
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

function keep(world: World, pledger: Person, owed: Owed): void {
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
function comeToLight(world: World, pledger: Person, owed: Owed): void {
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

function settleWager(world: World, party: Person, owed: Owed, isLost: boolean): void {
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

/** A partner who is in the room does not miss the bulge in a pocket. */
function showTakings(world: World, holder: Person, partner: Person): void {
  if (!sameRoom(world.stage, holder.place, partner.place)) return;
  for (const item of carriedBy(world, holder.id))
    if (itemIs(world.stage, item, 'precious'))
      for (const kind of ['took', 'has'] as const)
        learn(partner, { kind, who: holder.id, item }, { how: 'saw' }, world.round);
}

function outlasts({ stage }: World, party: Person, { agreement, pledge }: Owed): boolean {
  return concernsPlayer(stage, party.id, agreement) && canWait(stage, pledge);
}

/** Offers lapse, and pledges run out of time. */
export function reviewAgreements(world: World): void {
  for (const party of Object.values(world.people).filter(hasBusiness)) {
    for (const agreement of party.agreements)
      if (agreement.answer === 'offered' && world.round >= agreement.round + OFFER_ROUNDS)
        setAnswer(world, agreement, 'lapsed');
    for (const owed of owedBy(party)) {
      const { term, until = Number.POSITIVE_INFINITY, isTried } = owed.pledge;
      const other = personOf(world, owed.agreement.with);
      if (term.kind === 'share') showTakings(world, party, other);
      if (until > world.round || !isPending(owed.pledge)) continue;
      if (isTried) keep(world, party, owed);
      else if ((other.gone || party.gone === 'arrested') && outlasts(world, party, owed)) continue;
      else if (other.gone || party.gone === 'arrested' || owed.agreement.scruple === 1)
        amend(world, owed, { state: 'void' });
      else breakWord(world, party, owed);
    }
  }
}

/** Whoever has held their peace has kept their word. */
function closePledge(world: World, party: Person, owed: Owed): void {
  const { term } = owed.pledge;
  const isKept =
    term.kind === 'share' ? hasTakings(world, party.id) : ['hush', 'desist', 'crew'].includes(term.kind);
  // An alibi that was paid for, and never sworn to a judge who was there to hear it, is a word broken.
  if (term.kind === 'alibi' && betrayalOf(viewOf(world, party.id), owed)) breakWord(world, party, owed);
  else if (term.kind === 'wager') settleWager(world, party, owed, term.backs);
  else if (term.kind !== 'favour') amend(world, owed, { state: isKept ? 'kept' : 'void' });
}

/** What has yet to fall due is not owed, once any part of the bargain has come to nothing. */
function hasFallenThrough({ agreement: { mine, theirs }, pledge }: Owed): boolean {
  return pledge.state === 'waiting' && [...mine, ...theirs].some(({ state }) => state === 'void');
}

/** At the night's end everything comes out, and all is settled that cannot wait for another. */
export function closeAgreements(world: World, lastEvents: Event[]): void {
  settleAgreements(world, lastEvents);
  const people = Object.values(world.people);
  for (const party of people)
    for (const agreement of party.agreements) {
      if (agreement.answer === 'offered') setAnswer(world, agreement, 'lapsed');
      for (const pledge of agreement.mine)
        if (pledge.state === 'broken' && isPending(asOwed(world, { agreement, pledge })))
          comeToLight(world, party, { agreement, pledge });
    }
  for (const party of people)
    for (const owed of owedBy(party)) if (!outlasts(world, party, owed)) closePledge(world, party, owed);
  for (const party of people)
    for (const owed of owedBy(party)) if (hasFallenThrough(owed)) closePledge(world, party, owed);
}
