import { oddsOf } from '../../engine/dice.ts';
import type { Intent } from '../../engine/intent.ts';
import { intentKey } from '../../engine/intent.ts';
import { checkOf, complete, refusalOf, takesTime } from '../../engine/moves.ts';
import type { View } from '../../engine/view.ts';
import { clockOf } from '../../language/clock.ts';
import { infinitive } from '../../language/labels.ts';
import { explainPuzzle, explainRefusal } from '../../language/objections.ts';
import { hintFor, percent } from '../../language/odds.ts';
import type { Puzzle, Reading, Understood } from '../../language/reading/reading.ts';
import { asSeenBy } from '../../language/template.ts';
import { followUp, read } from '../../rules/reading/read.ts';
import { isLeaving, needsReferee } from '../../rules/reading/stakes.ts';
import type { Frame } from '../connection.ts';
import { optionFor } from './options.ts';
import { tableTalkIn } from './table-talk.ts';

/** One thing that Enter might do with the line being typed. */
export interface Preview {
  label: string;
  /** Its odds, stakes and cost, or else why it cannot be done. */
  notes: string[];
  /** Sent with the line, it binds the game to this reading. */
  key?: string;
  isRefused?: boolean;
}

const REFEREE: Preview = { label: 'The referee will rule', notes: [] };
const OUT_OF_CHARACTER: Preview = { label: 'Say to the other players', notes: ['out of character'] };

export function readingKey({ intent }: Understood, view: View): string {
  return intentKey(complete(view, intent));
}

/** The line's first reading, if it has one, and then the others. */
export function readingsIn(reading: Reading): Understood[] {
  return [...('intent' in reading ? [reading] : []), ...(reading.others ?? [])];
}

function stakesOf(intent: Intent, view: View): string[] {
  const check = checkOf(view, intent);
  const odds = check && `${intent.ruling || intent.action ? `${check.skill} ` : ''}${percent(oddsOf(check))}`;
  const cost = isLeaving(intent, view)
    ? 'ends your night'
    : takesTime(view, intent)
      ? 'takes the round'
      : 'free';
  return [odds, hintFor(intent, check, view), cost].flatMap((note) => note || []);
}

export function previewOf(understood: Understood, view: View): Preview {
  const intent = complete(view, understood.intent);
  const key = readingKey(understood, view);
  const refusal = refusalOf(view, intent);
  if (refusal) return { key, label: explainRefusal(refusal, view, intent), notes: [], isRefused: true };
  const { label } = optionFor(view, intent);
  const next =
    understood.later === undefined
      ? undefined
      : read(understood.later, view, followUp({}, intent, view, false));
  const then =
    next &&
    ('intent' in next &&
    intentKey(next.intent) !== intentKey(intent) &&
    !refusalOf(view, complete(view, next.intent))
      ? infinitive(view.self.id, complete(view, next.intent), asSeenBy(view))
      : understood.later);
  const until = understood.until && ` until ${clockOf(view.stage, understood.until)}`;
  return {
    key,
    label: `${label}${until || ''}${then ? `, then ${then}` : ''}`,
    notes: stakesOf(intent, view),
  };
}

/** What Enter would do with a line, and then what else the line might mean. */
export function previewsOf(
  line: string,
  { view, thread, hasReferee }: Pick<Frame, 'view' | 'thread' | 'hasReferee'>,
): Preview[] {
  if (tableTalkIn(line, view, false)) return [OUT_OF_CHARACTER];
  const reading = read(line, view, thread);
  const [first, ...others] = readingsIn(reading).map((each) => previewOf(each, view));
  const possible = (...previews: (Preview | undefined)[]): Preview[] =>
    previews.flatMap((each) => (each && !each.isRefused ? each : []));
  if (hasReferee && needsReferee(reading, view)) return [REFEREE, ...possible(first, ...others)];
  if (first && 'intent' in reading) return [first, ...possible(...others)];
  return [
    { label: explainUnread(reading as Puzzle, view), notes: [], isRefused: true },
    ...possible(first, ...others),
  ];
}

/** Somebody who only wonders about a move is told what it would take. */
export function explainUnread(puzzle: Puzzle, view: View): string {
  const intent = puzzle.puzzle === 'hypothetical' && puzzle.wondered && complete(view, puzzle.wondered);
  if (!intent || refusalOf(view, intent)) return explainPuzzle(puzzle, view);
  return `If you did: ${[optionFor(view, intent).label, ...stakesOf(intent, view)].join(' · ')}. To do it, say so.`;
}
