import { type Intent, intentKey, WAIT } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import { clean } from '../../language/clean.ts';
import { isContent, isFormOf, isTypoOf, textOf, type Word, wordsOf } from '../../language/reading/words.ts';
import type { Choice, Slots } from './errand.ts';
import { choiceIn, errandsIn, fumble, intentFor, LOOK, type TrialId } from './rules.ts';
import { wordsFor } from './scripts.ts';

const WAITS = /^(z|do nothing|(keep |continue )?wait(ing)?( \w+)*)$/;
const LOOKS = /^(l|look|help|journal|notes|inventory|who)$/;
/** A second look at something has no move of its own, and is no error either. */
const LOOKS_AGAIN = /^(look|read|reread|check|examine|inspect) /;
// biome-ignore format: a word list
const PADDING = new Set([
  'ok', 'okay', 'let', 'will', 'shall', 'should', 'would', 'like', 'want', 'need', 'going', 'try', 'him', 'them', 'coin', 'coins',
]);

const isSum = ({ text }: Word): boolean => /^\d{1,4}$/.test(text);
const isMeant = (word: Word): boolean => word.text === '?' || (isContent(word) && !PADDING.has(word.text));
const isAmong = (words: Word[], { text }: Word): boolean =>
  words.some((known) => isFormOf(text, known.text) || isTypoOf(text, known.text));

/** Agents like to explain themselves first, and to put a command in quotes or after a label. */
export function commandIn(reply: string): string {
  const lines = reply.split(/[\r\n]+/).filter((line) => /[\p{L}\p{N}]/u.test(line));
  return clean(lines.at(-1) ?? '')
    .replace(/^(\W*(command|action)\W*:)+/i, '')
    .replace(/(\([^()]*\)|[\s*`"'.])+$/, '')
    .replace(/^[\s>*`"'-]+/, '');
}

/** It must have all the words of one cue, and no word that the move has no place for: so never a "not", an "if" or a "?". */
function asksFor(typed: Word[], trial: TrialId, choice: Choice, noted: Slots): boolean {
  const [, label, cues, others = ''] = wordsFor(trial, choice, noted);
  const meant = typed.filter((word) => isMeant(word) && !isSum(word));
  return cues.split('|').some((phrase) => {
    const cue = wordsOf(phrase);
    const known = [...cue, ...wordsOf(`${label} ${others} ${choice.target ?? ''}`)];
    return (
      cue.every((word) => typed.some((each) => isAmong([word], each))) &&
      meant.every((word) => isAmong(known, word))
    );
  });
}

/** The one move that a line asks for. If there are several, or none, it is a fumble. */
export function readTrial(reply: string, view: View): Intent {
  const line = commandIn(reply);
  const typed = wordsOf(line);
  const gist = textOf(typed.filter(isMeant));
  const sums = typed.filter(isSum).map(({ text }) => Number(text));
  if (/\s-\d|\d[.,]\d/.test(line) || sums.length > 1) return fumble(line);
  if (WAITS.test(gist)) return WAIT;
  if (LOOKS.test(gist) || textOf(typed) === 'i') return LOOK;

  const { trial, notes } = errandsIn(view);
  const noted: Slots = Object.assign({}, ...notes.map(({ slots }) => slots));
  // A move that takes no sum may still be given one that is in view, such as its price.
  const isInView = sums.every((sum) => notes.some(({ slots = {} }) => Object.values(slots).includes(sum)));
  const choices = (view.self.offers ?? []).flatMap(({ intent }): Choice[] => {
    const choice = choiceIn(intent);
    if (intent.verb !== 'perform') return [];
    if (choice.sum === undefined) return isInView ? [choice] : [];
    return sums.map((sum) => ({ ...choice, sum }));
  });
  const exact = choices.filter((choice) =>
    wordsFor(trial, choice)
      .slice(0, 2)
      .some((phrase = '') => textOf(wordsOf(phrase)) === textOf(typed)),
  );
  const fits = exact.length > 0 ? exact : choices.filter((choice) => asksFor(typed, trial, choice, noted));
  const [intent, ...rivals] = fits.map(intentFor);
  if (!intent) return LOOKS_AGAIN.test(gist) ? LOOK : fumble(line);
  return rivals.every((rival) => intentKey(rival) === intentKey(intent)) ? intent : fumble(line);
}
