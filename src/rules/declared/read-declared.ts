import { beliefIn } from '../../engine/beliefs.ts';
import type { Claim } from '../../engine/claims.ts';
import { declaredAction } from '../../engine/declared.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { best } from '../../engine/ranking.ts';
import type { View } from '../../engine/view.ts';
import { echoOf } from '../../language/gist.ts';
import { pastOf } from '../../language/past-tense.ts';
import { claimPhrase } from '../../language/phrases.ts';
import { aimed, noMove } from '../../language/reading/clause.ts';
import { coinsIn, mentionsIn, numberIn, type Scene } from '../../language/reading/nouns.ts';
import {
  anyOf,
  isContent,
  isFormOf,
  isTypoOf,
  textOf,
  type Word,
  wordsOf,
} from '../../language/reading/words.ts';
import type { Sense } from '../../language/wording.ts';

export interface DeclaredMatch {
  action: Id;
  target?: Id;
  /** How many telling words it accounts for. */
  size: number;
  /** Where its verb stands among the words. */
  at: number;
}

function isSameWord(typed: string, word: string): boolean {
  return (
    isFormOf(typed, word) ||
    isFormOf(word, typed) ||
    typed === pastOf(word) ||
    (word.length > 4 && isTypoOf(typed, word))
  );
}

/** The telling words, with each name as its id, so that any alias will do. */
function termsIn(words: Word[], scene: Scene): string[] {
  const mentions = mentionsIn(words, scene);
  return words.map((word, index) => {
    const mention = mentions.find(({ from, to }) => from <= index && index < to);
    return mention ? (mention.from === index ? `#${mention.id}` : '') : isContent(word) ? word.text : '';
  });
}

function matchOf(
  phrasing: string,
  words: Word[],
  terms: string[],
  view: View,
): Pick<DeclaredMatch, 'size' | 'at'> | undefined {
  const [verb, ...rest] = wordsOf(phrasing.replace(/\{[^}]*\}/g, ' '));
  const at = words.findIndex(({ text }) => isSameWord(text, verb?.text ?? ''));
  const wanted = termsIn(rest, { view }).filter(Boolean);
  const isWhole = wanted.every((term) =>
    terms.some((typed) => typed === term || (!term.startsWith('#') && isSameWord(typed, term))),
  );
  return at >= 0 && isWhole ? { size: wanted.length + 1, at } : undefined;
}

/** The declared action that some words speak of, in any tense. */
export function declaredIn(words: Word[], scene: Scene): DeclaredMatch | undefined {
  const { view } = scene;
  const actions = Object.entries(view.stage.actions).filter(([, { pastime }]) => !pastime);
  const terms = actions.length > 0 ? termsIn(words, scene) : [];
  const matches = actions.flatMap(([action, { label, examples, deed, target: sort }]) =>
    [label, ...examples, deed.text.replace(/^\{actor\}/, ''), deed.past ?? ''].flatMap((phrasing) => {
      const match = matchOf(phrasing, words, terms, view);
      const aimedAt =
        match &&
        sort &&
        mentionsIn(words, scene).filter((mention) => mention.sort === sort && mention.from > match.at);
      return match
        ? { action, target: aimedAt ? aimedAt.at(sort === 'person' ? 0 : -1)?.id : undefined, ...match }
        : [];
    }),
  );
  return best(matches, ({ size }) => size);
}

/** The declared fact that some words state: by its name, if the speaker knows it, or by most of its wording. */
export function factIn(words: Word[], { view }: Scene): Claim | undefined {
  const said = textOf(words);
  const fact = Object.entries(view.stage.facts).find(([id, { name }]) => {
    const claim: Claim = { kind: 'fact', fact: id };
    const isNamed = beliefIn(view.self, claim) && ` ${said} `.includes(` ${textOf(wordsOf(name))} `);
    return isNamed || echoOf(claimPhrase(claim, view), said).share >= 0.6;
  })?.[0];
  return fact === undefined ? undefined : { kind: 'fact', fact };
}

/** A declared action is read by its own examples. */
export function declaredSense(action: Id): Sense {
  return {
    read(clause) {
      const { mentions, item, place, speech, words } = clause;
      const { view, addressee } = clause.scene;
      // In "a note from Ada for Ben", it is Ben.
      const person =
        mentions.find(
          ({ sort, from }) =>
            sort === 'person' && !anyOf('from|as|his|her')(words.slice(Math.max(0, from - 2), from + 1)),
        )?.id ??
        clause.person ??
        clause.beneficiary;
      const { target: sort, stake } = declaredAction(view.stage, action) ?? {};
      if (sort === 'person' && !person && !clause.isAddressed && item && anyOf('that')(words))
        return noMove('That has to be about somebody. Who?');
      const intent: Intent = {
        verb: 'act',
        action,
        target: sort && { person: person ?? (clause.isAddressed ? addressee : undefined), item, place }[sort],
        coins: stake && coinsIn(words) && numberIn(words),
        speech,
      };
      // In "follow the footprints", what comes after the verb is its object, and nobody at hand is meant.
      return sort && words[1]?.text === 'the' ? aimed(clause, intent) : intent;
    },
  };
}
