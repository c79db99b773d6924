import { sameClaim } from '../../engine/claims.ts';
import type { Id } from '../../engine/id.ts';
import type { Builder, Clause } from '../../language/reading/clause.ts';
import { noMove } from '../../language/reading/clause.ts';
import { numberIn } from '../../language/reading/nouns.ts';
import { anyOf } from '../../language/reading/words.ts';
import { readGive } from '../items/read-gift.ts';
import { leverageOver } from '../talk/pleas.ts';
import { claimIn } from '../talk/read-claim.ts';
import { readRemark, readRequest } from '../talk/read-speech.ts';
import { readPlea } from '../talk/read-talk.ts';
import { blackmailTerms, threatOver } from './offering.ts';
import { loanIn } from './read-loan.ts';
import { isBet, isPromise, offerIn, otherParty, sells, termsIn } from './read-terms.ts';

const offersHelp = anyOf('(i|we) (can|will|could|want to) help|let me help');

const menaces = anyOf('or|unless|if|else|for|provided|as long as');

const offersMoney = anyOf(
  'pays?|gives?|owe|tips?|promises?|swears?|offers?|bribes?|hands?|slips?|lend|yours|here|for you|take|have',
);

/** "I know about the insurance" names nobody, and is about whoever it is said to. */
function hintsAtSecret({ words, scene }: Clause, listener: Id): boolean {
  return leverageOver(scene.view, listener).some(
    (claim) => claim.kind === 'secret' && words.some(({ text }) => text === claim.secret.name),
  );
}

export const readBargain: Builder = (clause) => {
  const offer = offerIn(clause);
  const { mine = [], theirs = [] } = offer?.terms ?? {};
  if (isBet(clause.words) && mine[0]?.kind !== 'wager')
    return noMove('A bet is settled by what somebody does tonight. Say who, and what they will do.');
  const named = claimIn(clause.words, { ...clause.scene, addressee: offer?.target }, true);
  const isOnlyWords = mine.every(({ kind }) => kind === 'tell' || kind === 'hush');
  const isHeldOver =
    (named?.kind === 'secret' && named.who === offer?.target) ||
    (offer?.target && hintsAtSecret(clause, offer.target));
  if (isOnlyWords && isHeldOver) return readBlackmail(clause);
  // With nothing real to hand over, a sale is a con.
  if (offer && mine.length === 0 && sells(clause.words))
    return { verb: 'deceive', target: offer.target, plea: { kind: 'pay' }, speech: clause.speech };
  // A sum that buys nothing, and that nobody offers to pay, is being asked for.
  const isUnoffered =
    theirs.length === 0 && mine.every(({ kind }) => kind === 'pay') && !offersMoney(clause.words);
  if (isUnoffered && clause.isDirect && /^(wh|how)/.test(clause.words[0]?.text ?? '')) return undefined;
  if (offer && mine.length > 0 && isUnoffered)
    return { verb: 'deceive', target: offer.target, plea: { kind: 'pay' }, speech: clause.speech };
  const isGift = theirs.length === 0 && !isPromise(clause.words) && !anyOf('will')(clause.words);
  if (mine.length > 0 && !isGift) return offer;
  if (mine.length > 0 && sells(clause.words)) return noMove('For how much? Name a price.');
  if (mine.length > 0) return readGive(clause) ?? offer;
  if (clause.isDirect) return (theirs.length > 0 ? readRequest(clause) : undefined) ?? readRemark(clause);
  return anyOf('brib\\w+')(clause.words) && theirs.length === 0
    ? readGive(clause)
    : { verb: 'bargain', target: otherParty(clause) };
};

/** With nothing on them, it is only a threat. */
export const readBlackmail: Builder = (clause) => {
  const { words, speech, scene } = clause;
  if (offersHelp(words)) return readPlea(clause, 'persuade');
  // To promise silence, and ask nothing for it, is a kindness.
  if (isPromise(words) && !menaces(words)) return offerIn(clause) ?? readPlea(clause, 'persuade');
  const target = otherParty(clause);
  const named = claimIn(words, { ...scene, addressee: target }, true);
  const known = target ? leverageOver(scene.view, target) : [];
  const threat =
    known.find((claim) => named && sameClaim(claim, named)) ?? (target && threatOver(scene.view, target));
  if (!target || !threat) return readPlea(clause, 'intimidate', { kind: 'pay' });
  const { mine, theirs } = termsIn(words, scene, target);
  const demands = [...theirs, ...mine.filter(({ kind }) => kind === 'pay' && numberIn(words))].filter(
    ({ kind }) => kind !== 'tell' && kind !== 'hush',
  );
  return { verb: 'bargain', target, terms: blackmailTerms(threat, demands), speech };
};

/** To borrow a thing is to ask for it. */
export const readLoan: Builder = (clause) => {
  const target = otherParty(clause);
  const isOfThing = clause.mentions.some(({ sort, isPronoun }) => sort === 'item' && !isPronoun);
  return isOfThing || !target ? readRequest(clause) : loanIn(clause, target);
};
