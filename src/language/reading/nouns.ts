import { memoised } from '../../engine/cached.ts';
import type { Id } from '../../engine/id.ts';
import type { Named, Pronouns, Stage } from '../../engine/stage.ts';
import { knowsOf, type View } from '../../engine/view.ts';
import { isContent, isTypoOf, textOf, type Word, wordsOf } from './words.ts';

/** What the words of a line can refer to. */
export interface Scene {
  view: View;
  /** Who "him", "her" and "them" may be, the latest first. */
  people?: Id[];
  /** What "it" is. */
  lastThing?: Id;
  /** Who "you" is. */
  addressee?: Id;
  /** Whoever an earlier part of the same line named. */
  approached?: Id;
  /** Whoever was called by name beside a move, and so is its object if it has no other. */
  hailed?: Id;
  /** For examples, which may name what the player has yet to come across. */
  knowsAll?: boolean;
}

export interface Mention {
  id: Id;
  sort: 'person' | 'item' | 'place';
  from: number;
  to: number;
  /** Named by an alias or a near miss, and so more easily mistaken. */
  loosely: boolean;
  isPronoun?: boolean;
}

interface Name {
  id: Id;
  words: string[];
  initial?: string;
  proper: boolean;
  /** Whether a longer name of theirs begins with it, as "Constable Pottle" does. */
  isTitle: boolean;
}

function split({ id, name, aliases }: Named): Name[] {
  const wordsIn = (text: string): string[] =>
    wordsOf(text)
      .map((word) => word.text)
      .filter((word) => word !== 'the');
  const all = [name, ...aliases, id].map(wordsIn);
  return all.flatMap((words, index) => {
    const isTitle = all.some((other) => other.length > words.length && other[0] === words[0]);
    return words[0] ? { id, words, initial: words[0][0], proper: index === 0, isTitle } : [];
  });
}

/** A full table has 32 players, who all use the same names. */
const namesOf = memoised(split, new WeakMap());

/** The longest first, and a shared one for whoever has it as a title. The player's own name comes last of its length, so that calling oneself Bob does not hide the real one. */
function sortedNames({ cast, items, places }: Stage, self: Id): Name[] {
  const people = Object.values<Named>(cast).flatMap((each) => namesOf(each));
  const things = [items, places]
    .flatMap((table) => Object.values<Named>(table))
    .flatMap((each) => namesOf(each));
  return [...people.sort((one, other) => Number(other.isTitle) - Number(one.isTitle)), ...things].sort(
    (one, other) =>
      other.words.length - one.words.length || Number(one.id === self) - Number(other.id === self),
  );
}

/** Worked out once for each player, since one line looks every name up many times. */
const namesOn = memoised((stage: Stage) => memoised((self: Id) => sortedNames(stage, self)), new WeakMap());

function namesIn({ view, knowsAll }: Scene): Name[] {
  const unheardOf = Object.keys(view.stage.items).filter((id) => !knowsAll && !knowsOf(view, id));
  return namesOn(view.stage)(view.self.id).filter(({ id }) => !unheardOf.includes(id));
}

const PRONOUNS: Record<string, Pronouns> = {
  he: 'he',
  him: 'he',
  his: 'he',
  she: 'she',
  her: 'she',
  they: 'they',
  them: 'they',
};

/** The last such person to be mentioned. */
function personFor(pronouns: Pronouns, { view, people = [] }: Scene): Id | undefined {
  const fits = (id: Id): boolean =>
    pronouns === 'they' || [pronouns, 'they'].includes(view.stage.cast[id]?.pronouns ?? '');
  return people.find(fits);
}

function pronounFor(text: string, scene: Scene): Id | undefined {
  if (['i', 'me', 'myself'].includes(text)) return scene.view.self.id;
  if (['you', 'yourself', 'your'].includes(text)) return scene.addressee;
  if (Object.hasOwn(PRONOUNS, text)) return personFor(PRONOUNS[text] as Pronouns, scene);
  return text === 'it' ? scene.lastThing : undefined;
}

/** Without its last vowel, which is the one that is spelt by ear. */
function unstressed(word: string): string {
  return word.replace(/[aeiou](?=[^aeiou]$)/, '');
}

/** "Pick" is not a slip for "picks", nor "mister" for "master", nor "crook" for "cook". */
function isSlipFor(typed: string, wanted: string): boolean {
  const isAnotherWord =
    `${typed}s` === wanted ||
    (wanted.length === 4 &&
      typed.length > 4 &&
      !/(.)\1/.test(typed.replace(/(.)\1/.exec(wanted)?.[0] ?? '', ''))) ||
    (typed.length === wanted.length &&
      wanted.length < 7 &&
      !(wanted.length === 6 && unstressed(typed) === unstressed(wanted)) &&
      [...typed].sort().join() !== [...wanted].sort().join());
  return wanted.length > 3 && typed.length > 3 && !isAnotherWord && isTypoOf(typed, wanted);
}

/** Everything in the scene that the words name, in order. */
export function mentionsIn(words: Word[], scene: Scene): Mention[] {
  const { stage } = scene.view;
  const names = namesIn(scene);
  const found: Mention[] = [];
  for (let from = 0; from < words.length; ) {
    const word = words[from] as Word;
    // Not even a typo changes the first letter.
    const alike = names.filter((name) => name.initial === word.text[0]);
    const spelt = (same: (typed: string, wanted: string) => boolean): Name | undefined =>
      alike.find((name) =>
        name.words.every((wanted, index) => same(words[from + index]?.text ?? '', wanted)),
      );
    const exact = spelt((typed, wanted) => typed === wanted);
    const near = isContent(word)
      ? spelt((typed, wanted) => typed === wanted || typed === `${wanted}s` || isSlipFor(typed, wanted))
      : undefined;
    const name = near && near.words.length > (exact?.words.length ?? 0) ? near : exact;
    // In "cook me a ledger", the cook is not meant.
    const isVerb = name?.proper === false && /^(me|us)$/.test(words[from + name.words.length]?.text ?? '');
    const id = isVerb ? undefined : (name?.id ?? pronounFor(word.text, scene));
    const to = from + (name?.words.length ?? 1);
    if (id) {
      const sort = id in stage.cast ? 'person' : id in stage.items ? 'item' : 'place';
      found.push({
        id,
        sort,
        from,
        to,
        loosely: name !== undefined && !(name === exact && name.proper),
        isPronoun: !name,
      });
    }
    from = to;
  }
  return found.map((mention) => personAt(words, mention, scene.view) ?? mention);
}

const DESCRIBED =
  /(?:^| )((?:old |young |tall |short |little )?(?:guy|dude|chap|man|fellow|bloke|person|stranger|figure|woman|lady|who (?:'s|is)(?: that)?)(?: sitting| standing| over)? (?:by|at|near|behind)(?: the)?)$/;

/** "The old guy by the fire" is whoever is there, when only one person is. */
function personAt(words: Word[], { id, sort, from, to }: Mention, view: View): Mention | undefined {
  if (sort !== 'place') return undefined;
  const described = DESCRIBED.exec(textOf(words.slice(0, from)))?.[1];
  const [only, another] = view.others.filter(({ place }) => place === id);
  if (!described || !only || another) return undefined;
  return { id: only.id, sort: 'person', from: from - described.split(' ').length, to, loosely: true };
}

/** The words of substance that name nothing in the scene. */
export function strayWords(words: Word[], mentions: Mention[]): Word[] {
  return words.filter(
    (word, index) => isContent(word) && !mentions.some(({ from, to }) => from <= index && index < to),
  );
}

export function firstOf(mentions: Mention[], ...sorts: Mention['sort'][]): Id | undefined {
  return mentions.find(({ sort }) => sorts.includes(sort))?.id;
}

const ADJECTIVE =
  /(y|ing|ed|en|ful|ous|al|ic|ble)$|^(big|small|huge|large|old|blue|grey|gray|brass|iron|glass|magic|nice|damn|fake|dark|front|spare)$/;

/** "The crown jewels" are not the gem, though "jewel" is one of its names. */
export function isSomethingElse(words: Word[], { from, loosely }: Mention, mentions: Mention[]): boolean {
  const before = words[from - 1];
  // The first word is the verb.
  if (!loosely || from < 2 || !before || !isContent(before) || ADJECTIVE.test(before.text)) return false;
  return !mentions.some(({ to }) => to === from);
}

const NUMBERS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES = new Map([
  ['dozen', 12],
  ['hundred', 100],
  ['thousand', 1000],
]);

/** The sum named, if money is. */
export function coinsIn(words: Word[]): number | undefined {
  if (!words.some(({ text }) => /^(coins?|gold|money|silver|coppers?|gp|cash|tip|crowns)$/.test(text)))
    return undefined;
  return numberIn(words) ?? 1;
}

export function numberIn(words: Word[]): number | undefined {
  const numbers = words.map(({ text }, index) => {
    if (/^\d{1,4}$/.test(text)) return Number(text);
    if (!TENS.includes(text)) return NUMBERS.indexOf(text);
    const units = NUMBERS.slice(0, 10).indexOf(words[index + 1]?.text ?? '');
    return 10 * (TENS.indexOf(text) + 2) + Math.max(0, units);
  });
  const at = words.findIndex(({ text }, index) => (numbers[index] ?? 0) > 0 || SCALES.has(text));
  if (at < 0) return undefined;
  const scale = SCALES.get(words[at]?.text ?? '');
  return scale ?? (numbers[at] as number) * (SCALES.get(words[at + 1]?.text ?? '') ?? 1);
}
