import type { Drawn, HouseLore, Saying } from '../lore.ts';
import { rhyme, type Sound, wordsIn } from './sounds.ts';

export const LINES = 4;
export const SYLLABLES = { least: 4, most: 16 };
const MOST_UNKNOWN = 1 / 3;

export interface Draft {
  lines: string[];
  sounds: Sound[];
}

export const CRITERIA = ['form', 'rhyme', 'saying', 'lore', 'tone'] as const;
export type Criterion = (typeof CRITERIA)[number];

/** `line` counts from 1. */
export type Flaw =
  | { of: 'form'; problem: 'count'; lines: number }
  | { of: 'form'; problem: 'list' }
  | { of: 'form'; problem: 'short' | 'long' | 'repeated' | 'padded' | 'nonsense'; line: number }
  | { of: 'rhyme'; lines: [number, number]; words: [string, string] }
  | { of: 'saying'; wanted: string[] }
  | { of: 'lore'; line: number; word: string; truth: string }
  | { of: 'tone'; line: number; word: string };

const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

const COMMON = setOf(`
  the and but for nor not yet you your yours they them their there then than that this these those with from into onto over under
  upon who whom whose what when where which while why how have has had was were are been being does did done will would shall should
  can could may might must all any some none one two more most much many very just only ever never always often once too out off
  his her hers him she its our own every each both other such about after before because until it's don't can't get gets got make makes
  thing things nobody somebody anybody everybody nothing something say says said
`);
const RUDE = setOf(
  'idiot idiots stupid swine moron morons scum crap shit piss fuck fucking bastard bastards bitch arse',
);
/** These are rude only when they are aimed at the room. */
const UNKIND = setOf('fools hate stink stinks ugly rot loser losers');
const THE_ROOM = setOf("you your you're yours customers everyone lot crowd");
/** No sentence gets far without some of these. */
const GRAMMAR = setOf("a an i i'm my me we us it is am in on at of to so as if or no by be do up");
const ARTICLES = setOf('a an the your my his her one no');
/** Words that can stand between a thing and what is said of it. */
const LINKS = setOf('is was the a an our that so as of glows shines gleams bright old called named');

function stemOf(word: string): string {
  return word
    .replace(/'s$/, '')
    .replace(/(?<=\w{3})(ing|ed|es|s|ly)$/, '')
    .replace(/(?<=\w{3})(e|y|i)$/, '')
    .replace(/(\w)\1$/, '$1');
}

/** The words that carry a saying, with those that look most like plain nouns first. */
export function keyWordsOf({ text }: Saying): string[] {
  const all = wordsIn(text);
  const weight = (word: string): number =>
    Number(ARTICLES.has(all[all.indexOf(word) - 1] ?? '')) - Number(/(er|est|ed|ing|ly|s)$/.test(word));
  return [...new Set(all)]
    .filter((word) => word.length > 2 && !COMMON.has(word))
    .sort((one, other) => weight(other) - weight(one));
}

export function isWeighty(word: string): boolean {
  return !GRAMMAR.has(word) && !COMMON.has(word);
}

function formFlaws({ lines, sounds }: Draft): Flaw[] {
  if (lines.length !== LINES) return [{ of: 'form', problem: 'count', lines: lines.length }];
  const words = lines.map(wordsIn);
  if (!words.flat().some((word) => GRAMMAR.has(word) || COMMON.has(word)))
    return [{ of: 'form', problem: 'list' }];
  return sounds.flatMap(({ syllables, unknown }, at): Flaw[] => {
    const own = words[at] ?? [];
    const problems = {
      nonsense:
        unknown > Math.max(2, own.length * MOST_UNKNOWN) || (own.length > 0 && unknown === own.length),
      short: syllables < SYLLABLES.least,
      long: syllables > SYLLABLES.most,
      padded: own.some((word) => isWeighty(word) && own.filter((other) => other === word).length > 2),
      repeated: words.slice(0, at).some((earlier) => earlier.join() === own.join()),
    };
    const problem = (Object.keys(problems) as (keyof typeof problems)[]).find((name) => problems[name]);
    return problem ? [{ of: 'form', problem, line: at + 1 }] : [];
  });
}

/** Couplets, alternate rhyme, enclosed rhyme, or a ballad's second and fourth. */
// biome-ignore format: one scheme to a line
const SCHEMES: [number, number][][] = [
  [[1, 2], [3, 4]],
  [[2, 4]],
  [[1, 4], [2, 3]],
];

function rhymeFlaws({ sounds }: Draft): Flaw[] {
  const fails = ([one, other]: [number, number]): boolean =>
    other <= sounds.length && !rhyme(sounds[one - 1], sounds[other - 1]);
  if (sounds.length < LINES) {
    const anyRhyme = sounds.some((one) => sounds.some((other) => rhyme(one, other)));
    if (anyRhyme || sounds.length < 2) return [];
  } else if (SCHEMES.some((pairs) => !pairs.some(fails))) return [];
  // The poet is told to finish whichever scheme they have begun.
  const begun = SCHEMES.find((pairs) => sounds.length >= LINES && !pairs.every(fails));
  const lines = (begun ?? ((sounds.length < LINES ? [[1, 2]] : [[2, 4]]) as [number, number][])).find(
    fails,
  ) as [number, number];
  return [
    { of: 'rhyme', lines, words: [sounds[lines[0] - 1]?.last ?? '', sounds[lines[1] - 1]?.last ?? ''] },
  ];
}

function sayingFlaws({ lines }: Draft, saying: Saying): Flaw[] {
  const own = keyWordsOf(saying);
  const used = new Set(lines.flatMap(wordsIn).map(stemOf));
  const isFaithful =
    own.length === 0 || [...own, ...(saying.words ?? [])].some((word) => used.has(stemOf(word)));
  return isFaithful ? [] : [{ of: 'saying', wanted: own.slice(0, 3) }];
}

/** A false word straight before its subject, or after it with only linking words between. */
function falseWordIn(line: string, { subjects, wrong }: HouseLore[number]): string | undefined {
  const words = wordsIn(line);
  const found = words.flatMap((word, at) => {
    const isOwner = word.endsWith("'s");
    if (!subjects.includes(word.replace(/'s$/, ''))) return [];
    const later = words.slice(at + 1);
    const next = later.findIndex((other) => !LINKS.has(other));
    // "Bob's thief" is not Bob, but "Bob's a thief" is; and so with "the gem's red".
    const isSaidOfIt = !isOwner || next > 0 || next === later.length - 1;
    return [words[at - 1], isSaidOfIt ? later[next] : undefined];
  });
  return found.find((word) => word !== undefined && wrong.includes(word));
}

function lineFlaws({ lines }: Draft, lore: HouseLore): Flaw[] {
  return lines.flatMap((text, at): Flaw[] => {
    const line = at + 1;
    const words = wordsIn(text);
    const isAimed = words.some((word) => THE_ROOM.has(word));
    const rude = words.find((word) => RUDE.has(word) || (isAimed && UNKIND.has(word)));
    const untrue = lore.flatMap((entry): Flaw[] => {
      const word = text
        .split(/[,;:.!?—]/)
        .map((clause) => falseWordIn(clause, entry))
        .find(Boolean);
      return word ? [{ of: 'lore', line, word, truth: entry.text.replace(/(?<=[.!?]) .*/, '') }] : [];
    });
    return [...untrue, ...(rude ? [{ of: 'tone', line, word: rude } as const] : [])];
  });
}

/** All that code can find wrong with a poem. */
export function flawsIn(draft: Draft, { saying, lore }: Drawn): Flaw[] {
  return [
    ...formFlaws(draft),
    ...rhymeFlaws(draft),
    ...sayingFlaws(draft, saying),
    ...lineFlaws(draft, lore),
  ];
}

/** What sets a sound poem above another. */
export function gracesOf({ sounds }: Draft): ('metre' | 'rhymes')[] {
  const counts = sounds.map(({ syllables }) => syllables);
  const graces = {
    metre: Math.max(...counts) - Math.min(...counts) <= 2,
    rhymes: sounds.every((one) => sounds.some((other) => rhyme(one, other))),
  };
  return (['metre', 'rhymes'] as const).filter((grace) => sounds.length === LINES && graces[grace]);
}
