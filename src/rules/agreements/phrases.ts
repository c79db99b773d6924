import type { Agreement, Pledge, Term, Terms } from '../../engine/agreements.ts';
import { isPending, statusOf } from '../../engine/agreements.ts';
import { declaredAction } from '../../engine/declared.ts';
import type { Id } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';
import { literal } from '../../language/naming.ts';
import { plainVerbs, predicateOf } from '../../language/phrases.ts';
import { stockText } from '../../language/stock-words.ts';
import type { Perspective, Slots } from '../../language/template.ts';
import { asSeenBy, coinsText, fill, fillPhrase, listOf } from '../../language/template.ts';
import { isCrewOffer } from '../company/crew.ts';
import { doomPhrase } from '../foresight/doom-phrase.ts';
import { timingOf } from './timing.ts';

// Terms, as words. `{by}` is whoever promises, and `{other}` is whoever is promised.

/** Each as it follows a subject, and as a thing that is offered. */
const WORDINGS: Record<Exclude<Term['kind'], 'act' | 'wager'>, [deed: string, thing: string]> = {
  distract: ['[cause] a diversion', 'a diversion'],
  ignore: ['[look] the other way', 'a blind eye'],
  go: ['[go] to {place}', 'a trip to {place}'],
  open: ['[open] {item}', 'the opening of {item}'],
  pay: ['[pay] {other.object} {coins}', '{coins}'],
  give: ['[give] {other.object} {item}', '{item}'],
  tell: ['[tell] {other.object} some news', 'some news'],
  alibi: ['[give] {other.object} an alibi', 'an alibi'],
  hush: ['[keep] quiet about {other.object}', 'silence'],
  desist: ['{desist}', 'good behaviour'],
  share: ['[go] halves with {other.object}', 'half'],
  favour: ['[owe] {other.object} a favour', 'a favour'],
  crew: ['[stand] by {other.object} as crew', 'a place in the crew'],
};

function wordingOf(term: Term, perspective: Perspective): [string, string] {
  const { stage } = perspective;
  if (term.kind === 'wager') {
    const stake = `{coins} ${term.backs ? 'unless' : 'if'} ${literal(doomPhrase(term.on, perspective))}`;
    return [`[pay] ${stake}`, stake];
  }
  if (term.kind === 'act') {
    const declared = declaredAction(stage, term.action);
    return [declared ? predicateOf(declared) : '[do] something', 'a service'];
  }
  if (term.kind === 'pay' && term.night && stage.sequel?.nights.includes(term.night))
    return WORDINGS.pay.map((words) => `${words} on ${literal(term.night as string)}`) as [string, string];
  if (term.kind === 'distract' && term.who) return ['[distract] {who.object}', WORDINGS.distract[1]];
  if (term.kind === 'tell' && term.about)
    return ['[tell] {other.object} about {about.object}', 'word of {about.object}'];
  if (term.kind === 'desist')
    return [stockText(stage, 'plea.desist').replace(/^\w+/, '[$&]'), WORDINGS.desist[1]];
  return WORDINGS[term.kind];
}

function slotsOf(term: Term, by: Id, other: Id): Slots {
  const { coins, on: _on, backs: _backs, ...names } = { coins: 0, on: undefined, backs: undefined, ...term };
  return { ...names, by, other, coins: coinsText(coins) };
}

function deedPhrase(term: Term, by: Id, other: Id, perspective: Perspective, isNamed: boolean): string {
  const template = plainVerbs(wordingOf(term, perspective)[0]);
  return fillPhrase(
    isNamed ? template.replace('{other.object}', '{other.them}') : template,
    slotsOf(term, by, other),
    perspective,
  );
}

/** "distract her and keep quiet about you". `other` goes by name only once, and not at all when `isNamed`. */
export function toDoPhrase(
  terms: Term[],
  by: Id,
  other: Id,
  perspective: Perspective,
  isNamed = false,
): string {
  return listOf(terms.map((term, index) => deedPhrase(term, by, other, perspective, isNamed || index > 0)));
}

/** "half and 2 coins" */
export function offeredPhrase(terms: Term[], by: Id, other: Id, perspective: Perspective): string {
  return listOf(
    terms.map((term) => fillPhrase(wordingOf(term, perspective)[1], slotsOf(term, by, other), perspective)),
  );
}

function sideSentence(terms: Term[], by: Id, other: Id, perspective: Perspective): string[] {
  if (terms.length === 0) return [];
  const favours = terms.filter(({ kind }) => kind === 'favour').length;
  if (favours > 1) return [fill(`{by} [owe] {other.object} ${favours} favours.`, { by, other }, perspective)];
  const isCalled = (term: Term): boolean => timingOf(term) === 'on call' && perspective.you === other;
  const deeds = terms.map(
    (term, index) =>
      `${deedPhrase(term, by, other, perspective, index > 0)}${isCalled(term) ? ' when you say' : ''}`,
  );
  return [`${fill('{by} will', { by }, perspective)} ${listOf(deeds)}.`];
}

/** Both sides, as whole sentences. */
export function termsText({ mine, theirs }: Terms, offerer: Id, other: Id, perspective: Perspective): string {
  if (isCrewOffer({ mine, theirs }))
    return fill(
      '{offerer} and {other} as one crew, with one goal, won or lost together.',
      { offerer, other },
      perspective,
    );
  const sides = [
    sideSentence(mine, offerer, other, perspective),
    sideSentence(theirs, other, offerer, perspective),
  ];
  // The reader's own side comes last.
  return (perspective.you === offerer ? sides.reverse() : sides).flat().join(' ');
}

/** For a journal or a prompt. While it is open, only what is still owed is given. */
export function agreementText(agreement: Agreement, view: View): string {
  const left = (pledges: Pledge[]): Term[] =>
    pledges.filter((each) => statusOf(agreement) !== 'open' || isPending(each)).map(({ term }) => term);
  return termsText(
    { mine: left(agreement.mine), theirs: left(agreement.theirs) },
    view.self.id,
    agreement.with,
    asSeenBy(view),
  );
}
