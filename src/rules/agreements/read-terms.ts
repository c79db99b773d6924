import type { Term, Terms } from '../../engine/agreements.ts';
import { MOST_TERMS, reversed, termsOf } from '../../engine/agreements.ts';
import { declaredAction } from '../../engine/declared.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { isKind, itemIs } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { Clause } from '../../language/reading/clause.ts';
import type { Scene } from '../../language/reading/nouns.ts';
import { coinsIn, firstOf, mentionsIn, numberIn } from '../../language/reading/nouns.ts';
import type { Word } from '../../language/reading/words.ts';
import { anyOf, isNegated, isSmallWord, textOf, wordsOf } from '../../language/reading/words.ts';
import { doomIn } from '../foresight/read-doom.ts';
import { classifier } from '../reading/trained.ts';
import { nearestListener } from '../talk/listeners.ts';
import { offerTo } from './records.ts';

// How the words of an offer become its terms.

type Side = 'mine' | 'theirs';

const SURE_OF_A_DEED = 0.5;
const JOINT = /^(,|\?|if|provided|for|and|then|but|unless|or|into|against|while)$/;
const saysShare = anyOf(
  'half|halves|halfsies|fifty fifty|50 50|split|share|a (third|cut|quarter)|cut (you|me|him|her) in|partners?|partnership|team up|alliance|work together|join forces',
);
const SAYINGS: [Term['kind'], (words: Word[]) => boolean][] = [
  [
    'alibi',
    anyOf('alibi|vouch|(was|were|sat|been|sitting|drinking) (\\w+ )?with (you|me|him|her)|never left'),
  ],
  [
    'ignore',
    anyOf(
      'look(s|ing)? (the other way|away|elsewhere)|blind eye|turn (your|his|her|my) back|close (your|his|her) eyes|(see|saw) nothing',
    ),
  ],
  [
    'hush',
    anyOf(
      "quiet|silent|silence|mouth shut|discretion|hush|not (tell|say|mention|report|breathe)|(say|tell) (nothing|nobody|no one)|forget what|keep (your|my|the|his|her) secret|secret (is|'s) safe",
    ),
  ],
  [
    'distract',
    anyOf(
      'distract\\w*|diver\\w+|busy|occupied|a scene|commotion|keep watch|lookout|cover (for )?me|draw \\w+ (away|off)|keep \\w+ (looking|talking)|help me|(your|his|her) help',
    ),
  ],
  [
    'desist',
    anyOf(
      'give (it )?up|giving up|not( to)? (steal|touch|take|rob)|leave (\\w+ )+(alone|be)|stay away|keep away|back off|go straight',
    ),
  ],
  ['favour', anyOf('favou?r|owe (you|me) one')],
];
const saysTell = anyOf(
  'tells?|telling|informations?|info|news|(your|his|her) secrets?|(what|all|everything) (\\w+ )?knows?|whereabouts',
);
const saysGo = anyOf('go|goes|going|wait|stay|meet|head');
const saysLater = anyOf(
  'tomorrow|in the morning|(another|next) (night|day|time)|(end of the|later (in the|this)) week|on (credit|tick|account)',
);
const saysBet = anyOf('bet|bets|wager|says? (that )?\\w+ will');
export const isPromise = anyOf('promises?|swears?|vows?|pledges?|offers? to');
/** Whoever sells is the one who is paid. */
export const sells = anyOf(
  '(i|we) (\\w+ ){0,2}(sell|charge)|^sell(?! me)|for sale|(is|are) yours for|yours for|will cost you',
);
const RECEIVES = /^(you|he|she) (\w+ )?(get|gets|have|keep|take|takes)\b/;

const OWNS = /\b(is|are|be) (all )?yours\b|\bin it for you\b/;

function segmentsOf(words: Word[]): { joint?: string; words: Word[] }[] {
  const segments: { joint?: string; words: Word[] }[] = [{ words: [] }];
  for (const [index, word] of words.entries()) {
    const opensDeed =
      word.text === 'to' &&
      !isSmallWord(words[index + 1] ?? word) &&
      classifier().isVerb(words[index + 1]) &&
      words[index - 1]?.text !== 'not';
    const isJoint = (JOINT.test(word.text) && words[index - 1]?.text !== 'cover') || opensDeed;
    if (!isJoint) segments.at(-1)?.words.push(word);
    if (isJoint || word.isLast) segments.push({ joint: isJoint ? word.text : undefined, words: [] });
  }
  return segments.filter((segment) => segment.words.length > 0);
}

function declaredTerm(words: Word[], scene: Scene, person: Id | undefined): Term | undefined {
  const [guess] = words.length > 1 ? classifier().guesses(words, scene.view) : [];
  const declared =
    guess && guess.odds > SURE_OF_A_DEED ? declaredAction(scene.view.stage, guess.action) : undefined;
  return declared && guess?.action
    ? { kind: 'act', action: guess.action, target: declared.target && person }
    : undefined;
}

/** The one term that some words name, with `other` as the party who is not speaking. */
export function termIn(words: Word[], scene: Scene, other: Id): Term | undefined {
  const { self, stage } = scene.view;
  const mentions = mentionsIn(words, { ...scene, people: scene.people?.filter((id) => id !== other) }).filter(
    ({ id }) => id !== other && id !== self.id,
  );
  const [person, item, place] = [
    firstOf(mentions, 'person'),
    firstOf(
      mentions.filter(({ isPronoun }) => !isPronoun),
      'item',
    ),
    firstOf(mentions, 'place'),
  ];
  const kind = SAYINGS.find(([, says]) => says(words))?.[0];
  if (kind) return kind === 'distract' ? { kind, who: person } : ({ kind } as Term);
  if (saysShare(words)) return { kind: 'share' };
  const coins = coinsIn(words) ?? (item ? undefined : numberIn(words.filter(({ text }) => text !== 'one')));
  if (coins) return { kind: 'pay', coins };
  if (saysTell(words)) return { kind: 'tell', about: item ?? person };
  if (item && isKind(stage, item, 'container'))
    return anyOf('open\\w*|unlock\\w*')(words) ? { kind: 'open', item } : undefined;
  if (item) return { kind: 'give', item };
  return place && saysGo(words) ? { kind: 'go', place } : declaredTerm(words, scene, person);
}

/** Whose a term is, where its own words say. */
function statedSide(words: Word[], term: Term): Side | undefined {
  const text = textOf(withoutFillers(words));
  const isGoods = ['pay', 'share', 'give'].includes(term.kind);
  if (
    isGoods &&
    (/^i (\w+ )?(get|want|need|keep|take)\b/.test(text) ||
      /\b(give|pay|hand|bring|fetch|cut|get|lend|sell) me\b/.test(text))
  )
    return 'theirs';
  if (/^(i|let me)\b|\bsafe with me\b/.test(text) || (isGoods && (RECEIVES.test(text) || OWNS.test(text))))
    return 'mine';
  return /^(you|he|she)\b/.test(text) ? 'theirs' : undefined;
}

function withoutFillers(words: Word[]): Word[] {
  const start = words.findIndex(
    ({ text }) => !/^(in|return|exchange|now|so|just|only|say|that|will|can|could|would)$/.test(text),
  );
  return words.slice(Math.max(0, start));
}

/** With nothing said of whose it is, money and what is in hand are offered, and the rest is asked for. */
function likelySide(term: Term, words: Word[], view: View): Side {
  if (anyOf('my')(words.slice(0, 2)) || term.kind === 'pay' || term.kind === 'share') return 'mine';
  return term.kind === 'give' && view.carrying.includes(term.item) ? 'mine' : 'theirs';
}

export function termsIn(words: Word[], scene: Scene, other: Id): Terms {
  const terms: Terms = { mine: [], theirs: [] };
  let last: Side | undefined;
  let isPromising = false;
  // A day that is named in some other term says nothing of when to pay.
  const ofPayment: Word[] = [];
  for (const { joint, words: own } of segmentsOf(words)) {
    const term = termIn(own, scene, other);
    isPromising ||= isPromise([...own, { text: 'to', at: 0 }].slice(0, own.length === 1 ? 2 : -1));
    if (!term || term.kind === 'pay') ofPayment.push(...own);
    if (!term) continue;
    const stated = statedSide(own, term);
    const isFirstPromised = isPromising && !last && joint !== 'if';
    const side =
      stated ??
      (isFirstPromised
        ? 'mine'
        : joint === 'and' && last && term.kind !== 'pay' && last === 'theirs'
          ? last
          : likelySide(term, own, scene.view));
    if (terms[side].length < MOST_TERMS && terms[side].every(({ kind }) => kind !== term.kind))
      terms[side].push(term);
    last = side;
  }
  const isSale = sells(words) && terms.theirs.every(({ kind }) => kind !== 'pay');
  if (isSale) {
    terms.theirs.push(...terms.mine.filter(({ kind }) => kind === 'pay'));
    // What a thing is said to do is patter, and no promise.
    terms.mine = terms.mine.filter(({ kind }) => kind === 'give' || kind === 'tell');
  }
  // What is to be split is not also to be handed over.
  const isSplit = [...terms.mine, ...terms.theirs].some(({ kind }) => kind === 'share');
  const stands = (term: Term): boolean =>
    !(isSplit && term.kind === 'give' && itemIs(scene.view.stage, term.item, 'precious'));
  return onCredit(
    { mine: terms.mine.filter(stands), theirs: terms.theirs.filter(stands) },
    nightIn(ofPayment, scene.view),
  );
}

/** A night still to come, where some words name one. */
export function nightIn(words: Word[], { stage: { sequel } }: View): string | undefined {
  const named = sequel?.nights.find((night) => words.some(({ text }) => text === night.toLowerCase()));
  if (named || !saysLater(words)) return named;
  return sequel?.nights.at(anyOf('week')(words) ? -1 : 0);
}

/** It is the speaker's own payment that is put off, if they offer one. */
function onCredit(terms: Terms, night: string | undefined): Terms {
  const side = terms.mine.some(({ kind }) => kind === 'pay') ? 'mine' : 'theirs';
  return night
    ? { ...terms, [side]: terms[side].map((term) => (term.kind === 'pay' ? { ...term, night } : term)) }
    : terms;
}

export function isBet(words: Word[]): boolean {
  return anyOf('bet|wager')(words) && coinsIn(words) !== undefined;
}

/** "Five coins says that she takes it" is two stakes, on opposite outcomes. */
function wagerIn(words: Word[], view: View): Terms | undefined {
  const coins = numberIn(words);
  const event = words.slice(words.findIndex(({ text }) => /^(that|says?|coins?|gold)$/.test(text)) + 1);
  const on = saysBet(words)
    ? doomIn(
        event.filter(({ text }) => !/^(do|not|never)$/.test(text)),
        view,
      )
    : undefined;
  const stake = (backs: boolean): Term[] => (coins && on ? [{ kind: 'wager', coins, on, backs }] : []);
  return coins && on ? { mine: stake(!isNegated(event)), theirs: stake(isNegated(event)) } : undefined;
}

export function otherParty({
  person,
  listener,
  isDirect,
  isAddressed,
  mentions: [first],
  scene,
}: Clause): Id | undefined {
  if (first?.sort === 'person' && first.from === 0 && !first.isPronoun && !isAddressed) return first.id;
  if (isDirect)
    return isAddressed
      ? scene.addressee
      : (offerTo(scene.view.self)?.with ?? scene.addressee ?? nearestListener(scene.view));
  return listener ?? person ?? offerTo(scene.view.self)?.with ?? scene.approached;
}

/** An offer with one side left out keeps that side of whatever is on the table. */
function filledOut({ mine, theirs }: Terms, view: View, other: Id): Terms {
  const standing = offerTo(view.self, other);
  const tabled = standing && termsOf(standing);
  const isShared = mine.some(({ kind }) => kind === 'share');
  return {
    mine: mine.length > 0 ? mine : (tabled?.mine ?? []),
    theirs: theirs.length > 0 ? theirs : (tabled?.theirs ?? (isShared ? [{ kind: 'distract' }] : [])),
  };
}

/** The offer that a clause makes, if it makes one. */
export function offerIn(clause: Clause, target: Id | undefined = otherParty(clause)): Intent | undefined {
  const { words, speech, isDirect, scene } = clause;
  if (!target) return undefined;
  const all = isDirect || !speech ? words : [...words, { text: ',', at: 0 }, ...wordsOf(speech)];
  const named = termsIn(all, scene, target);
  // While haggling over a fee, a bare sum is the fee.
  const fee =
    offerTo(scene.view.self, target)?.theirs.some(({ term }) => term.kind === 'pay') &&
    named.theirs.length === 0 &&
    named.mine.every(({ kind }) => kind === 'pay');
  const terms =
    wagerIn(all, scene.view) ??
    (named.mine.length + named.theirs.length > 0
      ? filledOut(fee ? reversed(named) : named, scene.view, target)
      : undefined);
  return terms && { verb: 'bargain', target, terms, speech };
}

/** Whether some words put a price on a service, however else they might be taken. */
export function namesAPrice(words: Word[], scene: Scene): boolean {
  const other = firstOf(mentionsIn(words, { view: scene.view }), 'person');
  if (!other || !(saysShare(words) || coinsIn(words))) return false;
  const { mine, theirs } = termsIn(words, scene, other);
  return (
    mine.some(({ kind }) => kind === 'share' || kind === 'pay') &&
    theirs.some(({ kind }) => SAYINGS.some(([service]) => service === kind))
  );
}
