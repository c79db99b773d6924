import type { Action, Attempt } from '../../engine/action.ts';
import { refuseUnlessInSight, theTarget } from '../../engine/action.ts';
import type { Term, Terms } from '../../engine/agreements.ts';
import { MOST_TERMS, statusOf, termsKey, termsOf } from '../../engine/agreements.ts';
import { skillCheck } from '../../engine/checks.ts';
import { sameClaim } from '../../engine/claims.ts';
import type { Check, Roll } from '../../engine/dice.ts';
import { rollCheck } from '../../engine/dice.ts';
import type { DeedOf } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { only, record } from '../../engine/perception.ts';
import { isOutsider, isPlayer, itemsOfKind } from '../../engine/stage.ts';
import type { Face, View } from '../../engine/view.ts';
import { faceIn, viewOf } from '../../engine/view.ts';
import { wantOf } from '../../engine/wants.ts';
import type { Person, World } from '../../engine/world.ts';
import { personOf, shiftTrust, trustIn } from '../../engine/world.ts';
import { cueFor } from '../../language/cue.ts';
import { infinitive } from '../../language/labels.ts';
import { asSaidBy, coinsText } from '../../language/template.ts';
import { CREW_TERMS, crewOf, isCrewOffer } from '../company/crew.ts';
import { isFellowPlayer } from '../company/plea-as-offer.ts';
import { isAboveSuspicion } from '../crime/roles.ts';
import { doomPhrase } from '../foresight/doom-phrase.ts';
import { drawRetort } from '../talk/conversation.ts';
import { toNearest } from '../talk/listeners.ts';
import { leverageOver } from '../talk/pleas.ts';
import type { AgreementDeed, Misgiving } from './deeds.ts';
import { AGREEMENT_DEEDS } from './deeds.ts';
import { blackmailTerms, isSpent, loanTerms, threatOver, USUAL_SUM, withImplied } from './offering.ts';
import { offeredPhrase, toDoPhrase } from './phrases.ts';
import { readBargain, readBlackmail, readLoan } from './read-offer.ts';
import { debtOf, enterOffer, setAnswer } from './records.ts';
import { seal } from './settling.ts';
import { guessedStance, ownStance } from './stance.ts';
import { termBeyond } from './terms.ts';
import { AGAINST_DUTY, costOfTerm, difficultyOf, isWorthTaking, trueDifficulty } from './worth.ts';

/** A roll that misses by no more than this gets a counter-offer. */
const HAGGLING_RANGE = 7;

function usualTerms(view: View, target: Id): Terms[] {
  const { stage, self } = view;
  const threat = threatOver(view, target);
  const keys = itemsOfKind(stage, 'key').map((item): Term => ({ kind: 'give', item }));
  const kinds = isAboveSuspicion(stage, target)
    ? (['ignore', 'hush', 'tell'] as const)
    : (['distract', 'alibi', 'hush', 'desist', 'tell'] as const);
  const services = kinds.map((kind): Term => ({ kind }));
  const sums = [USUAL_SUM, 2 * USUAL_SUM].filter((coins) => coins <= self.coins);
  const isFellow = isFellowPlayer(view, target);
  const tomorrow = stage.sequel?.nights[0];
  return [
    ...(isFellow && !crewOf(self).includes(target) ? [CREW_TERMS] : []),
    ...(isFellow ? services.map((service) => ({ mine: [], theirs: [service] })) : []),
    ...(wantOf(self, 'acquire')
      ? [{ mine: [{ kind: 'share' } as const], theirs: services.slice(0, 1) }]
      : []),
    ...services.flatMap((service) =>
      sums.map((coins): Terms => ({ mine: [{ kind: 'pay', coins }], theirs: [service] })),
    ),
    ...(tomorrow && !debtOf(self, target) ? [loanTerms(USUAL_SUM, USUAL_SUM + 2, tomorrow)] : []),
    ...(threat
      ? [[], ...[...services.slice(0, 2), ...keys].map((term) => [term])].map((demands) =>
          blackmailTerms(threat, demands),
        )
      : []),
  ];
}

/** Dice never decide for somebody with a will of their own, and nobody needs persuading to take a promise. */
function isRolled({ stage }: View, { target = '', terms }: Intent): boolean {
  return !isPlayer(stage, target) && !isOutsider(stage, target) && terms?.theirs.length !== 0;
}

function checkAgainst(view: View, { target, terms }: Intent, dc: number): Check {
  const { regard, conditions } = faceIn(view, target) as Face;
  const modifiers = [
    { name: 'trust', value: 2 * regard },
    { name: 'drink', value: conditions.includes('merry') ? 2 : 0 },
  ];
  return skillCheck(view, { verb: 'bargain' }, [terms?.threat ? 'Intimidation' : 'Persuasion'], dc, {
    modifiers: terms?.threat ? [] : modifiers.filter(({ value }) => value !== 0),
  });
}

function objectionTo(view: View, offerer: Id, { theirs, threat }: Terms): Misgiving {
  if (threat) return 'threat';
  if (
    theirs.some(
      (term) => term.kind !== 'pay' && costOfTerm(term, ownStance(view), view.stage) >= AGAINST_DUTY,
    )
  )
    return 'duty';
  return trustIn(view.self, offerer) < 0 ? 'trust' : 'price';
}

/** The same terms from the other side, with more coins in them. */
function dearer({ mine, theirs }: Terms, extra: number): Terms | undefined {
  const sum = mine.find((term) => term.kind === 'pay')?.coins ?? 0;
  const price: Term[] = [...mine.filter(({ kind }) => kind !== 'pay'), { kind: 'pay', coins: sum + extra }];
  const isHaggled =
    price.length <= MOST_TERMS && !theirs.some(({ kind }) => kind === 'pay' || kind === 'wager');
  return isHaggled ? { mine: theirs, theirs: price } : undefined;
}

/** The odds shown were a guess. The same die is held against what the listener really thinks. */
function weigh(
  { world, actor, view, intent, target }: Attempt,
  terms: Terms,
): { outcome: NonNullable<DeedOf<'bargained'>['outcome']>; roll?: Roll; counter?: Terms } {
  const theirView = viewOf(world, target);
  if (termBeyond(theirView, terms.theirs, target)) return { outcome: 'unable' };
  const roll = rollCheck(
    checkAgainst(view, intent, trueDifficulty(theirView, actor.id, terms)),
    world,
    actor.id,
    'bargain',
  );
  if (roll.success) return { outcome: 'yes', roll };
  const objection = objectionTo(theirView, actor.id, terms);
  const gap = roll.dc - roll.total;
  const counter =
    objection === 'price' && gap <= HAGGLING_RANGE ? dearer(terms, Math.ceil(gap / 2) + 1) : undefined;
  return { outcome: counter ? 'counter' : objection, roll, counter };
}

/** Whether a character may put terms in a reply: they can be kept, and are not against the character's own interest. */
export function canOffer(view: View, listener: Id, terms: Terms): boolean {
  const { self, stage } = view;
  const isSound =
    terms.mine.length > 0 &&
    !terms.threat &&
    !self.offers &&
    !self.cue &&
    !termBeyond(view, terms.mine, self.id) &&
    !termBeyond(view, terms.theirs, listener);
  return isSound && (isOutsider(stage, self.id) || isWorthTaking(view, listener, terms));
}

/** Puts terms that come with an answer. A promise that asks for nothing needs no yes. */
export function offerInReply(world: World, speaker: Person, listener: Person, terms: Terms): void {
  const agreement = enterOffer(world, speaker, listener, terms);
  if (terms.theirs.length === 0) seal(world, speaker, agreement);
  else
    record(
      world,
      { kind: 'countered', actor: speaker.id, target: listener.id, terms },
      only(speaker.id, listener.id),
    );
}

function isLoan({ mine: [back], theirs }: Terms): boolean {
  return back?.kind === 'pay' && back.night !== undefined && theirs.length === 1 && theirs[0]?.kind === 'pay';
}

function labelOf({ terms }: Intent): string {
  if (!terms) return '[make] {target.object} an offer';
  if (isCrewOffer(terms)) return '[ask] {target.object} to join the crew';
  if (terms.threat) return '[blackmail] {target.object} to {asked}';
  if (terms.mine[0]?.kind === 'wager') return '[bet] {target.object} {wager}';
  if (isLoan(terms)) return '[ask] {target.object} to lend {lent}, for {offered}';
  if (terms.mine.length === 0) return '[ask] {target.object} to promise to {asked}';
  return terms.theirs.length > 0
    ? '[offer] {target.object} {offered} to {asked}'
    : '[promise] {target.object} {offered}';
}

export const bargain: Action<AgreementDeed> = {
  cost: 'talk',
  offers: (view) =>
    view.others.flatMap(({ id }) =>
      usualTerms(view, id).map(
        (terms): Intent => ({ verb: 'bargain', target: id, terms: withImplied(terms) }),
      ),
    ),
  complete: (view, intent) => ({
    ...toNearest(view, intent),
    terms: intent.terms && withImplied(intent.terms),
  }),
  refuse(view, { target = '', terms }) {
    const unseen = refuseUnlessInSight(view, target);
    // A story with moves of its own keeps no agreements.
    if (unseen || view.self.offers) return unseen ?? { why: 'withheld' };
    if (faceIn(view, target)?.conditions.includes('senseless')) return { why: 'past-hearing', id: target };
    if (!terms || terms.mine.length + terms.theirs.length === 0) return { why: 'needs', what: 'terms' };
    const { mine, theirs, threat } = terms;
    if (
      threat &&
      (isSpent(view, threat) || !leverageOver(view, target).some((claim) => sameClaim(claim, threat)))
    )
      return { why: 'no-way' };
    if (termBeyond(view, mine, view.self.id)) return { why: 'no-way' };
    if (termBeyond(view, theirs, target)) return { why: 'not-that-way' };
    const isStanding = view.self.agreements.some(
      (each) =>
        each.with === target &&
        ['open', 'offered'].includes(statusOf(each)) &&
        termsKey(termsOf(each)) === termsKey(terms),
    );
    return isStanding || (isCrewOffer(terms) && crewOf(view.self).includes(target))
      ? { why: 'already-so', id: target }
      : undefined;
  },
  approaches: theTarget,
  check(view, intent) {
    const { target = '', terms } = intent;
    return terms && isRolled(view, intent)
      ? checkAgainst(view, intent, difficultyOf(terms, guessedStance(view, target), view.stage))
      : undefined;
  },
  *resolve(attempt) {
    const { world, actor, view, intent, target } = attempt;
    const [terms, other] = [intent.terms as Terms, personOf(world, target)];
    const { outcome, roll, counter }: Partial<ReturnType<typeof weigh>> = isRolled(view, intent)
      ? weigh(attempt, terms)
      : { outcome: terms.theirs.length === 0 ? 'yes' : undefined };
    const agreement = enterOffer(world, actor, other, terms);
    if (terms.threat) shiftTrust(other, actor.id, -1);
    const event = record(
      world,
      { kind: 'bargained', actor: actor.id, target, terms, outcome },
      { to: 'ear', listener: target },
      { roll, speech: intent.speech },
    );
    const reply = yield* drawRetort(world, event, target);
    const accepts = outcome ? outcome === 'yes' : reply?.accepts;
    if (accepts) seal(world, actor, agreement);
    else if (accepts === false) setAnswer(world, agreement, 'declined');
    if (counter) offerInReply(world, other, actor, counter);
    return accepts !== false;
  },
  omen: ({ success }) => (success ? 42 : 10),
  deeds: AGREEMENT_DEEDS,
  words: {
    group: 'Bargain with',
    label: labelOf,
    slots({ target = '', terms: { mine, theirs } = { mine: [], theirs: [] } }, perspective, actor) {
      const [wager] = mine;
      // The silence that goes with a crime is not worth the room.
      const asked = theirs.filter(({ kind }, index) => index === 0 || kind !== 'hush');
      return {
        lent: offeredPhrase(theirs, target, actor, perspective),
        offered: offeredPhrase(mine, actor, target, perspective),
        asked: toDoPhrase(asked, target, actor, perspective, true),
        wager:
          wager?.kind === 'wager'
            ? `${coinsText(wager.coins)} ${wager.backs ? 'that' : 'against the chance that'} ${doomPhrase(wager.on, perspective)}`
            : undefined,
      };
    },
    command: (intent, view) => infinitive(view.self.id, intent, asSaidBy(view)),
    senses: {
      bargain: { spoken: 'also', talks: true, read: readBargain },
      blackmail: { spoken: 'also', talks: true, read: readBlackmail },
      borrow: { spoken: 'also', talks: true, read: readLoan },
    },
    cue: ({ target }) => cueFor('deal.offer', target),
  },
};
