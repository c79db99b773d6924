import type { Id } from '../../engine/id.ts';
import { entry } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { intentKey } from '../../engine/intent.ts';
import { costOf, refusalOf } from '../../engine/moves.ts';
import type { View } from '../../engine/view.ts';
import { faceIn } from '../../engine/view.ts';
import type { Guess } from '../../language/learning/classifier.ts';
import { sortOut } from '../../language/reading/clause.ts';
import type { Scene } from '../../language/reading/nouns.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import { withoutPreamble } from '../../language/reading/preamble.ts';
import type { Puzzle, Reading, Understood } from '../../language/reading/reading.ts';
import { untilIn } from '../../language/reading/waiting.ts';
import { anyOf, textOf } from '../../language/reading/words.ts';
import { whispered } from '../talk/read-speech.ts';
import { hailIn } from './hails.ts';
import { allSenses } from './senses.ts';
import { isDrastic } from './stakes.ts';
import { classifier } from './trained.ts';
import { innerVeto, isWarning, openingVeto } from './vetoes.ts';
import type { Candidate, Passage } from './weighing.ts';
import { candidatesFor, inOrder, isIntent, isTalk, PLAINLY, speechCandidates } from './weighing.ts';

// What a stretch of words means, taken as one step.

export const LIKELY = 0.5;
/** A sentence that does not open with a verb is talk, unless the reader is this sure of a move. */
const BEYOND_DOUBT = 0.9;
const MOST_OTHERS = 3;
const A_SHORT_LINE = 7;
const ASKS_LEAVE = /^((dm|gm) , )?(can|could|may|do) (i|we)\b/;

const whispers = anyOf('whisper\\w*|murmur\\w*|mutter\\w*|under my breath|ear|ps+t|down low');

/** Below these odds, a reading is not worth offering. */
const FAINTEST = 1e-5;

/** A reading's alternatives, with some more candidates among them: those that can be done, each once, likeliest first. */
export function othersFor(reading: Reading, candidates: Candidate[], view: View): Understood[] {
  const keys = new Set('intent' in reading ? [intentKey(reading.intent)] : []);
  const added = candidates.flatMap(({ meaning, odds }) =>
    isIntent(meaning) && odds > FAINTEST ? { intent: meaning, odds } : [],
  );
  return [...(reading.others ?? []), ...added]
    .sort((one, other) => (other.odds ?? 0) - (one.odds ?? 0))
    .filter(
      ({ intent }) => !refusalOf(view, intent) && !keys.has(intentKey(intent)) && keys.add(intentKey(intent)),
    )
    .slice(0, MOST_OTHERS);
}

export function readingOf([first, ...rest]: Candidate[], { words, scene: { view } }: Passage): Reading {
  const { meaning = { puzzle: 'no-such-thing' }, odds } = first ?? {};
  const others = othersFor(isIntent(meaning) ? { intent: meaning } : meaning, rest, view);
  if (!isIntent(meaning)) return { ...meaning, others };
  // The clock stands still in a hearing, so any wait is for one turn.
  const until = meaning.verb === 'wait' && !view.self.hearing ? untilIn(words, view) : undefined;
  return until !== undefined && until <= view.round
    ? { puzzle: 'past' }
    : { intent: meaning, odds, until, others };
}

export function isMove({ meaning, sense }: Candidate, view: View): boolean {
  return (
    isIntent(meaning) && sense.spoken !== 'only' && !isTalk(meaning, view) && costOf(view, meaning) !== 'free'
  );
}

/** "I never drink" is small talk, and "never punch him" is a move that is not to be made. */
export function vetoed(passage: Passage): Puzzle | undefined {
  const {
    typed,
    words,
    scene: { view },
  } = passage;
  const veto = openingVeto(words);
  const bare = withoutPreamble(veto?.rest ?? []).filter(({ text }) => text !== '?');
  const [unsaid] = bare.length > 0 ? candidatesFor({ ...passage, words: bare }) : [];
  const opening = textOf(words.slice(0, 3));
  const isWhatIf =
    opening === 'what if i' ||
    (opening.startsWith('should i ') &&
      classifier().isVerb(words[2]) &&
      mentionsIn(bare, { view }).length > 0);
  if (isWhatIf)
    return { puzzle: 'hypothetical', wondered: isIntent(unsaid?.meaning) ? unsaid.meaning : undefined };
  if (!veto || !unsaid || !isIntent(unsaid.meaning) || !isMove(unsaid, view) || unsaid.odds < LIKELY / 2)
    return undefined;
  const isAboutHere =
    mentionsIn(veto.rest, { view }).some(({ id }) => id !== view.self.id) || !/[.!?]$/.test(typed.whole);
  return isAboutHere ? { puzzle: veto.puzzle, wondered: unsaid.meaning } : undefined;
}

/** Whether a move has fallen on whoever was at hand, though the line names somebody else. */
function isMisaimed({ target = '' }: Intent, { words, scene }: Passage): boolean {
  const named = mentionsIn(words, scene).filter(
    ({ id, sort }) => sort === 'person' && id !== scene.view.self.id,
  );
  return (
    target in scene.view.stage.cast &&
    named.length > 0 &&
    ![scene.addressee, scene.approached, ...named.map(({ id }) => id)].includes(target)
  );
}

/** The candidates, with none left that would go against the line's own sense. */
function meant(candidates: Candidate[], passage: Passage): Candidate[] {
  const {
    words,
    scene: { view },
  } = passage;
  const opening = openingVeto(words)?.puzzle;
  const asksLeave = ASKS_LEAVE.test(textOf(words));
  return candidates.flatMap((candidate, index): Candidate[] => {
    const { meaning, sense, odds } = candidate;
    if (!isIntent(meaning) || !isMove(candidate, view)) return [candidate];
    const isAsked = words.at(-1)?.text === '?' && !sense.spoken && !sense.talks;
    const isWondering = isAsked && !asksLeave && !sense.inquires;
    const puzzle =
      (meaning.verb === 'wait' && opening === 'negated' ? undefined : opening) ??
      innerVeto(words, sense, meaning) ??
      (isWondering ? 'hypothetical' : undefined);
    // A long line that only faintly suggests a move is talk, and is not refused.
    const isMeant = index === 0 && (odds >= PLAINLY || words.length <= A_SHORT_LINE);
    if (puzzle) return isMeant ? [{ ...candidate, meaning: { puzzle, wondered: meaning } }] : [];
    // "Can I punch him?" may be a declaration, as at a table, or a real question.
    const isChoice = anyOf('or')(words) && !sense.talks && !sense.spoken;
    const isOpen =
      isChoice ||
      isMisaimed(meaning, passage) ||
      (asksLeave ? isDrastic(meaning, view) : isAsked && !classifier().isVerb(words[0]));
    return [isOpen ? { ...candidate, odds: Math.min(odds, LIKELY) } : candidate];
  });
}

export function weighed(passage: Passage, guesses?: Guess[]): Candidate[] {
  const {
    words,
    scene: { view },
  } = passage;
  const candidates = inOrder(meant(candidatesFor(passage, guesses), passage), view);
  // A long line is more likely to be misread than to name something that is not here.
  const talk =
    words.length > A_SHORT_LINE &&
    !candidates[0]?.meaning &&
    candidates.find(({ meaning }) => isTalk(meaning, view));
  return talk ? [talk, ...candidates.filter((each) => each !== talk)] : candidates;
}

function asOthers(candidates: Candidate[], view: View): Candidate[] {
  return halved(candidates.filter((each) => isMove(each, view)));
}

export function halved(candidates: Candidate[]): Candidate[] {
  return candidates.map((each) => ({ ...each, odds: each.odds / 2 }));
}

/** Whether something is done, and not only said. */
export function isDeed(candidate: Candidate, view: View): boolean {
  const { meaning } = candidate;
  return isMove(candidate, view) || (isIntent(meaning) && meaning.verb === 'show');
}

function saidAs(speech: string, listener: Id | undefined, { words, scene }: Passage): Candidate[] {
  const spoken = speechCandidates(speech, listener, scene).slice(0, 2);
  return whispers(words)
    ? spoken.map((each) =>
        isIntent(each.meaning) ? { ...each, meaning: whispered(each.meaning, scene.view) } : each,
      )
    : spoken;
}

/** Beside a quotation, a gesture or a verb of speech only says whom the words are for, and how. */
function withSpeech(candidates: Candidate[], passage: Passage, speech: string): Candidate[] {
  const { words, scene } = passage;
  const [first] = candidates;
  if (first && first.odds >= LIKELY && isDeed(first, scene.view)) return candidates;
  return [
    ...saidAs(speech, sortOut(words, { ...scene, addressee: undefined }).person, passage),
    ...asOthers(candidates, scene.view),
  ];
}

/** Whether a finished sentence is more likely said than done: "He went to the park", "Mind your step". */
function isSentence({ typed, words, scene: { view } }: Passage, first: Candidate | undefined): boolean {
  if (
    typed.isActed ||
    typed.whole.endsWith('!!') ||
    !/^\p{Lu}.*[.!?]$/u.test(typed.whole) ||
    (first &&
      isIntent(first.meaning) &&
      !isMove(first, view) &&
      (isTalk(first.meaning, view) || first.odds >= LIKELY))
  )
    return false;
  const opening = withoutPreamble(words);
  if (opening.length === words.length && anyOf('you|your')(words.slice(1)) && !first?.sense.spoken)
    return true;
  const opensWithVerb = classifier().isVerb(opening[0]) && !/(ing|ed)$/.test(opening[0]?.text ?? '');
  const isSure =
    first !== undefined &&
    isIntent(first.meaning) &&
    first.odds >= (opensWithVerb ? LIKELY / 2 : BEYOND_DOUBT);
  const namesNothing = mentionsIn(words, { view }).every(({ id }) => id === view.self.id);
  return (
    !isSure &&
    (opensWithVerb
      ? namesNothing && words.some(({ text }) => text === ',' || text === '?')
      : namesNothing || !anyOf('i|you')(words))
  );
}

function onlyTalk(said: Candidate[], speech: string, { view, addressee }: Scene): Candidate {
  const meaning: Intent = { verb: 'say', target: faceIn(view, addressee)?.id, speech };
  return (
    said.find((each) => isTalk(each.meaning, view)) ?? {
      meaning,
      odds: LIKELY,
      sense: entry(allSenses(), 'chat'),
    }
  );
}

export function readPassage(passage: Passage, guesses?: Guess[]): Reading {
  const { typed, words, scene } = passage;
  const candidates = weighed(passage, guesses);
  const isHailed = !typed.quoted && !typed.isActed && hailIn(words, scene) !== undefined;
  const isCalled = isHailed || (!typed.quoted && !typed.isActed && isWarning(words, typed.whole));
  const veto = isCalled ? undefined : vetoed(passage);
  if (veto) return veto;
  if (typed.quoted) return readingOf(withSpeech(candidates, passage, typed.quoted), passage);
  if (!isCalled && !isSentence(passage, candidates[0])) return readingOf(candidates, passage);
  const said = saidAs(typed.line.slice(words[0]?.at).trim(), undefined, {
    ...passage,
    words: isHailed ? words.slice(0, 1) : [],
  });
  return readingOf(
    [...(isHailed ? said : [onlyTalk(said, typed.whole, scene)]), ...asOthers(candidates, scene.view)],
    passage,
  );
}
