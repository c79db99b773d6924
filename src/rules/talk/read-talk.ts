import { isCharge } from '../../engine/claims.ts';
import type { Intent, Plea, Tone } from '../../engine/intent.ts';
import { faceIn } from '../../engine/view.ts';
import type { Builder, Clause } from '../../language/reading/clause.ts';
import { aimed } from '../../language/reading/clause.ts';
import { mentionsIn, strayWords } from '../../language/reading/nouns.ts';
import type { Word } from '../../language/reading/words.ts';
import { anyOf, isContent, textOf, wordsOf } from '../../language/reading/words.ts';
import { tellable } from './conversation.ts';
import { nearestListener } from './listeners.ts';
import type { Manner } from './pleas.ts';
import { PLEAS_BY_MANNER, refusePlea } from './pleas.ts';
import { claimIn } from './read-claim.ts';
import { pleaIn } from './read-plea.ts';
import { topicIn } from './read-speech.ts';
import { subjectsOf } from './subjects.ts';

// How the words after each verb of speech become an intent.

/** Past this many words, a plea that names nobody is for whoever is at hand. */
const A_WHOLE_SPEECH = 6;

const TONE_WORDS: [Tone, (words: Word[]) => boolean][] = [
  ['apology', anyOf('apolog\\w+|sorry|pardon|amends')],
  ['compliment', anyOf('compliment\\w*|prais\\w+|thank\\w*|admir\\w+|congratulat\\w+')],
  ['insult', anyOf('insult\\w*|mock\\w*|taunt\\w*|jeer\\w*')],
];

function contentOf({ tail, speech }: Clause): Word[] {
  if (speech) return wordsOf(speech);
  const start = tail.findIndex(({ text }) => !['that', ',', 'know', 'off'].includes(text));
  return start < 0 ? [] : tail.slice(start);
}

/** "Talk to the princess" is addressed to nobody who is here. */
function namesStranger({ person, words, strays }: Clause): boolean {
  return (
    !person &&
    words.some(
      ({ text }, index) =>
        index < 3 &&
        ['to', 'with'].includes(text) &&
        strays.includes(words.slice(index + 1).find(isContent) as Word),
    )
  );
}

/** Talk that is told of, and not given: "I greet him". */
export const readApproach: Builder = (clause) => {
  const { words, person, speech } = clause;
  if (namesStranger(clause)) return undefined;
  if (anyOf('about')(words)) return readAsk(clause);
  return speech
    ? clause.heard(speech, person)
    : { verb: 'say', target: person, tone: TONE_WORDS.find(([, isIn]) => isIn(words))?.[0] };
};

export function readSaying(clause: Clause): Intent | undefined {
  if (namesStranger(clause)) return undefined;
  const { words, mentions, tail, scene } = clause;
  const last = mentions.at(-1);
  const isAfter =
    last?.sort === 'person' &&
    last.to === words.length &&
    /\b(to|at)( the)?$/.test(textOf(words.slice(0, last.from)));
  const isBefore =
    !isAfter &&
    clause.listener !== undefined &&
    (!/^(say|shout|yell|repl|announc|scream|cr[yi])/.test(words[0]?.text ?? '') ||
      /\b(to|at)\b/.test(textOf(words.slice(1, 3))));
  const target = isAfter ? last.id : isBefore ? clause.listener : undefined;
  const verb = words.findLastIndex(
    ({ text }, index) => index < 8 && /^(say|whisper|murmur|mutter|shout|yell)s?$/.test(text),
  );
  const rest = isBefore && verb < words.length - tail.length ? tail : words.slice(Math.max(verb, 0) + 1);
  const content = contentOf({ ...clause, tail: rest[0]?.text === "'s" ? rest.slice(2) : rest });
  const typed = clause.typedFrom(content[0]);
  const speech = clause.speech ?? (isAfter ? typed?.replace(/(^|\s+)(to|at)\s+(the\s+)?\S+$/i, '') : typed);
  if (!speech) return { verb: 'say', target };
  // Indirect speech is carried out, but is not quoted as if it were the words used.
  const isIndirect = !clause.speech && ['that', 'about'].includes(rest[0]?.text ?? '');
  const claim = claimIn(
    content,
    { ...scene, addressee: target, people: target ? [target] : scene.people },
    true,
  );
  if (claim && (isIndirect || (target && !clause.speech && 'who' in claim && claim.who !== target)))
    return { verb: 'tell', target, claim, speech: isIndirect ? undefined : speech };
  const heard = clause.heard(speech, target);
  return isIndirect && ['accuse', 'ask'].includes(heard.verb) ? { verb: 'say', target, speech } : heard;
}

export function readPlea(clause: Clause, manner: Manner, usual?: Plea): Intent | undefined {
  const { speech, scene } = clause;
  const target = clause.isDirect
    ? scene.addressee
    : (clause.person ??
      (clause.words.length > A_WHOLE_SPEECH ? (scene.approached ?? nearestListener(scene.view)) : undefined));
  const asked = pleaIn(contentOf(clause), target, scene);
  // A lie that only mentions a thing does not ask for it.
  const isMention =
    manner === 'deceive' &&
    asked &&
    target &&
    refusePlea(scene.view, target, asked) &&
    !anyOf('into|to|for')(clause.tail);
  const fitting = asked && !isMention && PLEAS_BY_MANNER[manner].includes(asked.kind) ? asked : usual;
  return aimed(clause, { verb: manner, target, plea: fitting, speech });
}

export const readPersuasion: Builder = (clause) => {
  // To convince somebody of something is to tell them, and not to ask anything of them.
  const told = anyOf('that|there')(clause.tail.slice(0, 1)) ? readTell(clause) : undefined;
  if (told && 'verb' in told && (told.claim || told.verb === 'deceive')) return told;
  const usual = anyOf('hush|silence|shush')(clause.words)
    ? 'hush'
    : anyOf('dissuad\\w+|discourag\\w+|down')(clause.words)
      ? 'desist'
      : undefined;
  return readPlea(clause, 'persuade', usual && { kind: usual });
};

export const readAsk: Builder = (clause) => {
  const { scene, speech, tail, words, listener, strays } = clause;
  const target = listener ?? faceIn(scene.view, scene.approached)?.id;
  const content = contentOf(clause);
  if (
    !target &&
    strays.includes(words.slice(1).find((word) => isContent(word) || word.text === 'about') as Word)
  )
    return undefined;
  const request = ['to', 'for', 'not'].includes(tail[0]?.text ?? '')
    ? readPlea(clause, 'persuade')
    : undefined;
  if (request?.plea && request.plea.kind !== 'confide') return request;
  const topic = topicIn(content, target, scene);
  // A bare name is a question as the menu would put it. Anything more is kept, for the listener to make sense of.
  const isBare =
    strayWords(content, mentionsIn(content, scene)).length === 0 && !anyOf('where|who|why|how')(content);
  const question = speech || isBare ? undefined : clause.typedFrom(content[0])?.replace(/[.?!*\s]+$/, '');
  return { verb: 'ask', target, topic, speech, question };
};

/** To tell somebody "about" a person passes on the weightiest thing known of them. */
function newsOf({ tail, listener: target, scene }: Clause): Intent {
  const topic = mentionsIn(tail, scene)[0]?.id;
  const known = tellable(scene.view).filter(
    (claim) =>
      topic !== undefined &&
      (topic === scene.view.self.id || !('who' in claim && claim.who === scene.view.self.id)) &&
      subjectsOf(scene.view.stage, claim).includes(topic),
  );
  return { verb: 'tell', target, claim: known.findLast(isCharge) ?? known.at(-1) };
}

export const readTell: Builder = (clause) => {
  const { tail, speech, listener: target } = clause;
  if (tail.length === 0 && !speech) return aimed(clause, { verb: 'tell', target });
  // "Tell him about your mother" is said to whoever's mother she is.
  const { approached } = clause.scene;
  if (!speech && approached && approached !== target && anyOf('about your')(tail))
    return { verb: 'say', target: approached, speech: clause.line };
  if (!speech && ['to', 'not'].includes(tail[0]?.text ?? '')) return readPlea(clause, 'persuade');
  const said = readSaying(clause);
  if (said?.claim) return said.verb === 'say' ? { ...said, verb: 'tell' } : said;
  const news = tail[0]?.text === 'about' ? newsOf(clause) : undefined;
  return news?.claim ? news : said;
};

export const readDeceive: Builder = (clause) => {
  const { person: target, speech, scene } = clause;
  const content = contentOf(clause);
  const start = content.findIndex(({ text }) => /^(that|thinking|believing|believe|think)$/.test(text));
  const isCon = anyOf('into (?!thinking|believing)\\w+')(content);
  const claim = isCon ? undefined : claimIn(content.slice(start + 1), { ...scene, addressee: target }, true);
  const usual: Plea | undefined = anyOf('cons?|swindles?|scams?|fleeces?')(clause.words)
    ? { kind: 'pay' }
    : undefined;
  return claim && target ? { verb: 'deceive', target, claim, speech } : readPlea(clause, 'deceive', usual);
};
