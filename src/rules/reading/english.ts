import type { Id } from '../../engine/id.ts';
import { hasFeature } from '../../engine/stage.ts';
import type { Guess } from '../../language/learning/classifier.ts';
import type { Mention, Scene } from '../../language/reading/nouns.ts';
import { firstOf, mentionsIn } from '../../language/reading/nouns.ts';
import { withoutPreamble } from '../../language/reading/preamble.ts';
import type { Reading } from '../../language/reading/reading.ts';
import type { Word } from '../../language/reading/words.ts';
import { anyOf, isContent, wordsOf } from '../../language/reading/words.ts';
import { hailIn, looseHailIn } from './hails.ts';
import { aboutTheGame } from './meta.ts';
import { partsOf } from './parts.ts';
import { halved, isDeed, LIKELY, othersFor, readingOf, readPassage, weighed } from './passage.ts';
import { senseOf } from './senses.ts';
import { readSeveral } from './several.ts';
import { classifier } from './trained.ts';
import { typedOf } from './typed.ts';
import { openingVeto } from './vetoes.ts';
import type { Passage } from './weighing.ts';
import { candidatesFor, isIntent, PLAINLY, speechCandidates } from './weighing.ts';

const LONGEST_HEADING = 4;
/** In words: the most that only says how a quotation is spoken, and the most that is likely to be one plain move. */
const A_SPEECH_TAG = 4;
const A_PLAIN_LINE = 13;

function bareNoun(words: Word[], scene: Scene): Reading | undefined {
  const mentions = mentionsIn(words, { view: scene.view });
  const [only, another] = mentions;
  if (
    !only ||
    another ||
    only.id === scene.view.self.id ||
    words.some(
      ({ text, isLast }, index) => isLast || (text !== 'the' && (index < only.from || index >= only.to)),
    )
  )
    return undefined;
  return only.sort === 'place' && !hasFeature(scene.view.stage, only.id, 'exit')
    ? { intent: { verb: 'move', target: only.id }, odds: 1 }
    : { puzzle: 'what-with', between: [only.id] };
}

/** Made-up words with no stop after them are a slip of the hand, and not something to say. */
function isGibberish({ typed, words, scene }: Passage): boolean {
  const isWord = (word: Word): boolean =>
    classifier().isKnown(word) || classifier().verbFor(word.text) !== undefined;
  return (
    words.length === 0 ||
    (!typed.isActed &&
      !/[.!?]$/.test(typed.whole) &&
      !words.some(isWord) &&
      mentionsIn(words, scene).length === 0)
  );
}

/** In "change the future: …", the words before the colon say what the rest is for. */
function headingOf({ typed, words, scene: { view } }: Passage): Guess[] | undefined {
  const head = words.filter(({ at }) => at < typed.line.indexOf(':'));
  const [guess] = head.length > 0 && head.length <= LONGEST_HEADING ? classifier().guesses(head, view) : [];
  return guess && guess.odds > LIKELY && senseOf(guess).talks && !senseOf(guess).spoken
    ? [{ ...guess, odds: 1 }]
    : undefined;
}

/** In "ask her why she left", whatever follows is the question, unless it is one that a seer is paid to answer. */
function reportedQuestion({ words, scene: { view } }: Passage, [likeliest]: Guess[]): Guess[] | undefined {
  const own = withoutPreamble(words);
  const [listener] = mentionsIn(own, { view }).filter(({ sort }) => sort === 'person');
  const isReported =
    /^asks?$/.test(own[0]?.text ?? '') &&
    listener &&
    listener.from <= 2 &&
    anyOf('wh\\w+|how|if')(own.slice(listener.to, listener.to + 1));
  return isReported && !['see_future', 'read_minds'].includes(likeliest?.sense ?? '') && !anyOf('then')(own)
    ? [{ sense: 'ask', odds: 1, knows: () => false }]
    : undefined;
}

/** "I tell her that …" reports what is said, and is not itself the speech. */
function reportedRemark({ words, scene: { view } }: Passage, [likeliest]: Guess[]): Guess[] | undefined {
  const own = withoutPreamble(words);
  const [listener] = mentionsIn(own, { view });
  const isReported =
    /^tells?$/.test(own[0]?.text ?? '') &&
    listener?.sort === 'person' &&
    listener.id !== view.self.id &&
    listener.from <= 2;
  const isPlainTelling = likeliest?.sense === 'deceive' && !anyOf('lies?|false\\w*|fib|yarn|tale|story')(own);
  const isMistaken =
    likeliest &&
    (isPlainTelling ||
      likeliest.odds < LIKELY ||
      likeliest.sense === 'ask' ||
      senseOf(likeliest).spoken === 'only');
  return isReported && isMistaken && !anyOf('then')(own)
    ? [{ sense: 'tell', odds: 1, knows: () => false }]
    : undefined;
}

/** Whether a line is joined from parts, and was read as a single step or as nothing but speech. */
function hasUnreadPart(reading: Reading, { typed, words }: Passage): boolean {
  const isJoined = anyOf('and')(words) || typed.line.includes(':');
  return isJoined && 'intent' in reading && reading.later === undefined && words.length > A_SPEECH_TAG;
}

/** A speech of several sentences builds up to its last. If that asks something of the listener, it is the move, unless the whole is an offer, a plainer request, or a confidence that only sounds like a threat. */
function pointOf({ typed, words, scene }: Passage, listener: Id): Reading | undefined {
  const last = words[words.slice(0, -1).findLastIndex(({ isLast }) => isLast) + 1];
  if (!last || last === words[0]) return undefined;
  const [{ meaning, odds = 0 } = {}] = speechCandidates(typed.line.slice(last.at), listener, scene);
  const isPlea =
    isIntent(meaning) &&
    meaning.plea !== undefined &&
    meaning.verb !== 'deceive' &&
    meaning.target === listener;
  const [whole] = isPlea ? speechCandidates(typed.line, listener, scene) : [];
  const isOutweighed =
    isIntent(whole?.meaning) &&
    (whole.meaning.terms
      ? whole.odds >= LIKELY
      : (whole.meaning.plea ||
          (whole.meaning.tone === 'confidence' && isPlea && meaning.verb === 'intimidate')) &&
        whole.odds > odds);
  return isPlea && odds >= LIKELY && !isOutweighed
    ? {
        intent: { ...meaning, speech: typed.whole },
        odds,
        others: [{ intent: { verb: 'say', target: listener, speech: typed.whole } }],
      }
    : undefined;
}

/** A player who tells their own story by name is still "I". */
function inFirstPerson(words: Word[], { view }: Scene): Word[] {
  const [name] = mentionsIn(words.slice(0, 3), { view });
  const isOwn = name?.id === view.self.id && name.from === 0 && isContent(words[name.to] ?? { text: ',' });
  return isOwn ? [{ text: 'i', at: words[0]?.at ?? 0 }, ...words.slice(name.to)] : words;
}

/** In "Catch, Ada! I toss her the key", the sentence that tells of a deed is the move, and the rest is said. */
function deedAfterSpeech({ typed, words, scene }: Passage): Passage | undefined {
  const from = words.findLastIndex(({ text }, index) => text === 'i' && words[index - 1]?.isLast);
  const deed = words.slice(from);
  const hail = from > 0 && !typed.quoted && !typed.isActed && hailIn(words.slice(0, from), scene);
  if (!hail || !classifier().isVerb(deed[1]) || anyOf('you|your')(deed)) return undefined;
  const { at } = deed[0] as Word;
  const passage = {
    typed: {
      ...typed,
      line: typed.line.slice(at).padStart(typed.line.length),
      quoted: typed.whole.slice(0, at).trim(),
    },
    words: deed,
    scene: withHailed(scene, hail),
  };
  const [first] = weighed(passage);
  return first && first.odds > PLAINLY && isDeed(first, scene.view) ? passage : undefined;
}

/** In "I don't want it, I put it down", what is denied is only the reason for the move. */
function afterDenial({ typed, words, scene }: Passage): Reading | undefined {
  const from = words.findLastIndex(
    ({ text }, index) =>
      text === 'i' && (words[index - 1]?.isLast || /^(,|anymore)$/.test(words[index - 1]?.text ?? '')),
  );
  const lastThing = firstOf(mentionsIn(words.slice(0, from), scene), 'item') ?? scene.lastThing;
  const reading =
    from > 0 ? readPassage({ typed, words: words.slice(from), scene: { ...scene, lastThing } }) : undefined;
  return reading && 'intent' in reading
    ? { ...reading, odds: Math.min(reading.odds ?? 1, PLAINLY) }
    : undefined;
}

/** Whatever the first reading, the moves that the words most resemble are a key away. */
function withLikeliestMoves(reading: Reading, passage: Passage): Reading {
  if (passage.words.length === 0) return reading;
  const { view } = passage.scene;
  const rest = openingVeto(passage.words)?.rest ?? passage.words;
  const told = candidatesFor(
    { ...passage, words: rest, typed: { ...passage.typed, isActed: true } },
    classifier().guesses(rest, view, passage.typed.isActed),
  );
  return { ...reading, others: othersFor(reading, halved(told), view) };
}

function withHailed(scene: Scene, hail: Mention | undefined): Scene {
  return hail
    ? { ...scene, people: [hail.id, ...(scene.people ?? [])], approached: hail.id, hailed: hail.id }
    : scene;
}

export function readEnglish(line: string, within: Scene): Reading {
  const typed = typedOf(line);
  const scene = withHailed(within, hailIn(wordsOf(typed.quoted ?? ''), within));
  const passage = { typed, words: inFirstPerson(wordsOf(typed.line), scene), scene };
  const deed = deedAfterSpeech(passage);
  const reading = deed ? readPassage(deed) : readWords(passage);
  const isDenied = 'puzzle' in reading && reading.puzzle === 'negated';
  return withLikeliestMoves((isDenied && afterDenial(passage)) || reading, passage);
}

function readWords(passage: Passage): Reading {
  const { typed, words, scene } = passage;
  if (typed.quoted && !words.some(isContent))
    return readingOf(speechCandidates(typed.quoted, undefined, scene), passage);
  // Guessing first lets the story's own actions teach their words.
  const guesses = classifier().guesses(words, scene.view, typed.isActed);
  const short = typed.quoted ? undefined : (aboutTheGame(words, scene.view) ?? bareNoun(words, scene));
  if (short) return short;
  if (!typed.quoted && isGibberish(passage)) return { puzzle: 'unknown' };

  const heading =
    headingOf(passage) ?? reportedQuestion(passage, guesses) ?? reportedRemark(passage, guesses);
  if (heading && !typed.quoted) return readingOf(weighed(passage, heading), passage);
  const parts = partsOf(words, typed);
  const opening = parts[0]?.words.length ?? 0;
  const hail = typed.isActed || typed.quoted ? undefined : hailIn(words, scene);
  const isOneStep = heading || parts.length === 1 || (hail && hail.from < opening);
  const reading = isOneStep ? readPassage(passage, heading ?? guesses) : readSeveral(passage, parts);
  const listener = typed.isActed || typed.quoted ? undefined : (hail ?? looseHailIn(words, scene))?.id;
  const point =
    listener &&
    !('intent' in reading && (reading.intent.terms || reading.intent.action)) &&
    pointOf(passage, listener);
  const isElaborate = typed.quoted
    ? words.length > A_SPEECH_TAG
    : !hail && (words.length > A_PLAIN_LINE || hasUnreadPart(reading, passage));
  return point || (isElaborate ? { ...reading, isElaborate } : reading);
}
