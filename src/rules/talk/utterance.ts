import { isCharge } from '../../engine/claims.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { mentionsIn, type Scene } from '../../language/reading/nouns.ts';
import { anyOf, isNegated, textOf, type Word, wordsOf } from '../../language/reading/words.ts';
import { asksForDrink } from '../items/read-drink.ts';
import { alarmIn, troubleIn } from './alarms.ts';
import { nearestListener } from './listeners.ts';
import { PLEAS_BY_MANNER } from './pleas.ts';
import { claimIn } from './read-claim.ts';
import { pleaIn } from './read-plea.ts';

const asksTheFuture = anyOf('future|fortune|vision|prophecy|foresee');
const asksOfMinds = anyOf('read .*(mind|minds|thoughts)');
const asksService = anyOf(
  '^(for|to)|please|(can|could|will|would|may) (you|i)|(tell|show|give) (me|my)|read|foresee|i (want|need|would like)',
);
const threatens = anyOf('or else|or (i|you) (will|am|are|die|get)');
const aboutThemselves = anyOf('you|your|yourself|his|her|himself|herself|he|she');
const asksForNews = anyOf('news|rumou?rs?|gossip|happening|happened|going on|heard|seen');
const aboutTheTheft = anyOf('theft|robbery|heist|crime|stole|stolen|steal');

export function isQuestion(words: Word[]): boolean {
  return (
    words.at(-1)?.text === '?' ||
    /^(who|what|where|when|why|how|which|tell me|(do|did|are|have) you|is there|any)\b/.test(textOf(words))
  );
}

/** What a question is about. With no topic, it asks for news. */
export function topicIn(words: Word[], target: Id | undefined, scene: Scene): Id | undefined {
  const { self, stage } = scene.view;
  const named = mentionsIn(words, { ...scene, addressee: undefined, lastPerson: undefined }).map(
    ({ id }) => id,
  );
  const theft = aboutTheTheft(words) ? stage.prize : undefined;
  const topic = named.find((id) => id !== self.id) ?? theft;
  if (topic || asksForNews(words)) return topic;
  if (anyOf('(about|of) (me|myself)')(words) || textOf(words) === 'me') return self.id;
  return aboutThemselves(words) ? target : undefined;
}

/** A request for something that has a verb of its own: a drink, a vision or a reading. */
export function serviceIn(words: Word[], target: Id | undefined, scene: Scene): Intent | undefined {
  const figure = scene.view.stage.cast[target ?? ''];
  if (figure?.serves && asksForDrink(words, scene)) return { verb: 'order' };
  if (figure?.fee === undefined || !asksService(words)) return undefined;
  const subject = mentionsIn(words, scene).find(
    ({ id, sort }) => sort === 'person' && id !== target && id !== scene.view.self.id,
  );
  if (asksOfMinds(words)) return { verb: 'read_minds', target: subject?.id };
  return asksTheFuture(words) ? { verb: 'see_future' } : undefined;
}

const REQUEST =
  /^(please )?((can|could|will|would) you (please )?)?(give|hand|lend|open|unlock|show|help|distract|cover|keep|go|forgive|make peace|do not (steal|take|tell))\b/;
export const GREETING =
  /^(hi|hello|hey|hiya|howdy|yo|oi|psst|ahoy|greetings|good ?(evening|day|night)|evening|thanks|thank you|cheers|sorry|excuse me|goodbye|farewell|bye)\b( there)?/;
const OPENS_REMARK = /^(,|you|your|i|what|how|why|where|who|can you|could you|do you|are you|please)( |$)/;

/** The person hailed at the start, as in "hey Bob, …" or "Bob you fool", and what is then said to them. */
export function hailIn(words: Word[], scene: Scene): { id: Id; said: Word[] } | undefined {
  const greeting = GREETING.exec(textOf(words))?.[0].split(' ').length ?? 0;
  const lead = greeting || Number(anyOf('so|well|ok|okay|now|oh')(words.slice(0, 1)));
  const rest = words.slice(lead + Number(words[lead]?.text === ','));
  const [first] = mentionsIn(rest, { view: scene.view });
  if (first?.sort !== 'person' || first.id === scene.view.self.id || first.from > 0) return undefined;
  const after = rest.slice(first.to);
  const text = textOf(after);
  const hailed = OPENS_REMARK.test(text) || REQUEST.test(text) || (greeting > 0 && !claimIn(rest, scene));
  return hailed ? { id: first.id, said: after.slice(Number(after[0]?.text === ',')) } : undefined;
}

function requestIn(said: Word[], target: Id, scene: Scene): Intent | undefined {
  const plea = pleaIn(said, target, scene);
  if (threatens(said)) {
    const demand = plea && PLEAS_BY_MANNER.intimidate.includes(plea.kind) ? plea : undefined;
    return { verb: 'intimidate', target, plea: demand };
  }
  if (!REQUEST.test(textOf(said))) return undefined;
  return (
    (isNegated(said) ? undefined : serviceIn(said, target, scene)) ??
    (plea && { verb: 'persuade', target, plea })
  );
}

/** What saying some words amounts to: a question, a request, an accusation, a claim, a ruse, or just words. */
export function utterance(
  speech: string,
  target: Id | undefined,
  scene: Scene,
  verb: 'say' | 'whisper' = 'say',
): Intent {
  const words = wordsOf(speech);
  const hail = hailIn(words, scene);
  const listener = target ?? hail?.id;
  const said = hail && hail.id === listener ? hail.said : words;
  const hearing: Scene = { ...scene, addressee: listener };

  const request = listener && verb === 'say' ? requestIn(said, listener, hearing) : undefined;
  if (request) return { ...request, speech };
  if (isQuestion(said) && verb === 'say')
    return { verb: 'ask', target: listener, topic: topicIn(said, listener, scene), speech };
  const claim = claimIn(said, hearing);
  const hearer = listener ?? nearestListener(scene.view);
  if (!claim) {
    const place = troubleIn(said, scene);
    if (place) return { verb: 'deceive', target: hearer, plea: { kind: 'go', place }, speech };
    return { verb: verb === 'say' && alarmIn(said) ? 'distract' : verb, target: listener, speech };
  }
  const accusing = verb === 'say' && isCharge(claim) && claim.who === listener && claim.kind !== 'wants';
  if (accusing) return { verb: 'accuse', target: listener, claim, speech };
  return { verb, target: hearer, claim, speech };
}
