import { cached } from '../../engine/cached.ts';
import { best } from '../../engine/ranking.ts';
import type { View } from '../../engine/view.ts';
import { stemOf } from '../../language/learning/features.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import { wordsOf } from '../../language/reading/words.ts';
import type { Question } from '../../rules/talk/question.ts';
import type { Life, Topic } from '../../stories/life.ts';

// Which of a character's topics a question is on: the one whose example questions share its rarer words.

/** How alike a question and a topic must be, from 0 to 1, for the topic to answer it. */
const CLOSE_ENOUGH = 0.58;
/** Below this, a topic is only near the question, and is named before it is answered. */
const ON_THE_MARK = 0.76;
/** By how much a topic that is only near must beat the next, or neither is what was asked. */
const CLEAR_LEAD = 0.06;
const KEY_BONUS = 0.22;
/** A topic's words count for something even when no one example has them all. */
const SPREAD = 0.35;
const IGNORED =
  /^(the|an?|,|\?|'s|so|well|then|please|just|really|tell|me|about|sir|friend|say|hey|hi|oh|and|but|anyway|exactly|actually)$/;
const GRAMMAR =
  /^(i|my|we|it|is|are|am|be|was|wer|were|do|doe|did|hav|has|had|can|could|would|will|to|of|in|on|at|for|with|thi|this|that|ther|her|any|som|if|not|got|get|ever|up|out|kind|sort|thing|tonight|around)$/;
const YOU = /^(your|yours|yourself|he|she|him|his|her|himself|herself)$/;

interface Index {
  rarity: Map<string, number>;
  topics: { topic: Topic; asks: Set<string>[]; keys: string[]; words: Set<string>; answered: Set<string> }[];
}

/** Names become ids, so that any alias will do. The speaker's own is "you". */
function termsOf(text: string, view: View): string[] {
  const words = wordsOf(text);
  const names = mentionsIn(words, { view }).filter(({ isPronoun }) => !isPronoun);
  return words.flatMap(({ text: word }, index) => {
    const name = names.find(({ from, to }) => from <= index && index < to);
    // "Are you a thief?" asks about thieves, though that is one of his names.
    const isKindOfPerson =
      name?.id === view.self.id && /^(an?|the|as|of)$/.test(words[name.from - 1]?.text ?? '');
    if (name && !(name.loosely && isKindOfPerson))
      return name.from === index && name.id !== view.self.id ? `#${name.id}` : [];
    return IGNORED.test(word)
      ? []
      : YOU.test(word)
        ? 'you'
        : stemOf(word.replace(/(?<=.{4})(al|ness|ly|est|ous|ful)$/, ''));
  });
}

const indexes = new WeakMap<Life, Index>();

function indexOf(life: Life, view: View): Index {
  return cached(indexes, life, () => {
    const topics = life.topics.map((topic) => {
      const asks = topic.asks.map((ask) => new Set(termsOf(ask, view)));
      // "About yourself" comes down to a word that is in nearly every question.
      const keys = topic.keys
        .map((key) => termsOf(key, view).join(' '))
        .filter((key) => key && key !== 'you');
      return {
        topic,
        asks,
        keys,
        answered: new Set(termsOf(topic.answers[0]?.text ?? '', view)),
        words: new Set([...asks.flatMap((ask) => [...ask]), ...keys.flatMap((key) => key.split(' '))]),
      };
    });
    const counts = new Map<string, number>();
    for (const word of topics.flatMap(({ words }) => [...words]))
      counts.set(word, (counts.get(word) ?? 0) + 1);
    return {
      topics,
      rarity: new Map([...counts].map(([word, count]) => [word, Math.log(1 + topics.length / count)])),
    };
  });
}

/** Every topic, with how like the question it is, likest first. */
export function topicsLike(question: string, life: Life, view: View): { topic: Topic; likeness: number }[] {
  const { topics, rarity } = indexOf(life, view);
  const terms = termsOf(question, view);
  // A word that no topic has is as telling as a fairly rare one: it is a sign of some other subject.
  const rarityOf = (word: string): number => rarity.get(word) ?? Math.log(1 + topics.length / 3);
  // Grammar and names say less of what is being asked than their rarity would have it.
  const weightOf = (word: string): number =>
    rarityOf(word) ** 2 * (GRAMMAR.test(word) ? 0.25 : word.startsWith('#') ? 0.8 : 1);
  const mass = (words: Iterable<string>): number =>
    [...words].reduce((sum, word) => sum + weightOf(word), 0) || 1;
  const asked = [...new Set(terms)];
  const shared = (words: Set<string>): number =>
    asked.reduce((sum, word) => sum + (words.has(word) ? weightOf(word) : 0), 0);
  return topics
    .map(({ topic, asks, keys, words, answered }) => {
      const covered = shared(new Set([...words, ...answered])) / mass(asked);
      const nearest = Math.max(...asks.map((ask) => shared(ask) / Math.sqrt(mass(ask) * mass(asked))));
      const hasKey = keys.some((key) => ` ${terms.join(' ')} `.includes(` ${key} `));
      return { topic, likeness: (1 - SPREAD) * nearest + SPREAD * covered + (hasKey ? KEY_BONUS : 0) };
    })
    .sort((one, other) => other.likeness - one.likeness);
}

export function topicAsked(
  { words, lead }: Pick<Question, 'words' | 'lead'>,
  life: Life | undefined,
  view: View,
): { topic: Topic; isNear: boolean } | undefined {
  const picked = life?.topics.find(({ id }) => id === lead);
  if (picked) return { topic: picked, isNear: false };
  // A question may follow a greeting. One as short as "Why?" leans on the sentence before it.
  const lastQuestion = /(?<=[.!] )(?:[^.! ]+ ){2,}[^.! ]+\?$/.exec(words ?? '')?.[0];
  const rankings = [words, lastQuestion].flatMap((text) =>
    life && text ? [topicsLike(text, life, view)] : [],
  );
  const [nearest, next] = best(rankings, ([first]) => first?.likeness ?? 0) ?? [];
  if (!nearest || nearest.likeness < CLOSE_ENOUGH) return undefined;
  const isNear = nearest.likeness < ON_THE_MARK;
  return isNear && nearest.likeness - (next?.likeness ?? 0) < CLEAR_LEAD
    ? undefined
    : { topic: nearest.topic, isNear };
}
