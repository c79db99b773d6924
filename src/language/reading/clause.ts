import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import type { ItemKind } from '../../engine/stage.ts';
import { isKind, itemIs } from '../../engine/stage.ts';
import { itemsWithinReach, withinReach } from '../../engine/view.ts';
import type { Mention, Scene } from './nouns.ts';
import { firstOf, isSomethingElse, mentionsIn } from './nouns.ts';
import type { Puzzle } from './reading.ts';
import type { Word } from './words.ts';
import { anyOf } from './words.ts';

/** A line's words, sorted out for the function that turns them into an intent. */
export interface Clause {
  scene: Scene;
  line: string;
  /** From the verb on. */
  words: Word[];
  mentions: Mention[];
  /** The first of each that is named. Neither the speaker nor somebody who is only hailed counts as a person. */
  person?: Id;
  item?: Id;
  place?: Id;
  /** The person whom the verb is aimed at, as against one who is spoken of. */
  listener?: Id;
  /** The words after that person, or else after the verb. */
  tail: Word[];
  /** Words of substance that name nothing here, and that the sense has never been put with. */
  strays: Word[];
  /** What is said aloud with it: a quotation, or the line itself. */
  speech?: string;
  /** Whether the line is itself the speech. */
  isDirect: boolean;
  /** Whether it says whom it is for. If not, `scene.addressee` is only whoever was last spoken with. */
  isAddressed: boolean;
  /** Whether the reader has little doubt of the sense. */
  isSure: boolean;
  /** Whoever is named only in its purpose, as in "hold it up so that she can see". */
  beneficiary?: Id;
  /** The line as typed, from this word on. */
  typedFrom(word: Word | undefined): string | undefined;
  /** What some words amount to, when they are said. */
  heard(speech: string, listener: Id | undefined): Intent;
}

/** Undefined when the words name something that is not in the scene. */
export type Builder = (clause: Clause) => Intent | Puzzle | undefined;

type Sorted = Pick<Clause, 'mentions' | 'person' | 'item' | 'place' | 'listener' | 'tail'>;

/** The most words that name one thing, as "crown jewels" do. */
const PLAIN_NOUN = 2;

const opensContent = anyOf('about|that|if|whether|wh(o|at|ere|y|en)|how|say|says');

export function sortOut(words: Word[], scene: Scene): Sorted {
  const all = mentionsIn(words, scene);
  const mentions = all.filter(
    (mention) =>
      mention.id !== scene.view.self.id && (mention.sort !== 'item' || !isSomethingElse(words, mention, all)),
  );
  // In "*tips his hat to her*", the hat may well be the player's own.
  const person =
    mentions.find(
      ({ sort, from }) => sort === 'person' && !['his', 'your'].includes(words[from]?.text ?? ''),
    ) ?? mentions.find(({ sort }) => sort === 'person');
  const before = words.slice(0, person?.from);
  const leads =
    person &&
    (['to', 'at'].includes(before.findLast(({ text }) => text !== 'the')?.text ?? '')
      ? before.length < 8
      : !opensContent(before));
  return {
    mentions,
    person: person?.id ?? scene.hailed,
    item:
      firstOf(
        mentions.filter(({ isPronoun }) => !isPronoun),
        'item',
      ) ?? firstOf(mentions, 'item'),
    place: firstOf(mentions, 'place'),
    listener: leads ? person.id : undefined,
    tail: words.slice(leads ? person.to : 1),
  };
}

/** An intent for a verb whose object, if one was plainly typed, must be in the scene. A line that is full of other words is only flowery. */
export function aimed({ strays, words }: Clause, intent: Intent): Intent | undefined {
  const isPronoun = anyOf('him|her|them|it')(words.slice(1, 2));
  return intent.target !== undefined || strays.length === 0 || strays.length > PLAIN_NOUN || isPronoun
    ? intent
    : undefined;
}

/** A question back, or a word on why there is nothing to do. */
export function noMove(text: string): Puzzle {
  return { puzzle: 'incomplete', text };
}

export function itemOfKind({ mentions, scene }: Clause, kind: ItemKind): Id | undefined {
  return mentions.find(({ id }) => isKind(scene.view.stage, id, kind))?.id;
}

/** The prize's name will do for whichever precious thing is at hand, when the prize itself is not. */
export function itemAtHand({ item, scene: { view } }: Pick<Clause, 'item' | 'scene'>): Id | undefined {
  if (item === undefined || item !== view.stage.prize || withinReach(view, item)) return item;
  return itemsWithinReach(view).find((other) => itemIs(view.stage, other, 'precious')) ?? item;
}

/** The first thing named that can be carried, since a container is more often where it is. */
export function portableIn(clause: Clause): Id | undefined {
  const { mentions, scene } = clause;
  const portable = mentions.filter(
    ({ id, sort }) => sort === 'item' && !itemIs(scene.view.stage, id, 'fixed'),
  );
  const item = (portable.find(({ isPronoun }) => !isPronoun) ?? portable[0])?.id;
  return itemAtHand({ item: item ?? clause.item, scene });
}

export function subjectOf(clause: Clause): Id | undefined {
  const [first] = clause.mentions;
  return first?.sort === 'item' ? itemAtHand({ item: first.id, scene: clause.scene }) : first?.id;
}
