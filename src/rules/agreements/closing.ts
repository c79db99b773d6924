import { isPending } from '../../engine/agreements.ts';
import { learn } from '../../engine/beliefs.ts';
import type { Event } from '../../engine/events.ts';
import { itemIs, sameRoom } from '../../engine/stage.ts';
import { viewOf } from '../../engine/view.ts';
import type { Person, World } from '../../engine/world.ts';
import { carriedBy, isPresent, personOf } from '../../engine/world.ts';
import { canWait, concernsPlayer } from './carrying.ts';
import { betrayalOf } from './faith.ts';
import type { Owed } from './records.ts';
import { amend, asOwed, hasBusiness, owedBy, setAnswer } from './records.ts';
import { breakWord, comeToLight, keep, settleAgreements, settleWager } from './settling.ts';
import { hasTakings } from './terms.ts';

// What becomes of agreements as a round ends, and as the night does.

const OFFER_ROUNDS = 4;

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
      else if ((!isPresent(other) || party.gone === 'arrested') && outlasts(world, party, owed)) continue;
      else if (!isPresent(other) || party.gone === 'arrested' || owed.agreement.scruple === 1)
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
