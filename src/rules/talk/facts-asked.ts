import type { Claim } from '../../engine/claims.ts';
import type { View } from '../../engine/view.ts';
import { stemOf } from '../../language/learning/features.ts';
import { mentionsIn, strayWords } from '../../language/reading/nouns.ts';
import type { Word } from '../../language/reading/words.ts';
import { isContent, wordsOf } from '../../language/reading/words.ts';
import type { Question } from './question.ts';

/** Of a question's telling words, the share that a fact must have. */
const ENOUGH = 0.5;
const ASKING = /^(wh\w+|how|do|did|does|was|were|has|have|you|he|she|they|tell|know|can|will)$/;

function stemsIn(words: Word[]): string[] {
  return words.filter((word) => isContent(word) && !ASKING.test(word.text)).map(({ text }) => stemOf(text));
}

/** The story's facts that somebody knows and that a question is on, whether or not they would tell them. */
export function factsAsked({ words = '', topic, sort }: Question, view: View): Claim[] {
  const { self, stage } = view;
  const all = wordsOf(words);
  const asked = stemsIn(strayWords(all, mentionsIn(all, { view })));
  const isOfAThing = topic !== undefined && !(topic in stage.cast);
  return self.beliefs.flatMap(({ claim }) => {
    const fact = claim.kind === 'fact' ? stage.facts[claim.fact] : undefined;
    if (!fact) return [];
    const own = stemsIn(wordsOf(`${fact.name} ${fact.text}`));
    const isNamed =
      asked.length > 0 && asked.filter((stem) => own.includes(stem)).length >= ENOUGH * asked.length;
    const isOnTopic =
      isOfAThing &&
      fact.about.includes(topic) &&
      (sort !== 'other' || all.some(({ text }) => text === 'why'));
    return isNamed || isOnTopic ? claim : [];
  });
}
