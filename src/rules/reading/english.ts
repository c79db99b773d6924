import { believedWith } from '../../engine/beliefs.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { hasFeature } from '../../engine/stage.ts';
import { faceIn } from '../../engine/view.ts';
import { firstOf, mentionsIn, type Scene, strayWords } from '../../language/reading/nouns.ts';
import type { Reading } from '../../language/reading/reading.ts';
import { anyOf, isContent, isNegated, textOf, type Word, wordsOf } from '../../language/reading/words.ts';
import { asksForDrink } from '../items/read-drink.ts';
import { alarmIn, troubleIn } from '../talk/alarms.ts';
import { nearestListener } from '../talk/listeners.ts';
import { GREETING, hailIn, isQuestion, serviceIn, topicIn, utterance } from '../talk/utterance.ts';
import { command, type Typed } from './command.ts';
import { aboutTheGame } from './meta.ts';

const HYPOTHETICAL =
  /^(what (if|would|happens|will happen if)|(should|would|shall|must) i|if|how (do|can|would|could|to)|is it (possible|safe|wise)|(can|could) you|maybe|suppose|imagine|i (wonder|might|could|almost|nearly|was|thought)|(i )?(think|thinking|consider|considering)|why)\b|\bif i\b/;
const ASKS_LEAVE = /^(can|could|may) (i|we)\b/;
const PLAIN_QUESTION = /^(wh|how|any|got|heard|seen|know|tell|(is|are|was|were|do|does|did|has|have)\b)/;
/** A request inside one of these is only being spoken of. */
const REPORTED = /^(i )?(say|tell|shout|whisper|pretend|what|should|why|how|maybe|when|do|think)\b/;
const DEMAND = /(?<!\b(to|him|her|them) )\b(give|hand|lend) (me|us)\b|\bor else$/;
/** These begin like commands, but can only be said to somebody. */
const SPOKEN =
  /^(i|we) (?!(say|tell|ask|shout|whisper|yell)\b).*(?<!thank) (you|your)\b|^(beat it|get lost|go away|shut up|leave me alone)$/;
/** With no verb to carry out, these are conversation. */
const REMARK =
  /^(my name|i am (?!\w+ing)|i (already|love|like|hate)|nice|lovely|great|good|fine|beautiful|this (is|place|\w+ is)|it ('s|is))|\b(you|your)\b/;

function typedOf(whole: string): Typed {
  const [quotation, quoted] =
    /["“](.+?)(?:["”]|$)/.exec(whole) ?? /(?:^|\s)['‘](.+)['’](?=\s|$)/.exec(whole) ?? [];
  const line = quotation ? whole.replace(quotation, ' '.repeat(quotation.length)) : whole;
  return { whole, line: line.replaceAll('*', ' '), quoted };
}

function peopleIn(words: Word[], { view }: Scene): ReturnType<typeof mentionsIn> {
  return mentionsIn(words, { view }).filter(({ id, sort }) => sort === 'person' && id !== view.self.id);
}

/** "Homie, what are you doing?" and "What's that, Bob?" are said to somebody. */
function addresseeOf(words: Word[], scene: Scene): Id | undefined {
  const end = words.findLastIndex(({ text }) => text !== '?') + 1;
  const last = peopleIn(words, scene).find(({ from, to }) => to === end && words[from - 1]?.text === ',');
  return hailIn(words, scene)?.id ?? last?.id;
}

/** A demand that names nobody is made of whoever has the thing, or else of whoever is at hand. */
function demandedOf(words: Word[], scene: Scene): Id | undefined {
  const { view, lastPerson } = scene;
  const item = firstOf(mentionsIn(words, scene), 'item');
  const holder = item && believedWith(view.self, item);
  return faceIn(view, holder)?.id ?? faceIn(view, lastPerson)?.id ?? nearestListener(view);
}

/** Whether a move is too costly to be made on a guess at what was meant. */
export function isDrastic({ verb, target }: Intent, { view }: Scene): boolean {
  return (
    ['attack', 'steal'].includes(verb) ||
    (verb === 'move' &&
      target !== undefined &&
      target in view.stage.places &&
      hasFeature(view.stage, target, 'exit'))
  );
}

function bareNoun(words: Word[], scene: Scene): Reading {
  const mentions = mentionsIn(words, scene);
  const [only] = mentions;
  if (!only || strayWords(words, mentions).length > 0) return { puzzle: 'unknown' };
  return only.sort === 'place' && !hasFeature(scene.view.stage, only.id, 'exit')
    ? { intent: { verb: 'move', target: only.id } }
    : { puzzle: 'what-with', between: [only.id] };
}

function question(typed: Typed, words: Word[], scene: Scene): Reading {
  const text = textOf(words);
  const asking: Reading = {
    intent: { verb: 'ask', topic: topicIn(words, undefined, scene), speech: typed.line.trim() },
  };
  // "Steal the gem?" is somebody wondering aloud.
  if (!ASKS_LEAVE.test(text)) return PLAIN_QUESTION.test(text) ? asking : { puzzle: 'hypothetical' };
  const reading = command(typed, words, scene);
  if (reading && 'intent' in reading)
    return isDrastic(reading.intent, scene) ? { puzzle: 'hypothetical' } : reading;
  return !reading || reading.puzzle === 'no-such-thing' ? asking : reading;
}

export function readEnglish(whole: string, scene: Scene): Reading {
  const typed = typedOf(whole);
  const { line, quoted } = typed;
  const words = wordsOf(line);
  const text = textOf(words);
  const speech = quoted ?? line.trim();
  const spoken = (listener?: Id): Reading => ({ intent: utterance(speech, listener, scene) });
  if (quoted && !words.some(isContent)) return spoken();

  // Whatever a whisper ends with, it is no question for the room.
  if (/^whisper\b/.test(text)) return command(typed, words, scene) ?? { puzzle: 'unknown' };
  const addressee = addresseeOf(words, scene);
  if (addressee || GREETING.test(text)) {
    const service = isNegated(words) ? undefined : serviceIn(words, addressee, scene);
    return service ? { intent: { ...service, speech } } : spoken(addressee);
  }
  const meta = aboutTheGame(line, words, scene);
  if (meta) return meta;
  const nameless = !quoted && peopleIn(words, scene).length === 0;
  if (nameless && !REPORTED.test(text) && asksForDrink(words, scene)) return { intent: { verb: 'order' } };
  if (HYPOTHETICAL.test(text)) return { puzzle: 'hypothetical' };
  if (ASKS_LEAVE.test(text) || (isQuestion(words) && words.length > 1 && !/^(say|shout)\b/.test(text)))
    return question(typed, words, scene);
  if (nameless && DEMAND.test(text)) return spoken(demandedOf(words, scene));
  if (nameless && SPOKEN.test(text)) return spoken();
  // A quiet "fire" is the fireplace.
  const cried = text === 'fire' ? /!|FIRE/.test(line) : /^(fire|look|watch|behind)\b/.test(text);
  if (cried && alarmIn(words)) return spoken();

  const reading = command(typed, words, scene);
  if (reading) return reading;
  if (quoted) return spoken(peopleIn(words, scene)[0]?.id);
  const reported = anyOf("is|are|'s")(words) && (alarmIn(words) || troubleIn(words, scene));
  return reported || REMARK.test(text) ? spoken() : bareNoun(words, scene);
}
