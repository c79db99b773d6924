import { cached } from '../../engine/cached.ts';
import { entry } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { costOf, refusalOf } from '../../engine/moves.ts';
import { hasFeature } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { withinReach } from '../../engine/view.ts';
import type { Guess } from '../../language/learning/classifier.ts';
import { firstOf, mentionsIn } from '../../language/reading/nouns.ts';
import type { Reading } from '../../language/reading/reading.ts';
import type { Word } from '../../language/reading/words.ts';
import { textOf } from '../../language/reading/words.ts';
import { hailIn } from './hails.ts';
import { aboutTheGame } from './meta.ts';
import type { Part } from './parts.ts';
import { isMove, LIKELY, readPassage, vetoed, weighed } from './passage.ts';
import { allSenses } from './senses.ts';
import { classifier } from './trained.ts';
import { typedOf } from './typed.ts';
import { openingVeto } from './vetoes.ts';
import type { Candidate, Passage } from './weighing.ts';
import { isIntent } from './weighing.ts';

// A line of several parts may hold several steps, or one among flourishes.

interface Step {
  /** Which of the parts it is. */
  at: number;
  passage: Passage;
  best: Candidate;
}

/** The odds at which a whole line is one declared deed, however many verbs it has. */
const ONE_DEED = 0.8;

/** A part, as a line of its own. Whoever and whatever the earlier parts named can be called "him" and "it". */
function passageOf({ typed, words: all, scene }: Passage, words: Word[], next?: Part): Passage {
  const earlier = mentionsIn(all.slice(0, all.indexOf(words[0] as Word)), { view: scene.view }).reverse();
  const people = earlier.flatMap(({ id, sort }) =>
    sort === 'person' && id !== scene.view.self.id ? id : [],
  );
  const end = next?.words[0]?.at;
  const { line, quoted } = typedOf(typed.whole.slice(0, end));
  return {
    words,
    typed: {
      ...typed,
      whole: typed.whole.slice(words[0]?.at, end).trim(),
      line: line.replace(/[\s,]*\b(and|then)?( then)?\s*$/, ''),
      quoted,
    },
    scene: {
      ...scene,
      people: [...people, ...(scene.people ?? [])],
      lastThing: firstOf(earlier, 'item') ?? scene.lastThing,
      addressee: people[0] ?? scene.addressee,
      approached: people[0],
    },
  };
}

/** Whether a part is worth a step. In "walk over to him and ask", the walking is only manners. */
function isStep(
  { meaning, odds, sense }: Candidate,
  part: Part,
  next: Part | undefined,
  view: View,
): boolean {
  const standsAlone = part.isSetOff && (next?.isSetOff ?? true);
  if (odds < LIKELY) return false;
  if (!isIntent(meaning)) return standsAlone && meaning?.puzzle !== 'negated';
  const { verb, target = '' } = meaning;
  const refusal = refusalOf(view, meaning)?.why;
  if (verb === 'gesture' || sense.spoken === 'only' || refusal === 'already-there') return false;
  const isNearby = verb === 'move' && withinReach(view, target) && !hasFeature(view.stage, target, 'exit');
  if (costOf(view, meaning) === 'free' && odds < ONE_DEED) return false;
  if (standsAlone) return !(next && isNearby && target in view.stage.cast);
  return !isNearby && !['look', 'wait', 'inventory', 'improvise'].includes(verb) && refusal !== 'carrying';
}

/** A bare direction is too short for the classifier, and so is the "say" before a quotation. */
function bestFor(passage: Passage, { words, isSetOff }: Part): Candidate[] {
  const short = aboutTheGame(words, passage.scene.view);
  const sure = (meaning: Intent): Candidate[] => [
    { meaning, odds: 1, sense: entry(allSenses(), meaning.verb) },
  ];
  if (short && 'intent' in short && short.intent.verb === 'move') return sure(short.intent);
  return isSetOff && textOf(words) === 'say' && passage.typed.quoted
    ? sure({ verb: 'say' })
    : weighed(passage);
}

/** Whether a step may run on into what is said. A sign to a partner has no words. */
function isSpeaking(step: Candidate | undefined): boolean {
  return (
    step?.sense.talks === true &&
    !(isIntent(step.meaning) && step.meaning.verb === 'call_in' && step.meaning.target)
  );
}

function jointBefore({ words }: Passage, part: Part): string | undefined {
  return words[words.indexOf(part.words[0] as Word) - 1]?.text;
}

/** A veto in place of the steps, where it covers them all: a condition does, and so does a "not" before "and". */
function stepsIn(passage: Passage, parts: Part[]): Step[] | Reading {
  const { typed, scene } = passage;
  const steps: Step[] = [];
  for (const [at, part] of parts.entries()) {
    const next = parts[at + 1];
    const own = passageOf(passage, part.words, next);
    const veto = vetoed(own);
    if (
      veto &&
      steps.length === 0 &&
      (veto.puzzle === 'hypothetical' || !next || jointBefore(passage, next) === 'and')
    )
      return veto;
    const [best] = bestFor(own, part);
    if (!best || veto) continue;
    const isMoreOfTheSpeech =
      isSpeaking(steps.at(-1)?.best) &&
      !typed.quoted &&
      jointBefore(passage, part) !== 'then' &&
      (!part.isSetOff || !isMove(best, scene.view));
    const isHail = !typed.isActed && hailIn(part.words, scene) !== undefined;
    if (!isMoreOfTheSpeech && (isHail ? steps.length > 0 : isStep(best, part, next, scene.view)))
      steps.push({ at, passage: own, best });
  }
  return steps;
}

/** "Swing at him and punch him" is one deed, put twice. */
function areTwoDeeds({ meaning: one }: Candidate, { meaning: other }: Candidate): boolean {
  if (!isIntent(one) || !isIntent(other)) return isIntent(one) !== isIntent(other);
  const targets = new Set([one.target, other.target].filter(Boolean));
  return (one.action ?? one.verb) !== (other.action ?? other.verb) || targets.size > 1;
}

function blended(part: Guess[], whole: Guess[]): Guess[] {
  const all = new Map<string, Guess>();
  for (const guess of [...part, ...whole])
    cached(all, guess.sense ?? `act ${guess.action}`, () => ({ ...guess, odds: 0 })).odds += guess.odds / 2;
  return [...all.values()].sort((one, other) => other.odds - one.odds);
}

/** The only step of a line, read in the light of the flourishes around it. */
function readAmongFlourishes(
  passage: Passage,
  parts: Part[],
  { at, passage: { words: own }, best }: Step,
): Reading {
  const {
    typed,
    words,
    scene: { view },
  } = passage;
  const guessesFor = (some: Word[]): Guess[] => classifier().guesses(some, view, typed.isActed);
  const guesses = blended(guessesFor(own), guessesFor(words));
  const reading = readPassage(
    passageOf(passage, best.sense.talks ? words.slice(words.indexOf(own[0] as Word)) : own),
    guesses,
  );
  const isAimed =
    'intent' in reading &&
    refusalOf(view, reading.intent)?.why !== 'needs' &&
    (reading.intent.target !== undefined || at === 0);
  return isAimed || parts.some((part) => openingVeto(part.words)) ? reading : readPassage(passage, guesses);
}

/** The line's first step. The rest is kept as it was typed, to be read when its turn comes. */
export function readSeveral(passage: Passage, parts: Part[]): Reading {
  const { typed, words, scene } = passage;
  const steps = stepsIn(passage, parts);
  if (!Array.isArray(steps)) return steps;
  const [first] = steps;
  const [whole] = weighed(passage);
  const isBare = !typed.isActed && !typed.quoted;
  const isCry = whole?.sense.spoken && typed.whole.endsWith('!') && whole.odds > ONE_DEED;
  const isSpeech =
    isCry || (whole?.sense.spoken === 'only' && whole.odds > (first?.at === 0 ? first.best.odds : LIKELY));
  if (!first || (isBare && (isSpeech || (first.at > 0 && hailIn(words, scene))))) return readPassage(passage);

  const isOneDeed =
    whole &&
    isIntent(whole.meaning) &&
    ['act', 'bargain'].includes(whole.meaning.verb) &&
    whole.odds > ONE_DEED;
  const second = steps
    .slice(1)
    .find(({ at, best }) => parts[at]?.isSetOff || (!isOneDeed && areTwoDeeds(best, first.best)));
  if (!second) return isOneDeed ? readPassage(passage) : readAmongFlourishes(passage, parts, first);
  const reading = readPassage(first.passage);
  const from = second.passage.words[0]?.at ?? 0;
  const isActing = typed.whole.slice(0, from).split('*').length % 2 === 0;
  return 'intent' in reading
    ? { ...reading, later: `${isActing ? '*' : ''}${typed.whole.slice(from)}` }
    : reading;
}
