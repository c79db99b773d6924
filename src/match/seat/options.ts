import { cached, memoised } from '../../engine/cached.ts';
import { type Check, oddsOf } from '../../engine/dice.ts';
import { type Intent, intentKey } from '../../engine/intent.ts';
import { checkOf, legalMoves, takesTime } from '../../engine/moves.ts';
import type { Stage } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { commandFor } from '../../language/commands.ts';
import { labelFor, ownWording } from '../../language/labels.ts';
import { hintFor } from '../../language/odds.ts';
import { isContent, isTypoOf, wordsOf } from '../../language/reading/words.ts';
import { offeredWording, type Wording } from '../../language/story-words.ts';
import { fill } from '../../language/template.ts';
import type { MoveOption } from '../connection.ts';

const NEAREST = 3;

/** Some hundreds of moves are legal at each pause, and nearly all were at the last. */
const wordingsOn = memoised((_: Stage) => new Map<string, Wording>(), new WeakMap());

function wordingOf(view: View, intent: Intent): Wording {
  const word = (): Wording => ({ command: commandFor(intent, view), label: labelFor(intent, view) });
  // A move in the player's own words has a label that its key does not settle.
  if (intent.speech ?? intent.tone ?? intent.question ?? intent.stunt) return word();
  const key = `${view.self.id} ${intentKey(intent)} ${intent.doom?.subject} ${intent.poised} ${ownWording(intent, view)}`;
  return cached(wordingsOn(view.stage), key, word);
}

export function optionFor(
  view: View,
  intent: Intent,
  check: Check | undefined = checkOf(view, intent),
): MoveOption {
  const { command, label, folder, hint } = offeredWording(intent, view) ?? wordingOf(view, intent);
  const scripted = view.self.choices?.find((choice) => intentKey(choice.intent) === intentKey(intent));
  return {
    intent,
    command,
    folder,
    label: scripted ? fill(scripted.label, {}, { stage: view.stage, you: view.self.id }) : label,
    odds: check && oddsOf(check),
    hint: hint ?? hintFor(intent, check, view),
    free: !takesTime(view, intent),
  };
}

export function optionsFor(view: View): MoveOption[] {
  return legalMoves(view).map(({ intent, check }) => optionFor(view, intent, check));
}

/** The legal commands most like a line that could not be carried out. */
export function nearestCommands(
  line: string,
  intent: Intent | undefined,
  moves: MoveOption[],
  fallback: MoveOption[],
): string[] {
  const typed = wordsOf(line.slice(0, 200))
    .filter(isContent)
    .map(({ text }) => text);
  const likeness = ({ command, intent: legal }: MoveOption): number => {
    const words = command.split(' ');
    const shared = typed.filter((word) =>
      words.some((other) => other === word || isTypoOf(word, other)),
    ).length;
    const sameVerb = Number(legal.verb === intent?.verb);
    return shared + sameVerb === 0
      ? 0
      : shared + 2 * sameVerb + Number(fallback.some((move) => move.command === command)) - words.length / 20;
  };
  const alike = moves
    .map((move) => ({ move, score: likeness(move) }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .map(({ move }) => move);
  return (alike.length > 0 ? alike : fallback).slice(0, NEAREST).map(({ command }) => command);
}
