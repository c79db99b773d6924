import type { Action } from '../../engine/action.ts';
import { memoised } from '../../engine/cached.ts';
import type { Intent } from '../../engine/intent.ts';
import { complete } from '../../engine/moves.ts';
import type { View } from '../../engine/view.ts';
import { commandFor, nounFor } from '../../language/commands.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import { wordsOf } from '../../language/reading/words.ts';

const ARTICLES = /\b(the|an?) /g;

function plain(command: string): string {
  return command.toLowerCase().replace(ARTICLES, '');
}

const commandsOn = memoised(
  (view: View) =>
    memoised(
      (action: Action) =>
        new Map(action.offers(view).map((intent) => [plain(commandFor(intent, view)), intent])),
    ),
  new WeakMap(),
);

/** The line with each name as a command spells it. */
function respelt(line: string, view: View): string {
  const words = wordsOf(line);
  const names = mentionsIn(words, { view }).filter(({ isPronoun }) => !isPronoun);
  return words
    .flatMap(({ text }, index) => {
      const name = names.find(({ from, to }) => from <= index && index < to);
      return name ? (name.from === index ? nounFor(name.id, view) : []) : text;
    })
    .join(' ');
}

/** The move whose own command a line is, give or take an article or another name for the same thing. */
export function exactCommand(line: string, view: View): Intent | undefined {
  return (
    commandSpelt(plain(line), view) ??
    (/^[\p{L} '-]+$/u.test(line) ? commandSpelt(plain(respelt(line, view)), view) : undefined)
  );
}

function commandSpelt(typed: string, view: View): Intent | undefined {
  for (const action of Object.values(view.stage.rules.actions)) {
    const { command } = action.words;
    const intent =
      typeof command === 'string' && !typed.startsWith(command)
        ? undefined
        : commandsOn(view)(action).get(typed);
    if (intent) return intent;
  }
  return view.self.choices?.find(({ intent }) => plain(commandFor(intent, view)) === typed)?.intent;
}

/** An offer may be of any sum, and so cannot be looked up. It is exact if the game would word it so. */
export function isOwnWording(line: string, intent: Intent, view: View): boolean {
  return plain(commandFor(complete(view, intent), view)) === plain(line);
}
