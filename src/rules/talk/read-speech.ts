import { believedWith } from '../../engine/beliefs.ts';
import { isCharge } from '../../engine/claims.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent, Tone } from '../../engine/intent.ts';
import { sameRoom } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { faceIn } from '../../engine/view.ts';
import type { Builder, Clause } from '../../language/reading/clause.ts';
import { aimed } from '../../language/reading/clause.ts';
import type { Scene } from '../../language/reading/nouns.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import type { Word } from '../../language/reading/words.ts';
import { anyOf, isNegated, textOf } from '../../language/reading/words.ts';
import type { Sense } from '../../language/wording.ts';
import { loanIn, saysLoan } from '../agreements/read-loan.ts';
import { nearestListener } from './listeners.ts';
import { PLEAS_BY_MANNER, refusePlea } from './pleas.ts';
import { claimIn } from './read-claim.ts';
import { pleaIn } from './read-plea.ts';

// How the very words that somebody says become an intent.

const aboutThemselves = anyOf('(about|of) (you|yourself|himself|herself)$|who (are you|he is|she is)');
const asksWhere = anyOf('where');
const aboutTheTheft = anyOf('theft|robbery|heist|crime|stole|stolen|steal');
export const asksForNews = anyOf(
  "news|rumou?rs?|gossip|happening|going on|(heard|seen|noticed) any\\w*|what ('s|is) (new|up|the word)|anything (odd|strange|unusual|interesting|suspicious|new)",
);

export function isQuestion(words: Word[]): boolean {
  return (
    words.at(-1)?.text === '?' ||
    anyOf('(what|who|where|how) (can|do|should) i')(words) ||
    /^(who|what(?! an? )|where|when|why|how|which|tell me|(do|did|are|have|can|could|would|were) you|(can|may) i|is there|does|got any\w*|any)\b/.test(
      textOf(words),
    )
  );
}

/** What a question is about. With no topic, it asks for news. */
export function topicIn(words: Word[], target: Id | undefined, scene: Scene): Id | undefined {
  const { self, stage } = scene.view;
  const named = mentionsIn(words, {
    ...scene,
    addressee: undefined,
    people: scene.people?.filter((id) => id !== target),
  });
  const topic =
    (asksWhere(words) ? named.find(({ sort, isPronoun }) => sort === 'item' && !isPronoun)?.id : undefined) ??
    named.find(({ id, isPronoun }) => id !== self.id && id !== target && !isPronoun)?.id ??
    (aboutTheTheft(words) ? stage.prize : undefined);
  if (topic || asksForNews(words)) return topic;
  if (anyOf('(about|of) (me|myself)')(words) || textOf(words) === 'me') return self.id;
  return aboutThemselves(words) || named.some(({ id }) => id === target)
    ? target
    : named.find(({ id }) => id !== self.id)?.id;
}

/** Words for somebody who is not there are said all the same, to whoever is. */
function hearerOf({ scene: { view, addressee } }: Clause): Id | undefined {
  return faceIn(view, addressee)?.id;
}

export const readQuestion: Builder = (clause) => {
  const { words, speech, scene } = clause;
  const target = hearerOf(clause);
  const isUnheard = scene.view.others.length === 0 || (clause.isAddressed && !target);
  return isUnheard
    ? { verb: 'say', speech }
    : { verb: 'ask', target, topic: topicIn(words, target, scene), speech };
};

/** `isReport` when the words are plainly meant as news, so that a pronoun may stand for whom they are about. */
export function readRemark(clause: Clause, isReport = false): Intent {
  const { words, speech, scene } = clause;
  const target = hearerOf(clause);
  const hearer = target ?? nearestListener(scene.view);
  const claim = hearer ? claimIn(words, scene, isReport) : undefined;
  // A charge to somebody's face is an accusation, which is a move of its own.
  const isToTheirFace = claim && isCharge(claim) && claim.who === hearer && !clause.isAddressed;
  return claim && !isToTheirFace
    ? { verb: 'say', target: hearer, claim, speech }
    : { verb: 'say', target, speech };
}

export function inTone(tone: Tone): Sense {
  return {
    spoken: 'only',
    read: (clause) => ({
      verb: 'say',
      target: hearerOf(clause) ?? faceIn(clause.scene.view, clause.person)?.id,
      speech: clause.speech,
      tone,
    }),
  };
}

/** A demand that names nobody is made of whoever has the thing, or else of whoever is at hand. */
function demandedOf(clause: Clause): Id | undefined {
  const {
    item,
    isAddressed,
    mentions,
    scene: { view, addressee },
  } = clause;
  if (isAddressed) return addressee;
  // With nobody and nothing of the scene in them, the words are only talk.
  if (mentions.every(({ isPronoun }) => isPronoun)) return undefined;
  return faceIn(view, item && believedWith(view.self, item))?.id ?? addressee ?? nearestListener(view);
}

const entreats = anyOf('please|come on|go on|surely|beg|beseech|entreat|implore|be (a \\w+|reasonable)|just');

export const readRequest: Builder = (clause) => {
  const { words, speech, scene } = clause;
  const target = clause.isDirect ? demandedOf(clause) : clause.person;
  const asked = pleaIn(words, target, scene);
  // A plea that asks for nothing that the rules allow can still win somebody round.
  const isEarnest = clause.isSure && clause.isAddressed && !isQuestion(words) && entreats(words);
  // "May I go upstairs?" does not ask the listener to.
  const isOwnErrand = asked?.kind === 'go' && anyOf('(can|could|may) i|let me')(words);
  const isRefused = isEarnest && target && asked && refusePlea(scene.view, target, asked);
  const plea = isOwnErrand || isRefused ? undefined : asked;
  // Nobody asks for what they are holding.
  if (target && plea?.kind === 'give' && scene.view.carrying.includes(plea.item))
    return { verb: 'show', target, item: plea.item, speech };
  if (target && plea?.kind === 'pay' && saysLoan(words)) return loanIn(clause, target);
  return target && (plea ? plea.kind !== 'confide' : isEarnest)
    ? { verb: 'persuade', target, plea, speech }
    : undefined;
};

export const readThreat: Builder = (clause) => {
  const { words, speech, scene } = clause;
  const target = demandedOf(clause);
  if (!target) return inTone('threat').read(clause);
  const asked = anyOf('touch|go near|lay a|try anything')(words)
    ? ({ kind: 'desist' } as const)
    : pleaIn(words, target, scene);
  const isPossible =
    asked && PLEAS_BY_MANNER.intimidate.includes(asked.kind) && !refusePlea(scene.view, target, asked);
  return { verb: 'intimidate', target, plea: isPossible ? asked : undefined, speech };
};

/** Trouble that is reported in another room, to draw the listener there. */
export const readRuse: Builder = (clause) => {
  const {
    mentions,
    speech,
    isDirect,
    isAddressed,
    words,
    scene: { view, addressee },
  } = clause;
  const place = mentions.findLast(
    ({ id, sort }) => sort === 'place' && !sameRoom(view.stage, view.self.place, id),
  )?.id;
  const target = isDirect ? (isAddressed ? addressee : (addressee ?? nearestListener(view))) : clause.person;
  if (isDirect && (!place || isNegated(words))) return undefined;
  const elsewhere = Object.keys(view.stage.places).find((id) => !sameRoom(view.stage, view.self.place, id));
  const to = place ?? elsewhere;
  return to ? aimed(clause, { verb: 'deceive', target, plea: { kind: 'go', place: to }, speech }) : undefined;
};

/** The same words, for one pair of ears. Only a lie is worth a roll there. */
export function whispered(intent: Intent, view: View): Intent {
  const { verb, target, claim, speech, tone, topic } = intent;
  // Business is always done in an undertone.
  if (['bargain', 'accept', 'decline', 'call_in'].includes(verb)) return intent;
  const listener = verb === 'accuse' ? undefined : target;
  return {
    verb: 'whisper',
    target: listener ?? nearestListener(view),
    claim,
    speech,
    tone,
    topic,
    question: verb === 'ask' ? speech : undefined,
  };
}
