import QuickLRU from 'quick-lru';
import { cached, memoised } from '../../engine/cached.ts';
import { declaredAction } from '../../engine/declared.ts';
import type { Id } from '../../engine/id.ts';
import { entry } from '../../engine/id.ts';
import { best } from '../../engine/ranking.ts';
import type { Stage } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { preambleLength } from '../reading/preamble.ts';
import type { Word } from '../reading/words.ts';
import { isTypoOf, wordsOf } from '../reading/words.ts';
import type { Features, Token } from './features.ts';
import { stemOf, wordFeature } from './features.ts';
import { pack, scorerOf } from './packed-weights.ts';
import type { Lesson } from './regression.ts';
import { fit, softmax } from './regression.ts';
import { featuresIn, tokensOf } from './tokens.ts';
import type { Trained } from './training.ts';
import { classOf, examplesOf } from './training.ts';

export interface Guess {
  /** A built-in sense, or else the id of one of the stage's declared actions. Neither, for another story's action. */
  sense?: string;
  action?: Id;
  odds: number;
  /** Whether a word tells in its favour. */
  knows(word: Word): boolean;
}

/** A few examples must outweigh classes that had a hundred. */
const REPEATS = 4;
const PASSES = 8;
const MOST_GUESSES = 12;
const STORIES_KEPT = 8;

type Scorer = (line: Features) => Float32Array;

/** Tells what sort of thing a line does, by what the build learnt and what the story declares. */
export class Classifier {
  private readonly score: Scorer;
  private readonly words: Set<string>;
  private readonly verbs: Set<string>;
  private readonly extensions = new QuickLRU<string, Scorer>({ maxSize: STORIES_KEPT });
  private readonly classesOf = memoised(
    (actions: Stage['actions']) =>
      new Map(Object.entries(actions).map(([id, action]) => [classOf(id, action), id])),
    new WeakMap(),
  );

  constructor(private readonly trained: Trained) {
    this.score = scorerOf(trained.weights);
    this.words = new Set(trained.words.map(stemOf));
    this.verbs = new Set(trained.verbs.map(stemOf));
  }

  isKnown({ text }: Word): boolean {
    return this.words.has(stemOf(text));
  }

  isVerb(word: Word | undefined): boolean {
    return word !== undefined && this.verbs.has(stemOf(word.text));
  }

  /** Likeliest first. */
  guesses(words: Word[], view: View, isActed = false): Guess[] {
    const declared = this.classesOf(view.stage.actions);
    const unlearnt = [...declared].filter(([name]) => !this.trained.classes.includes(name));
    const classes = [...unlearnt.map(([name]) => name), ...this.trained.classes];
    const extension =
      unlearnt.length > 0
        ? cached(this.extensions, classes.slice(0, unlearnt.length).join(), () =>
            this.learn(
              unlearnt.map(([, id]) => id),
              view,
            ),
          )
        : undefined;
    const score: Scorer = extension
      ? (line) => Float32Array.of(...extension(line), ...this.score(line))
      : this.score;
    const odds = softmax(score(featuresIn(this.mended(tokensOf(words, { view })), isActed)));
    return classes
      .map((name, label): Guess => {
        // An action that was edited keeps what was learnt of it under its id.
        const [id = '', wording] = name.split(' ');
        const action = wording && declaredAction(view.stage, id) ? id : undefined;
        const knows = ({ text }: Word): boolean =>
          (score(new Map([[wordFeature(text), 1]]))[label] as number) > 0;
        return { sense: wording ? undefined : id, action, odds: odds[label] as number, knows };
      })
      .sort((one, other) => other.odds - one.odds)
      .slice(0, MOST_GUESSES);
  }

  /** The commonest verb that is one slip away from what is no word. Swapped letters are the likeliest slip. */
  verbFor(typed: string): string | undefined {
    return this.words.has(stemOf(typed))
      ? undefined
      : best(
          this.trained.verbs.filter((verb) => isTypoOf(typed, verb)),
          (verb) =>
            Number(verb.length === typed.length && [...verb].every((letter) => typed.includes(letter))),
        );
  }

  private mended(tokens: Token[]): Token[] {
    const at = preambleLength(tokens);
    const typed = tokens[at];
    const verb = typed && !typed.raw && this.verbFor(typed.text);
    return verb ? tokens.with(at, { text: verb }) : tokens;
  }

  private learn(actions: Id[], view: View): Scorer {
    const lesson = (label: number, tokens: Token[]): Lesson => {
      const features = featuresIn(tokens);
      return { label, features, fixed: this.score(features) };
    };
    const own = actions.flatMap((id, label) =>
      examplesOf(entry(view.stage.actions, id), view).flatMap((line) => {
        const tokens = tokensOf(wordsOf(line), { view, knowsAll: true });
        for (const { text } of tokens) this.words.add(stemOf(text));
        this.verbs.add(stemOf(tokens[preambleLength(tokens)]?.text ?? ''));
        return Array.from({ length: REPEATS }, () => lesson(label, tokens));
      }),
    );
    const others = this.trained.contrasts.map(([label, tokens]) => lesson(actions.length + label, tokens));
    return scorerOf(pack(fit([...own, ...others], actions.length, PASSES), actions.length));
  }
}
