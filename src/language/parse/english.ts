import type { Intent } from '../../engine/intent.ts';
import { withinReach } from '../../engine/view.ts';
import { type Builder, clauseOf } from './clause.ts';
import { DOING } from './doing.ts';
import { type Sense, verbAt } from './lexicon.ts';
import { firstOf, mentionsIn, type Scene } from './nouns.ts';
import type { Reading } from './reading.ts';
import { isQuestion, namesDrink, serviceIn, topicIn, utterance } from './speech.ts';
import { TALKING } from './talking.ts';
import { anyOf, isContent, isNegated, textOf, type Word, wordsOf } from './words.ts';

export const BUILDERS: Record<Sense, Builder> = { ...DOING, ...TALKING };

const PREAMBLE =
  /^(, |(ok|okay|so|now|then|and|well|um|hmm|alright|please|just|first|next|also|\w{3,}ly) |(can|could|may) (i|we) |(i|we) (would|will|shall|am going to|am gonna|am|do(?! no)) |(i|we) |let (me|us|'s) |lets |(try|tries|trying|attempt|attempts|want|wants|like|love|need|decide|decides|going|proceed|begin|start|wish|time) (to|and) |(try|attempt|wanna|gonna) |roll (for |an? )?|make an? (?=\w+ check)|cast (?!detect|future))/;
const HYPOTHETICAL =
  /^(what (if|would|happens|will happen if)|(should|would|shall|must) i|if|how (do|can|would|could|to)|is it (possible|safe|wise)|(can|could) you|maybe|suppose|imagine|i (wonder|might|could|almost|nearly|was|thought)|(i )?(think|thinking|consider|considering)|why)\b|\bif i\b/;
const GREETING =
  /^(hi|hello|hey|hiya|howdy|yo|greetings|good (evening|day|night)|evening|thanks|thank you|cheers|sorry|goodbye|bye)\b/;
const AFTERTHOUGHT = ['so', 'while', 'because', 'before', 'without', 'until', 'when', 'hoping', 'making'];

/** Questions that are put to the game and not to anybody in it. */
const QUESTIONS: [RegExp, Sense][] = [
  [
    /^what (am i (carrying|holding)|do i (have|own)|have i got|(is|'s) in my)|^how (much|many) (money|gold|coins)/,
    'inventory',
  ],
  [/^who( else)? ('s|is|are)( all)? (here|in|around|there|present|with)|^where (is|'s) every/, 'who'],
  [
    /^what (can|do|should) i do|^how do i play|^what (are|is) (the|my) (commands|options)|^what now|^\?$/,
    'help',
  ],
  [/^what (do i know|have i learn|('s|is) my (goal|quest|objective|mission))/, 'journal'],
  [/^where am i|^what (do|can) i see|^what ('s|is) (here|around)|looks? like( \?)?$/, 'look'],
  [
    /^(is|does) .* (lying|honest|truth|truthful|trustworthy|hiding something|nervous|suspicious)|^can i trust/,
    'insight',
  ],
  [/^what ('s|is) .* thinking/, 'read_minds'],
  [/^what (will happen|does the future|happens next)/, 'see_future'],
];

function withoutPreamble(words: Word[]): Word[] {
  const length = PREAMBLE.exec(textOf(words))?.[0].trim().split(' ').length;
  return length && length < words.length ? withoutPreamble(words.slice(length)) : words;
}

function understood(intent: Intent | undefined): Reading {
  return intent ? { intent } : { puzzle: 'no-such-thing' };
}

/** Reads a command from its verb on, or says why it will not. Undefined when there is no verb to read. */
function command(line: string, typed: Word[], scene: Scene, quoted?: string): Reading | undefined {
  const words = withoutPreamble(typed);
  const verb = verbAt(words);
  const joint = words.findIndex(
    ({ text }, index) =>
      ['and', 'then', ','].includes(text) && verbAt(withoutPreamble(words.slice(index + 1))),
  );
  const talk = verb !== undefined && (verb.sense in TALKING || verb.sense === 'change_future');
  if (joint > 0 && !talk) {
    const first = command(line, words.slice(0, joint), scene);
    if (first && 'puzzle' in first && first.puzzle === 'negated') return first;
    // In "walk over to Bob and ask about the gem", the walking is only manners.
    const approach =
      first && 'intent' in first && ['move', 'look'].includes(first.intent.verb)
        ? first.intent.target
        : undefined;
    if (first && 'intent' in first && !(approach && withinReach(scene.view, approach))) return first;
    const lastPerson = approach && approach in scene.view.stage.cast ? approach : scene.lastPerson;
    const second = command(
      line,
      words.slice(joint + 1),
      { ...scene, lastPerson, lastThing: approach ?? scene.lastThing },
      quoted,
    );
    const unaimed =
      second && 'intent' in second && ['ask', 'say'].includes(second.intent.verb) && !second.intent.target;
    return unaimed && lastPerson === approach ? { intent: { ...second.intent, target: approach } } : second;
  }
  if (!verb) return isNegated(words) ? { puzzle: 'negated' } : undefined;

  const aside = talk ? -1 : verb.rest.findIndex(({ text }) => AFTERTHOUGHT.includes(text));
  const rest = aside < 0 ? verb.rest : verb.rest.slice(0, aside);
  if (!talk && verb.sense !== 'wait' && (isNegated(rest) || anyOf('nothing')(rest)))
    return { puzzle: 'negated' };
  const clause = clauseOf(line, rest, scene, quoted);
  if (!talk && anyOf('or')(rest) && clause.mentions.length > 1)
    return { puzzle: 'which', between: clause.mentions.map(({ id }) => id) };
  const intent = BUILDERS[verb.sense](clause);
  return understood(intent && quoted && !talk ? { ...intent, speech: quoted } : intent);
}

/** "Homie, what are you doing?" and "What's that, Bob?" are said to somebody. */
function addresseeOf(words: Word[], scene: Scene): string | undefined {
  const people = mentionsIn(words, { view: scene.view }).filter(
    ({ id, sort }) => sort === 'person' && id !== scene.view.self.id,
  );
  const end = words.findLastIndex(({ text }) => text !== '?') + 1;
  const greeted = GREETING.test(textOf(words));
  return people.find(
    ({ from, to }) =>
      (from === 0 && words[to]?.text === ',') ||
      (to === end && words[from - 1]?.text === ',') ||
      (greeted && from <= 2),
  )?.id;
}

function bareNoun(words: Word[], scene: Scene): Reading {
  const mentions = mentionsIn(words, scene);
  const nothingElse = words.every(
    (word, index) => !isContent(word) || mentions.some(({ from, to }) => from <= index && index < to),
  );
  const [only] = mentions;
  if (!nothingElse || !only) return { puzzle: 'unknown' };
  return only.sort === 'place' && scene.view.stage.places[only.id]?.features.includes('exit') === false
    ? { intent: { verb: 'move', target: only.id } }
    : { puzzle: 'what-with', between: [only.id] };
}

export function readEnglish(typed: string, scene: Scene): Reading {
  const [whole, quoted] =
    /["“](.+?)(?:["”]|$)/.exec(typed) ?? /(?:^|\s)['‘](.+)['’](?=\s|$)/.exec(typed) ?? [];
  const line = (whole ? typed.replace(whole, ' ') : typed).replaceAll('*', ' ');
  const words = wordsOf(line);
  const text = textOf(words);
  if (quoted && !words.some(isContent)) return { intent: utterance(quoted, undefined, scene) };

  const addressee = addresseeOf(words, scene);
  if (addressee || GREETING.test(text)) {
    const speech = quoted ?? line.trim();
    const service =
      isNegated(words) || (isQuestion(words) && !anyOf('can|could|may')(words))
        ? undefined
        : serviceIn(words, addressee, scene);
    return { intent: service ? { ...service, speech } : utterance(speech, addressee, scene) };
  }
  const asked = QUESTIONS.find(([pattern]) => pattern.test(text))?.[1];
  if (asked)
    return understood(
      BUILDERS[asked](
        clauseOf(
          line,
          words.filter(
            (word, index) =>
              mentionsIn(words, scene).some(({ from, to }) => from <= index && index < to) ||
              !isContent(word),
          ),
          scene,
        ),
      ),
    );
  if (HYPOTHETICAL.test(text)) return { puzzle: 'hypothetical' };

  const asksSomebody = isQuestion(words) && !/^(can|could|may) (i|we)\b/.test(text) && words.length > 1;
  const topic = asksSomebody ? topicIn(words, undefined, scene) : undefined;
  if (
    asksSomebody &&
    /^(wh|how|any|is|are|do|did|ha|tell)/.test(text) &&
    (topic || anyOf('news|rumou?rs?|gossip')(words))
  ) {
    return { intent: { verb: 'ask', topic, speech: line.trim() } };
  }
  // "Steal the gem?" is somebody wondering aloud.
  if (asksSomebody) return { puzzle: 'hypothetical' };
  const reading = command(line, words, scene, quoted);
  if (reading) return reading;
  if (quoted)
    return {
      intent: utterance(
        quoted,
        firstOf(
          mentionsIn(words, { view: scene.view }).filter(({ id }) => id !== scene.view.self.id),
          'person',
        ),
        scene,
      ),
    };
  return namesDrink(words) && words.length <= 6 && !anyOf('round|another|water')(words)
    ? { intent: { verb: 'order' } }
    : bareNoun(words, scene);
}
