import type { Intent } from '../../engine/intent.ts';
import { WAIT } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import { echoOf } from '../../language/gist.ts';
import type { Guess } from '../../language/learning/classifier.ts';
import { noMove } from '../../language/reading/clause.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import type { Reading } from '../../language/reading/reading.ts';
import { isNegated, textOf, wordsOf } from '../../language/reading/words.ts';
import { classifier } from '../reading/trained.ts';
import type { TurnOption } from './schema.ts';

const ENQUIRES = /(^|, )(who|whose|what|when|where|why|how)\b(?! about| if)[^.!]*\?$/i;
const PLAIN = 0.6;
const ALIKE = 0.2;
/** A player who hits on this many words of how an option is told has had the same idea. */
const ECHOES = 2;

/** How likely it is that the reader takes two lines for the same sort of move. */
function agreement(one: Guess[], other: Guess[]): number {
  const oddsOf = ({ sense, action }: Guess): number =>
    other.find((each) => each.sense === sense && each.action === action)?.odds ?? 0;
  return one.reduce((total, guess) => total + guess.odds * oddsOf(guess), 0);
}

/** The sentences that could make a choice, with people under the names that the options use. None can, beside a real question. */
function affirmedIn(line: string, view: View): string {
  const sentences = line.split(/(?<=[.!?]) +/);
  if (sentences.some((sentence) => ENQUIRES.test(sentence))) return '';
  const kept = sentences.filter((sentence) => !isNegated(wordsOf(sentence))).join(' ');
  const named = mentionsIn(wordsOf(kept), { view }).filter(
    ({ sort, isPronoun }) => sort === 'person' && !isPronoun,
  );
  return [kept, ...named.map(({ id }) => id).filter((id) => !kept.toLowerCase().includes(id))]
    .join(' ')
    .trim();
}

/** One word will do, when it begins a way of putting just one option. */
function byItsVerb(typed: string, options: TurnOption[]): TurnOption | undefined {
  const word = textOf(wordsOf(typed));
  const [only, another] = options.filter(({ label, examples }) =>
    [label, ...examples].some((phrasing) => wordsOf(phrasing)[0]?.text === word),
  );
  return another ? undefined : only;
}

/** Reads a line as an answer to a forced choice: by the words that it shares with an option, and by its drift. */
export function readChoice(typed: string, view: View): Reading | undefined {
  const { dilemma } = view.self;
  if (!dilemma) return undefined;
  const quoted =
    dilemma.options.find(({ examples }) =>
      examples.some((example) => textOf(wordsOf(example)) === textOf(wordsOf(typed))),
    ) ?? byItsVerb(typed, dilemma.options);
  if (quoted) return { intent: { verb: 'choose', picks: [quoted.id] }, odds: 0.9 };
  const line = affirmedIn(typed, view);
  const words = wordsOf(line);
  if (words.length === 0) return undefined;
  const isAboutIt = dilemma.names.some((name) => echoOf(name, line).share === 1);
  const namesNobody = mentionsIn(words, { view }).every(
    ({ id, sort }) => sort !== 'person' || id === view.self.id,
  );
  const guesses = classifier().guesses(words, view);
  const weighed = [...dilemma.options, { ...dilemma.otherwise, id: undefined, examples: [] }]
    .map(({ id, label, examples, text }) => {
      const phrasings = [label, ...examples];
      const echoes = phrasings.map((phrasing) => echoOf(phrasing, line));
      const isPlain = echoes.some((echo) => echo.share > PLAIN && (echo.words > 1 || words.length < 5));
      const shared = Math.max(...echoes.map((echo) => echo.share * Math.min(echo.words, 2)));
      const drift = Math.max(
        ...phrasings.map((phrasing) => agreement(guesses, classifier().guesses(wordsOf(phrasing), view))),
      );
      const intent: Intent = id ? { verb: 'choose', picks: [id] } : WAIT;
      const isEcho = namesNobody && echoOf(text, line).words >= ECHOES;
      const fits =
        isPlain ||
        isEcho ||
        (isAboutIt && (drift > ALIKE || shared > PLAIN)) ||
        (shared >= 1 && drift > ALIKE);
      return { intent, isPlain, fits, score: Number(isPlain) + ECHOES * Number(isEcho) + shared + drift };
    })
    .sort((one, other) => other.score - one.score);
  const chosen = weighed.find(({ fits }) => fits);
  if (!chosen)
    return isAboutIt
      ? noMove(
          `Which is it? ${[...dilemma.options, dilemma.otherwise].map(({ label }) => label).join(' · ')}.`,
        )
      : undefined;
  const others = weighed.filter((each) => each !== chosen).map(({ intent }) => ({ intent, odds: 0.1 }));
  return { intent: chosen.intent, odds: chosen.isPlain ? 0.9 : 0.6, others };
}
