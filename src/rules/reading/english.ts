import type { Id } from '../../engine/id.ts';
import { hasFeature } from '../../engine/stage.ts';
import type { Guess } from '../../language/learning/classifier.ts';
import type { Scene } from '../../language/reading/nouns.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import { withoutPreamble } from '../../language/reading/preamble.ts';
import type { Reading } from '../../language/reading/reading.ts';
import type { Word } from '../../language/reading/words.ts';
import { anyOf, isContent, wordsOf } from '../../language/reading/words.ts';
import { hailIn, looseHailIn } from './hails.ts';
import { aboutTheGame } from './meta.ts';
import { partsOf } from './parts.ts';
import { LIKELY, readingOf, readPassage, weighed } from './passage.ts';
import { senseOf } from './senses.ts';
import { readSeveral } from './several.ts';
import { classifier } from './trained.ts';
import { typedOf } from './typed.ts';
import type { Passage } from './weighing.ts';
import { isIntent, speechCandidates } from './weighing.ts';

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

/** Whether a line is joined from parts, and was read as a single step or as nothing but speech. */
function hasUnreadPart(reading: Reading, { typed, words }: Passage): boolean {
  const isJoined = anyOf('and')(words) || typed.line.includes(':');
  return isJoined && 'intent' in reading && reading.later === undefined && words.length > A_SPEECH_TAG;
}

/** A speech of several sentences builds up to its last. If that asks something of the listener, it is the move. */
function pointOf({ typed, words, scene }: Passage, listener: Id): Reading | undefined {
  const last = words[words.slice(0, -1).findLastIndex(({ isLast }) => isLast) + 1];
  if (!last || last === words[0]) return undefined;
  const [{ meaning, odds = 0 } = {}] = speechCandidates(typed.line.slice(last.at), listener, scene);
  const isPlea =
    isIntent(meaning) &&
    meaning.plea !== undefined &&
    meaning.verb !== 'deceive' &&
    meaning.target === listener;
  return isPlea && odds >= LIKELY
    ? {
        intent: { ...meaning, speech: typed.whole },
        odds,
        others: [{ intent: { verb: 'say', target: listener, speech: typed.whole } }],
      }
    : undefined;
}

export function readEnglish(line: string, scene: Scene): Reading {
  const typed = typedOf(line);
  const words = wordsOf(typed.line);
  const passage = { typed, words, scene };
  if (typed.quoted && !words.some(isContent))
    return readingOf(speechCandidates(typed.quoted, undefined, scene), passage);
  // Guessing first lets the story's own actions teach their words.
  const guesses = classifier().guesses(words, scene.view, typed.isActed);
  const short = typed.quoted ? undefined : (aboutTheGame(words, scene.view) ?? bareNoun(words, scene));
  if (short) return short;
  if (!typed.quoted && isGibberish(passage)) return { puzzle: 'unknown' };

  const heading = headingOf(passage) ?? reportedQuestion(passage, guesses);
  if (heading && !typed.quoted) return readingOf(weighed(passage, heading), passage);
  const parts = partsOf(words, typed);
  const opening = parts[0]?.words.length ?? 0;
  const hail = typed.isActed || typed.quoted ? undefined : hailIn(words, scene);
  const isOneStep = heading || parts.length === 1 || (hail && hail.from < opening);
  const reading = isOneStep ? readPassage(passage, heading ?? guesses) : readSeveral(passage, parts);
  const listener = typed.isActed || typed.quoted ? undefined : (hail ?? looseHailIn(words, scene))?.id;
  const point = listener && !('intent' in reading && reading.intent.terms) && pointOf(passage, listener);
  if (point) return point;
  const isElaborate = typed.quoted
    ? words.length > A_SPEECH_TAG
    : !hail && (words.length > A_PLAIN_LINE || hasUnreadPart(reading, passage));
  return isElaborate ? { ...reading, isElaborate } : reading;
}
