import type { Percept } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { literal } from '../../language/naming.ts';
import { mentionsIn, strayWords } from '../../language/reading/nouns.ts';
import type { Word } from '../../language/reading/words.ts';
import { anyOf, isContent, wordsOf } from '../../language/reading/words.ts';
import { asksForNews } from './read-speech.ts';

/** That anybody will answer from one person in a round. */
const MOST_QUESTIONS = 5;
const LONGEST_SUBJECT = 5;
const SAID_BACK: Record<string, string> = {
  your: 'my',
  his: 'my',
  her: 'my',
  you: 'I',
  he: 'I',
  she: 'I',
  my: 'your',
  me: 'you',
};

export interface Question {
  asker: Id;
  topic?: Id;
  /** `dirt` is a question from the menu, or one that plainly asks what is known of its topic. `about` asks only for a view. */
  sort: 'news' | 'dirt' | 'about' | 'where' | 'suspect' | 'other';
  /** As a player put it. */
  words?: string;
  /** The topic of the listener's life that was picked from the menu. */
  lead?: Id;
  /** Whether it is one too many for the round. */
  isTiresome?: boolean;
}

const asksWhere = anyOf(
  "where(?! do you)(?! .*(from|get|got|buy|find it|born|live|sleep|learn\\w*|meet|met))|who ('s got|has|holds|carries|keeps)|(have|has) (you|he|she) (seen|got)",
);
const asksWho = anyOf(
  "suspects?|who (do you think )?(stole|took|did it|has taken|(would|will|might) steal)|who (is|'s) (the|a) (thief|culprit)",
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

const NO_SUBJECT =
  /^(wh\w+|how|do|does|did|not|you|he|she|they|we|us|him|them|was|were|been|has|have|had|can|could|will|would|should|ever|never|got|get|know|think|tell|like|much|many|if|or|but|as|than|say|ask|often|still|always|anyone|anything|something|someone|yourself|go|going|make|true|mind|kind|sort|ones?)$/;

/** The few words that say what a question is about, for somebody who has no answer to give back. */
export function subjectIn(question: string, view: View): string | undefined {
  const words = wordsOf(question);
  const own = mentionsIn(words, { view }).filter(({ id, isPronoun }) => id === view.self.id && !isPronoun);
  const isTelling = (word: Word, index: number): boolean =>
    isContent(word) &&
    !NO_SUBJECT.test(word.text) &&
    !own.some(({ from, to }) => from <= index && index < to);
  const telling = words.filter(isTelling);
  const last = telling.at(-1);
  const end = words.indexOf(last as Word);
  // A subject does not run across sentences, or hold a clause of its own.
  const breaks = (word: Word, index: number): boolean =>
    index < end && (word.isLast === true || /^(you|i|me|he|she|,|\?|and|to)$/.test(word.text));
  const start = Math.max(words.findLastIndex(breaks), end - LONGEST_SUBJECT);
  const first = telling.find((word) => words.indexOf(word) > start);
  if (!first || !last) return undefined;
  const typed =
    question.slice(first.at, last.at) + (/^[\p{L}\p{N}']+/u.exec(question.slice(last.at))?.[0] ?? '');
  // It is said back by the one who was asked.
  return literal(typed).replace(
    /\b(your|you|my|me|his|her|he|she)\b/gi,
    (word) => SAID_BACK[word.toLowerCase()] ?? word,
  );
}
