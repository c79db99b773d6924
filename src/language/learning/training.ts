import type { DeclaredAction } from '../../engine/declared.ts';
import type { Id } from '../../engine/id.ts';
import type { Named } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { preambleLength } from '../reading/preamble.ts';
import { isContent, isTypoOf, textOf, wordsOf } from '../reading/words.ts';
import { fill } from '../template.ts';
import type { Token } from './features.ts';
import { hashOf, stemOf } from './features.ts';
import type { PackedWeights } from './packed-weights.ts';
import { pack } from './packed-weights.ts';
import { fit } from './regression.ts';
import { featuresIn, tokensOf } from './tokens.ts';

/** What the build learns from the examples. */
export interface Trained {
  /** The name of each class: a built-in sense, or a declared action's `classOf`. */
  classes: string[];
  weights: PackedWeights;
  words: string[];
  /** The words that a move can begin with, commonest first. */
  verbs: string[];
  /** A few lines of each class, for a class that is learnt later to be told apart from. */
  contrasts: [label: number, tokens: Token[]][];
}

export interface Examples {
  name: string;
  lines: string[];
  /** Whether they are the words that somebody says, and so begin with no verb. */
  isSpeech: boolean;
}

const NO_VERB =
  /^(he|she|they|we|him|them|wh(o|at|y|en|ere|ile|ich)|how|if|as|not|no|yes|has|had|was|were|did|does|can|could|would|should|will|any\w+|some\w+|nobody|nothing|hey|yo|mr|mister|good|old|big|before|after|without|since|but|or)$/;
const COMMON_VERBS = 120;
const PASSES = 8;
const CONTRASTS_EACH = 4;

/** It changes with the wording, so an action that an author has edited is learnt afresh. */
export function classOf(id: Id, { label, examples }: Pick<DeclaredAction, 'label' | 'examples'>): string {
  return `${id} ${hashOf([label, ...examples].join('\n')).toString(36)}`;
}

/** The label is an example too. `{target}` in any of them stands for whatever it may be done to. */
export function examplesOf({ label, examples, target }: DeclaredAction, { stage, self }: View): string[] {
  const things = target && { person: stage.cast, item: stage.items, place: stage.places }[target];
  const name = Object.values<Named>(things ?? {}).find(({ id }) => id !== self.id)?.name;
  return [label, ...examples].map((line) => fill(line, { target: name ?? '' }, { stage }));
}

function countsOf(words: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

function commonestFirst(words: string[]): string[] {
  return [...countsOf(words)].sort(([, one], [, other]) => other - one).map(([word]) => word);
}

/** `view` gives the names that the examples use. */
export function train(examples: Examples[], view: View): Trained {
  const lines = examples.flatMap(({ lines: texts, isSpeech }, label) =>
    texts.flatMap((text, index) => {
      // Something obscure is only words to a player who has yet to come across it.
      const [known, unknown] = [true, false].map((knowsAll) =>
        tokensOf(wordsOf(text), { view, knowsAll }),
      ) as [Token[], Token[]];
      return (textOf(known) === textOf(unknown) ? [known] : [known, unknown]).map((tokens) => ({
        label,
        text,
        isSpeech,
        index,
        tokens,
      }));
    }),
  );
  const lessons = lines.map(({ label, text, tokens }) => ({
    label,
    features: featuresIn(tokens, text.includes('*')),
  }));
  const verbs = lines.flatMap(({ tokens, isSpeech }) => {
    const first = tokens[preambleLength(tokens)];
    return !isSpeech && first && !first.raw && isContent(first) && !NO_VERB.test(first.text)
      ? first.text
      : [];
  });
  const words = lines.flatMap(({ tokens }) => tokens.flatMap(({ text, raw }) => raw ?? text));
  const counts = countsOf(words);
  const commonest = commonestFirst(verbs).slice(0, COMMON_VERBS);
  // Some of the examples are misspelt on purpose.
  const isWord = (word: string): boolean =>
    (counts.get(word) ?? 0) > 1 ||
    !commonest.some((verb) => stemOf(verb) !== stemOf(word) && isTypoOf(word, verb));
  return {
    classes: examples.map(({ name }) => name),
    weights: pack(fit(lessons, examples.length, PASSES), examples.length),
    words: commonestFirst(words).filter(isWord),
    verbs: commonestFirst(verbs).filter(isWord),
    contrasts: lines.flatMap(({ label, tokens, index }) =>
      index % 15 === 0 && index < 15 * CONTRASTS_EACH ? [[label, tokens]] : [],
    ),
  };
}
