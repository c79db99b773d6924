import { cached } from '../../engine/cached.ts';
import { declaredAction } from '../../engine/declared.ts';
import type { Id } from '../../engine/id.ts';
import { entry } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { intentKey } from '../../engine/intent.ts';
import { checkOf, complete, refusalOf } from '../../engine/moves.ts';
import type { View } from '../../engine/view.ts';
import type { Guess } from '../../language/learning/classifier.ts';
import type { Clause } from '../../language/reading/clause.ts';
import { sortOut } from '../../language/reading/clause.ts';
import type { Mention, Scene } from '../../language/reading/nouns.ts';
import { coinsIn, numberIn, strayWords } from '../../language/reading/nouns.ts';
import { preambleLength, withoutPreamble } from '../../language/reading/preamble.ts';
import type { Puzzle } from '../../language/reading/reading.ts';
import type { Word } from '../../language/reading/words.ts';
import { anyOf, wordsOf } from '../../language/reading/words.ts';
import type { Sense } from '../../language/wording.ts';
import { namesAPrice, sells } from '../agreements/read-terms.ts';
import { isQuestion } from '../talk/read-speech.ts';
import { grounded } from './grounding.ts';
import { hailIn, looseHailIn } from './hails.ts';
import { allSenses, senseOf } from './senses.ts';
import { classifier } from './trained.ts';
import type { Typed } from './typed.ts';

/** One thing that a line may mean. With no `meaning`, it names something that is not here. */
export interface Candidate {
  meaning?: Intent | Puzzle;
  odds: number;
  sense: Sense;
}

export interface Passage {
  typed: Typed;
  words: Word[];
  scene: Scene;
  /** Set when the words are known to be said aloud, with the listener if one was named. */
  said?: { to?: Id; hail?: Mention };
}

const MOST_SENSES = 10;
/** In words. A longer one that ends in a question wants an answer. */
const A_GREETING = 5;
const OFFER_ODDS = 0.85;
/** At these odds, the reader is believed over a builder's own list of words. */
const SURELY = 0.85;
/** What is left of a reading's odds when it lacks its object. */
const UNAIMED = 0.45;
/** What follows these gives a reason or an exception, and is no part of the move. */
const AFTERTHOUGHT =
  /^(so|while|whilst|because|before|without|until|when|hoping|making|except|but|instead|rather|apart|besides|unless|not|where|saying)$/;
const isScenery = anyOf('someone|somebody|something|anyone|anything|him|them|everything');

export function isIntent(meaning: Candidate['meaning']): meaning is Intent {
  return meaning !== undefined && 'verb' in meaning;
}

/** Without "while he is busy, …" before it, or "… so that nobody sees" after. */
export function mainClause(all: Word[]): Word[] {
  const comma = /^(while|whilst|when|once|as|since|with|without|before|after|instead|rather)$/.test(
    all[0]?.text ?? '',
  )
    ? all.findIndex(({ text }, index) => text === ',' || (index > 2 && text === 'i'))
    : -1;
  const words = withoutPreamble(all.slice(Math.max(0, comma)));
  const end = words.findIndex(
    ({ text }, index) => index > 0 && AFTERTHOUGHT.test(text) && words[index - 1]?.text !== 'do',
  );
  return end < 0 ? words : words.slice(0, end);
}

function clauseFor(
  { typed, words: all, scene, said }: Passage,
  sense: Sense,
  { knows, odds }: Guess,
): Clause {
  const opening = all[preambleLength(all)];
  const isDirect =
    said !== undefined ||
    sense.spoken === 'only' ||
    (sense.spoken === 'also' &&
      !typed.isActed &&
      !typed.quoted &&
      (!classifier().isVerb(opening) || anyOf('you|your')(all.slice(1))));
  const loose = isDirect && !said?.to ? looseHailIn(all, scene) : undefined;
  // In "you distract Ada", she is the verb's object.
  const isObject = loose && sense.spoken !== 'only' && classifier().isVerb(all[loose.from - 1]);
  const hail = said?.hail ?? (isObject ? undefined : loose);
  const listener = said?.to ?? hail?.id;
  const spoken = hail
    ? all
        .filter((_, index) => index < hail.from || index >= hail.to)
        .filter(({ text }, index) => index > 0 || text !== ',')
    : all;
  const words = isDirect ? spoken : sense.talks ? withoutPreamble(all) : mainClause(all);
  const within: Scene = {
    ...scene,
    approached: scene.approached ?? scene.addressee,
    addressee: isDirect ? (listener ?? scene.addressee) : undefined,
  };
  const sorted = sortOut(words, within);
  const typedFrom: Clause['typedFrom'] = (word) => word && typed.line.slice(word.at).trim();
  return {
    ...sorted,
    scene: within,
    line: typed.whole,
    words,
    strays: strayWords(words, sorted.mentions).filter(
      (word) => word !== words[0] && !knows(word) && !isScenery([word]) && !numberIn([word]),
    ),
    speech: isDirect ? typed.whole : typed.quoted,
    isDirect,
    isAddressed: listener !== undefined,
    isSure: odds >= SURELY,
    beneficiary:
      all[all.indexOf(words.at(-1) as Word) + 1]?.text === 'so' ? sortOut(all, within).person : undefined,
    typedFrom,
    heard: (speech, listener) => utterance(speech, listener, scene),
  };
}

/** A story's own harmless deeds, such as a promise or a plea, are often done in words. */
function isDoneBySaying({ action, odds }: Guess, { stage }: View, isAddressed: boolean): boolean {
  const declared = declaredAction(stage, action);
  if (declared?.spoken) return (isAddressed || !declared.target) && odds >= SURELY;
  return declared !== undefined && !declared.pastime && !declared.deed.crime && odds >= PLAINLY;
}

/** Words that are said aloud do nothing but what words can. An order to do something is a request. */
function asSpeech(guess: Guess, { words, said, scene }: Passage): Sense {
  const sense = senseOf(guess);
  if (!said || sense.spoken || isDoneBySaying(guess, scene.view, said.to !== undefined)) return sense;
  const senses = allSenses();
  const rest = words.slice(said.hail?.from === 0 ? said.hail.to : 0).filter(({ text }) => text !== ',');
  if (isQuestion(rest)) return entry(senses, 'question');
  return entry(senses, said.to && classifier().isVerb(rest[0]) ? 'request' : 'chat');
}

function keyOf(meaning: Candidate['meaning']): string {
  return isIntent(meaning) ? intentKey(meaning) : (meaning?.text ?? meaning?.puzzle ?? '');
}

/** A price beside a service, or in a sales pitch, is an offer, though the verb be "give" or "distract". */
function withOffer(guesses: Guess[], { words, scene, said }: Passage): Guess[] {
  const isSettled = guesses[0]?.odds === 1 || ['bargain', 'blackmail'].includes(guesses[0]?.sense ?? '');
  const isSale = said && sells(words) && coinsIn(words);
  if (isSettled || !(isSale || namesAPrice(words, scene))) return guesses;
  return [
    { sense: 'bargain', odds: OFFER_ODDS, knows: () => true },
    ...guesses.map((guess) => ({ ...guess, odds: guess.odds * (1 - OFFER_ODDS) })),
  ];
}

/** Where no bargains are made, a plain offer is refused, so that nobody takes a polite reply for a deal. */
function isBarredOffer({ terms }: Intent, { odds }: Guess, { stage }: View): boolean {
  return terms !== undefined && odds >= PLAINLY && stage.withheld.includes('bargain');
}

/** What some words may mean, likeliest first. Senses that come to the same move pool their odds. */
export function candidatesFor(
  passage: Passage,
  learnt = classifier().guesses(passage.words, passage.scene.view, passage.typed.isActed),
): Candidate[] {
  const guesses = withOffer(grounded(learnt, passage.words, passage.scene), passage);
  const { view } = passage.scene;
  const pooled = new Map<string, Candidate>();
  const build = (sense: Sense, guess: Guess): Candidate['meaning'] => {
    const clause = clauseFor(passage, sense, guess);
    const built = sense.read(clause);
    const meaning = isIntent(built)
      ? complete(view, sense.talks || sense.spoken ? built : { speech: clause.speech, ...built })
      : built;
    const chat = entry(allSenses(), isQuestion(clause.words) ? 'question' : 'chat');
    const isNoMove =
      !meaning ||
      (isIntent(meaning) &&
        meaning.verb === 'say' &&
        !meaning.claim &&
        (!meaning.tone || (meaning.tone === 'greeting' && clause.words.length > A_GREETING)) &&
        sense !== chat &&
        isQuestion(clause.words)) ||
      (isIntent(meaning) &&
        refusalOf(view, meaning) &&
        !isBarredOffer(meaning, guess, view) &&
        (passage.said || sense.spoken === 'only'));
    // Words that come to no move are still said.
    return clause.isDirect && isNoMove && sense !== chat ? build(chat, guess) : meaning;
  };
  for (const guess of guesses.slice(0, MOST_SENSES)) {
    const sense = asSpeech(guess, passage);
    const meaning = build(sense, guess);
    // A tone that is only one guess among several would put words in the speaker's mouth.
    if (isIntent(meaning) && meaning.tone && sense.spoken === 'only' && guess.odds < PLAINLY)
      meaning.tone = undefined;
    const isUnaimed = isIntent(meaning) && refusalOf(view, meaning)?.why === 'needs';
    cached(pooled, keyOf(meaning), () => ({ meaning, sense, odds: 0 })).odds +=
      guess.odds * (isUnaimed ? UNAIMED : 1);
  }
  const unweighed = 1 - guesses.slice(0, MOST_SENSES).reduce((total, { odds }) => total + odds, 0);
  const total = [...pooled.values()].reduce((sum, { odds }) => sum + odds, unweighed);
  return [...pooled.values()]
    .map((each) => ({ ...each, odds: each.odds / total }))
    .sort((one, other) => other.odds - one.odds);
}

/** Words are taken for a move that costs something only when they plainly are one. */
export const PLAINLY = 0.6;

export function isTalk(meaning: Candidate['meaning'], view: View): boolean {
  return (
    isIntent(meaning) &&
    ['say', 'ask', 'tell', 'whisper', 'gesture'].includes(meaning.verb) &&
    !checkOf(view, meaning)
  );
}

/** Puts talk first wherever it is, all told, as likely as the best move. */
export function inOrder(candidates: Candidate[], view: View): Candidate[] {
  const [top] = candidates;
  const talk = candidates.filter(({ meaning }) => isTalk(meaning, view));
  const odds = talk.reduce((total, each) => total + each.odds, 0);
  const [first] = talk;
  if (!top || !first) return candidates;
  const isMereWords =
    top.sense.spoken === 'only'
      ? top.odds < PLAINLY && odds > top.odds / 5
      : odds >= top.odds * (top.meaning ? 1 : 0.5);
  return top === first || isMereWords
    ? [{ ...first, odds }, ...candidates.filter((each) => each !== first)]
    : candidates;
}

export function speechCandidates(speech: string, listener: Id | undefined, scene: Scene): Candidate[] {
  const words = wordsOf(speech);
  const found = hailIn(words, scene);
  const hail = listener === undefined || found?.id === listener ? found : undefined;
  const typed = { whole: speech, line: speech, isActed: false };
  const candidates = candidatesFor({ typed, words, scene, said: { to: listener ?? hail?.id, hail } });
  return inOrder(ownsToFear(words) ? candidates.map(disarmed) : candidates, scene.view);
}

const ownsToFear = anyOf(
  'i (am|feel|get|was)( (so|very|really|just|a bit))? (frightened|scared|afraid (of|for|about))',
);

/** Somebody who says that they are frightened is frightening nobody. */
function disarmed(candidate: Candidate): Candidate {
  const { meaning } = candidate;
  if (!isIntent(meaning) || !(meaning.verb === 'intimidate' || meaning.terms?.threat)) return candidate;
  return {
    ...candidate,
    meaning: { verb: 'say', target: meaning.target, speech: meaning.speech, tone: 'confidence' },
  };
}

/** What saying some words amounts to: a question, a request, an accusation, a claim, a ruse, or just words. */
export function utterance(speech: string, listener: Id | undefined, scene: Scene): Intent {
  const [{ meaning, odds = 0 } = {}] = speechCandidates(speech, listener, scene);
  return isIntent(meaning) && (odds >= PLAINLY || isTalk(meaning, scene.view))
    ? meaning
    : { verb: 'say', target: listener, speech };
}
