import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { itemIs } from '../../engine/stage.ts';
import { itemsWithinReach, withinReach } from '../../engine/view.ts';
import { firstOf, isSomethingElse, type Mention, mentionsIn, type Scene, strayWords } from './nouns.ts';
import { isContent, type Word } from './words.ts';

/** A verb's words, sorted out for the function that turns them into an intent. */
export interface Clause {
  scene: Scene;
  words: Word[];
  mentions: Mention[];
  /** The first of each that is named. The speaker is not counted as a person. */
  person?: Id;
  item?: Id;
  place?: Id;
  /** The words after the first person named, when they come first. */
  tail: Word[];
  quoted?: string;
  /** The line as typed, from this word on. */
  typedFrom(word: Word | undefined): string | undefined;
}

/** Undefined when the words name something that is not in the scene. */
export type Builder = (clause: Clause) => Intent | undefined;

export function clauseOf(line: string, words: Word[], scene: Scene, quoted?: string): Clause {
  const all = mentionsIn(words, scene);
  const mentions = all.filter(
    (mention) =>
      mention.id !== scene.view.self.id && (mention.sort !== 'item' || !isSomethingElse(words, mention, all)),
  );
  const addressed = mentions.find(({ sort }) => sort === 'person');
  const leads =
    addressed &&
    !words.slice(0, addressed.from).some((word) => isContent(word) || ['about', 'that'].includes(word.text));
  return {
    scene,
    words,
    mentions,
    quoted,
    person: addressed?.id,
    item: firstOf(mentions, 'item'),
    place: firstOf(mentions, 'place'),
    tail: leads ? words.slice(addressed.to) : words,
    typedFrom: (word) => word && line.slice(word.at).trim(),
  };
}

/** The person being spoken to: named first, or after "to" at the end. */
export function listenerOf({ words, mentions, tail, person }: Clause): Id | undefined {
  if (tail !== words) return person;
  const last = mentions.at(-1);
  return last?.sort === 'person' &&
    last.to === words.length &&
    ['to', 'at'].includes(words[last.from - (words[last.from - 1]?.text === 'the' ? 2 : 1)]?.text ?? '')
    ? last.id
    : undefined;
}

/** An intent for a verb whose object, if one was typed at all, must be in the scene. */
export function aimed({ words }: Clause, intent: Intent): Intent | undefined {
  const pronounOnly = words.every(
    (word) => !isContent(word) || ['him', 'them', 'someone', 'somebody', 'something'].includes(word.text),
  );
  return intent.target !== undefined || pronounOnly ? intent : undefined;
}

/** Whether the words hold nothing but names and what is `expected`. "Steal a kiss from Bob" holds more. */
export function saysOnly({ words, mentions }: Clause, expected: (words: Word[]) => boolean): boolean {
  return strayWords(words, mentions).every((word) => expected([word]));
}

/** The prize's name will do for whichever precious thing is at hand, when the prize itself is not. */
export function itemAtHand({ item, scene: { view } }: Clause): Id | undefined {
  if (item === undefined || item !== view.stage.prize || withinReach(view, item)) return item;
  return itemsWithinReach(view).find((other) => itemIs(view.stage, other, 'precious')) ?? item;
}

export function subjectOf(clause: Clause): Id | undefined {
  const [first] = clause.mentions;
  return first?.sort === 'item' ? itemAtHand(clause) : first?.id;
}
