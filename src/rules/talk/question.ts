import type { Percept } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { mentionsIn, strayWords } from '../../language/reading/nouns.ts';
import type { Word } from '../../language/reading/words.ts';
import { anyOf, wordsOf } from '../../language/reading/words.ts';
import { asksForNews } from './read-speech.ts';

/** That anybody will answer from one person in a round. */
const MOST_QUESTIONS = 5;

export interface Question {
  asker: Id;
  topic?: Id;
  /** `dirt` is a question from the menu, or one that plainly asks what is known of its topic. `about` asks only for a view. */
  sort: 'news' | 'dirt' | 'about' | 'where' | 'suspect' | 'other';
  /** As a player put it. */
  words?: string;
  /** Whether those are the very words that were said. */
  isQuoted?: boolean;
  /** The topic of the listener's life that was picked from the menu. */
  lead?: Id;
  /** Whether it is one too many for the round. */
  isTiresome?: boolean;
}

const asksWhere = anyOf(
  "where(?! do you)(?! .*(from|get|got|buy|find it|born|live|sleep|learn\\w*|meet|met))|who ('s got|has|holds|carries|keeps)|(have|has) (you|he|she) (seen|got)",
);
const asksWho = anyOf(
  "suspects?|who (do you think )?(stole|took|did it|has taken|(would|will|might) steal)|who (is|'s) (the|a) (thief|culprit)|(will|would|might|is) (any|some)(one|body) (going to )?(steal|try for|after|have a go at)",
);
const asksDirt = anyOf('(know|knows|heard|hear) (\\w+ )?(about|of)|dirt|gossip|rumou?rs?|up to');
const GENERAL =
  /^(tell|what|who|do|does|you|he|she|think|thinks|make|makes|know|say|can|could|would|opinion|feel|how|story|deal|like|anything|something|ask)$/;

function sortOf(words: Word[], topic: Id | undefined, view: View): Question['sort'] {
  const isOfAnother = topic !== undefined && topic !== view.self.id;
  if (asksWho(words)) return 'suspect';
  if (isOfAnother && asksWhere(words) && !(topic in view.stage.places)) return 'where';
  if (!topic) return asksForNews(words) && !anyOf('your|with you')(words) ? 'news' : 'other';
  if (topic in view.stage.places && asksForNews(words)) return 'news';
  if (isOfAnother && !anyOf('between|you and')(words) && (asksDirt(words) || asksForNews(words)))
    return 'dirt';
  return strayWords(words, mentionsIn(words, { view })).every(({ text }) => GENERAL.test(text))
    ? 'about'
    : 'other';
}

/** What is being asked of somebody, when a deed calls for an answer and not just a retort. */
export function questionIn({ deed, speech }: Percept, view: View): Question | undefined {
  const { self, round, stage } = view;
  if (deed.kind === 'ordered')
    return deed.target === deed.actor && deed.actor !== self.id
      ? { asker: deed.actor, sort: 'news' }
      : undefined;
  if (deed.kind !== 'asked' || deed.enquiry) return undefined;
  const { actor: asker, topic, lead } = deed;
  // A character's own words are only a manner of asking, and must change nothing that a forecast would miss.
  const words = isPlayer(stage, asker) ? (speech ?? deed.question) : undefined;
  const asked = self.recent.filter(
    (each) =>
      each.round === round &&
      each.deed.kind === 'asked' &&
      each.deed.actor === asker &&
      each.deed.target === self.id,
  );
  const sort = lead ? 'other' : words ? sortOf(wordsOf(words), topic, view) : topic ? 'dirt' : 'news';
  return {
    asker,
    topic: sort === 'news' ? undefined : topic,
    sort,
    words,
    isQuoted: speech !== undefined,
    lead,
    isTiresome: asked.length > MOST_QUESTIONS,
  };
}

/** Whether somebody is only a bystander to the talk that they are asked to reply to. */
export function isOverheard({ deed }: Percept, { self }: View): boolean {
  return (
    ['asked', 'answered', 'spoke'].includes(deed.kind) &&
    'target' in deed &&
    (deed.target ?? self.id) !== self.id
  );
}
