import type { View } from '../../engine/view.ts';
import { literal, withProperNames } from '../../language/naming.ts';
import type { Mention } from '../../language/reading/nouns.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import type { Word } from '../../language/reading/words.ts';
import { isContent, wordsOf } from '../../language/reading/words.ts';
import { classifier } from '../reading/trained.ts';

// Somebody with no answer repeats the question, from their own side.

const LONGEST_SUBJECT = 5;
const LONGEST_QUESTION = 11;
const AUXILIARY = 'do|does|did|is|are|was|were|have|has|can|could|would|will|should';
const OPENS_QUESTION = new RegExp(`^(wh(at|o|y|en|ere|ich)|how|${AUXILIARY})(n?['’]?t|['’]?s)?$`, 'i');
const BEFORE_A_SUBJECT = new RegExp(`^(${AUXILIARY}|think|know|reckon|wish|say)(n['’]?t)?$`, 'i');
const PREPOSITION = /^(to|at|of|for|with|about|on|from|like|than|without|behind)$/i;
// biome-ignore format: a word list
const TURNED: Record<string, string> = {
  your: 'my', ur: 'my', yours: 'mine', yourself: 'myself', "you're": "I'm", youre: "I'm", "you've": "I've", youve: "I've", "you'd": "I'd",
  i: 'you', me: 'you', my: 'your', mine: 'yours', myself: 'yourself', "i'm": "you're", im: "you're", "i've": "you've",
};
// biome-ignore format: a word list
const AGREED: Record<string, string> = {
  'are i': 'am I', 'i are': 'I am', 'were i': 'was I', 'i were': 'I was', 'am you': 'are you', 'you am': 'you are', 'was you': 'were you', 'you was': 'you were',
};

function isObject(before: string | undefined, after: string | undefined): boolean {
  if (!before || BEFORE_A_SUBJECT.test(before) || /^(ever|never|have|had|are|were)$/i.test(after ?? ''))
    return false;
  const endsPhrase = !after || PREPOSITION.test(after) || /^(the|an?|most|so|here|up|out)$/i.test(after);
  return endsPhrase || PREPOSITION.test(before) || classifier().isVerb(wordsOf(before)[0]);
}

function turned(text: string): string {
  const words = text.replaceAll('’', "'").split(' ');
  return words
    .map((word, index) => {
      const plain = word.toLowerCase();
      if (/^(you|u)$/.test(plain)) return isObject(words[index - 1], words[index + 1]) ? 'me' : 'I';
      return Object.hasOwn(TURNED, plain) ? TURNED[plain] : word;
    })
    .join(' ')
    .replace(
      new RegExp(`\\b(${Object.keys(AGREED).join('|')})\\b`, 'gi'),
      (pair) => AGREED[pair.toLowerCase()] ?? pair,
    );
}

/** The first clause that is a question in itself, less the name of whoever is asked. */
function clauseAsked(question: string, view: View): string | undefined {
  const words = wordsOf(question);
  const hail = hailOf(words, view);
  const unnamed = hail
    ? `${question.slice(0, words[hail.from]?.at)},${question.slice(words[hail.to]?.at ?? question.length)}`
    : question;
  return unnamed
    .split(/[,.;:?!…]+/)
    .map((clause) => clause.trim().split(/\s+/))
    .find(
      (clause) =>
        OPENS_QUESTION.test(clause[0] ?? '') && clause.length > 2 && clause.length <= LONGEST_QUESTION,
    )
    ?.join(' ');
}

function hailOf(words: Word[], view: View): Mention | undefined {
  return mentionsIn(words, { view }).find(
    ({ id, isPronoun, from }) =>
      id === view.self.id && !isPronoun && !/^(an?|the)$/.test(words[from - 1]?.text ?? ''),
  );
}

const NO_SUBJECT =
  /^(wh\w+|how|do|does|did|not|you|he|she|they|we|us|him|them|was|were|been|has|have|had|can|could|will|would|should|ever|never|got|get|know|think|tell|like|much|many|if|or|but|as|than|say|ask|often|still|always|anyone|anything|something|someone|yourself|go|going|make|true|mind|kind|sort|ones?)$/;

/** "Since I came in" says when, and is not what is asked about. */
const ASIDE = /(?<=\w) (ever since|since|while|because|before|after) (I|we)\b[^.?!]*/gi;

/** The few words that say what a question is about. */
function subjectIn(whole: string, view: View): string | undefined {
  const question = whole.replace(ASIDE, '');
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
    question.slice(first.at, last.at) + (/^[\p{L}\p{M}\p{N}']+/u.exec(question.slice(last.at))?.[0] ?? '');
  return typed.replace(/\b(his|her)\b/gi, 'your').replace(/\b(he|she)\b/gi, 'you');
}

/** `isQuoted` when these are the very words used, and not a report of them such as "if he has any children". */
export function saidBack(question: string, isQuoted: boolean, view: View): string | undefined {
  const asked = (isQuoted ? clauseAsked(question, view) : undefined) ?? subjectIn(question, view);
  return asked && withProperNames(literal(turned(asked)), view.stage);
}
