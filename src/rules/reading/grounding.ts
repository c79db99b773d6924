import { type DeclaredAction, declaredAction } from '../../engine/declared.ts';
import type { Id } from '../../engine/id.ts';
import type { Guess } from '../../language/learning/classifier.ts';
import { stemOf } from '../../language/learning/features.ts';
import { type Mention, mentionsIn, type Scene, strayWords } from '../../language/reading/nouns.ts';
import { anyOf, isContent, type Word, wordsOf } from '../../language/reading/words.ts';

const MOST_DOUBTED = 3;
/** What is left of the odds of a guess that is doubted. */
const UNGROUNDED = 0.05;

/** A deed's needs and effects name things by id, at any depth. */
function holds(data: unknown, id: Id): boolean {
  return data === id || (data instanceof Object && Object.values(data).some((each) => holds(each, id)));
}

/** Whether a line names items, or rooms to go into, and a deed has to do with none of them. */
function namesOtherThings(declared: DeclaredAction, words: Word[], scene: Scene): boolean {
  const idsIn = (some: Word[], isWanted: (mention: Mention) => boolean): Id[] =>
    mentionsIn(some, scene).flatMap((mention) => (!mention.isPronoun && isWanted(mention) ? mention.id : []));
  const isItem = ({ sort }: Mention): boolean => sort === 'item';
  const isEntered = ({ sort, from }: Mention): boolean =>
    sort === 'place' && from <= 4 && anyOf('into')(words.slice(0, from));
  const items = idsIn(wordsOf(declared.label), isItem).length > 0 ? idsIn(words, isItem) : [];
  const isForeign = (id: Id): boolean =>
    !holds(declared, id) &&
    !idsIn(wordsOf([declared.label, ...declared.examples].join(' ')), () => true).includes(id);
  return [items, idsIn(words, isEntered)].some((ids) => ids.length > 0 && ids.every(isForeign));
}

/** A story's own deed is learnt from a few examples. It is doubted when the line shares with them only the name of one thing, or is about somebody else. */
export function grounded(guesses: Guess[], words: Word[], scene: Scene): Guess[] {
  const peopleIn = (some: Word[]): Id[] =>
    mentionsIn(some, scene).flatMap(({ id, sort }) =>
      sort === 'person' && id !== scene.view.self.id ? id : [],
    );
  const isUngrounded = ({ action }: Guess): boolean => {
    const declared = declaredAction(scene.view.stage, action);
    const { label = '', examples = [], pastime, target } = declared ?? {};
    if (declared && !target && namesOtherThings(declared, words, scene)) return true;
    if (pastime || examples.length === 0) return false;
    const [meant, named] = [peopleIn(wordsOf(label)), peopleIn(words)];
    if (!target && meant.length > 0 && named.length > 0 && !meant.some((id) => named.includes(id)))
      return true;
    const taught = new Set(
      [label, ...examples].flatMap((line) => wordsOf(line)).map(({ text }) => stemOf(text)),
    );
    const isTaught = ({ text }: Word): boolean => taught.has(stemOf(text));
    const strays = strayWords(words, mentionsIn(words, scene));
    return strays.length > 0 && !strays.some(isTaught) && words.filter(isContent).filter(isTaught).length < 2;
  };
  return guesses
    .map((guess, rank) =>
      rank < MOST_DOUBTED && isUngrounded(guess) ? { ...guess, odds: guess.odds * UNGROUNDED } : guess,
    )
    .sort((one, other) => other.odds - one.odds);
}
