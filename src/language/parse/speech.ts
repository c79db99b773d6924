import { isCharge } from '../../engine/claims.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { nearestListener } from '../../engine/verbs/say.ts';
import { claimIn } from './claims.ts';
import { mentionsIn, type Scene } from './nouns.ts';
import { pleaIn } from './pleas.ts';
import { anyOf, isNegated, textOf, type Word, wordsOf } from './words.ts';

export const namesDrink = anyOf(
  'drinks?|ales?|beers?|wine|mead|pints?|cider|whisky|whiskey|rum|brandy|lager|stout|grog|round|another|refill|tankard|mug|water|something strong',
);
const asksTheFuture = anyOf('future|fortune|vision|prophecy|foresee');
const asksOfMinds = anyOf('read .*(mind|minds|thoughts)');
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
  const theft = aboutTheTheft(words)
    ? Object.values(stage.items).find(({ kind }) => kind === 'treasure')?.id
    : undefined;
  const topic = named.find((id) => id !== self.id) ?? theft;
  if (topic || asksForNews(words)) return topic;
  if (anyOf('(about|of) (me|myself)')(words) || textOf(words) === 'me') return self.id;
  return aboutThemselves(words) ? target : undefined;
}

/** A request for something that has a verb of its own: a drink, a vision or a reading. */
export function serviceIn(words: Word[], target: Id | undefined, scene: Scene): Intent | undefined {
  const figure = scene.view.stage.cast[target ?? ''];
  if (figure?.role === 'host' && namesDrink(words)) return { verb: 'order' };
  if (figure?.fee === undefined) return undefined;
  const subject = mentionsIn(words, scene).find(
    ({ id, sort }) => sort === 'person' && id !== target && id !== scene.view.self.id,
  );
  if (asksOfMinds(words)) return { verb: 'read_minds', target: subject?.id };
  return asksTheFuture(words) ? { verb: 'see_future' } : undefined;
}

const REQUEST =
  /^(please )?((can|could|will|would) you (please )?)?(give|hand|lend|open|unlock|show|help|keep|go|forgive|make peace|do not (steal|take|tell))\b/;

/** What saying some words amounts to: a question, a request, an accusation, a claim, or just words. */
export function utterance(
  speech: string,
  target: Id | undefined,
  scene: Scene,
  verb: 'say' | 'whisper' = 'say',
): Intent {
  const words = wordsOf(speech);
  const [first] = mentionsIn(words, { view: scene.view });
  const hailed =
    first?.sort === 'person' &&
    first.id !== scene.view.self.id &&
    first.from === 0 &&
    words[first.to]?.text === ',';
  const listener = target ?? (hailed ? first.id : undefined);
  const said = hailed ? words.slice(first.to + 1) : words;
  const hearing: Scene = { ...scene, addressee: listener };

  if (listener && verb === 'say' && REQUEST.test(textOf(said))) {
    const plea = pleaIn(said, listener, hearing);
    const request =
      (isNegated(said) ? undefined : serviceIn(said, listener, hearing)) ??
      (plea && { verb: 'persuade' as const, target: listener, plea });
    if (request) return { ...request, speech };
  }
  if (isQuestion(said) && verb === 'say')
    return { verb: 'ask', target: listener, topic: topicIn(said, listener, scene), speech };
  const claim = claimIn(said, hearing);
  if (!claim) return { verb, target: listener, speech };
  const accusing = verb === 'say' && isCharge(claim) && claim.who === listener && claim.kind !== 'wants';
  if (accusing) return { verb: 'accuse', target: listener, claim, speech };
  return { verb, target: listener ?? nearestListener(scene.view), claim, speech };
}
