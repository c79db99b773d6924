import { declaredAction } from '../../engine/declared.ts';
import type { Intent } from '../../engine/intent.ts';
import { takesTime } from '../../engine/moves.ts';
import { hasFeature } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { Reading, Understood } from '../../language/reading/reading.ts';
import { isOverTheWall } from '../movement/acrobatics.ts';
import { isTalk } from './weighing.ts';

/** Below these odds of being what was meant, a move that costs something is asked about first. */
const SURE_ENOUGH = { costly: 0.7, drastic: 0.85 };
/** With a referee to hand, the reader keeps only what it is this sure of. */
const CONFIDENT = 0.75;
const RIVAL = 0.25;

export function isLeaving({ verb, target }: Intent, view: View): boolean {
  return verb === 'move'
    ? hasFeature(view.stage, target ?? null, 'exit')
    : verb === 'acrobatics' && isOverTheWall(view);
}

/** Whether a move could cost a friend, or the night. */
export function isDrastic(intent: Intent, view: View): boolean {
  return (
    ['attack', 'steal', 'accuse', 'intimidate', 'change_future', 'confess'].includes(intent.verb) ||
    intent.terms?.threat !== undefined ||
    declaredAction(view.stage, intent.action)?.deed.crime !== undefined ||
    isLeaving(intent, view)
  );
}

/** Whether a reading would cost something, and may well not be what was meant. */
export function isDoubtful({ intent, odds = 1 }: Understood, view: View): boolean {
  if (intent.verb === 'improvise') return takesTime(view, intent);
  return (
    (takesTime(view, intent) || intent.verb === 'undo') &&
    odds < SURE_ENOUGH[isDrastic(intent, view) || intent.action ? 'drastic' : 'costly']
  );
}

/** Words for somebody, with no move close behind them. */
function isPlainSpeech({ intent, others = [] }: Understood & Reading, view: View): boolean {
  const isRivalled = others.some((other) => (other.odds ?? 0) >= RIVAL && takesTime(view, other.intent));
  return isTalk(intent, view) && intent.speech !== undefined && intent.target !== undefined && !isRivalled;
}

/** Talk is never refused, whatever a referee makes of it. */
export function isSurelyTalk(reading: Reading, view: View): boolean {
  return 'intent' in reading && isTalk(reading.intent, view) && (reading.odds ?? 1) >= CONFIDENT;
}

/** Whether a line would go to a referee, if there were one. */
export function needsReferee(reading: Reading, view: View): boolean {
  if (view.self.choices || view.self.offers || view.stage.withheld.includes('improvise')) return false;
  if (reading.isElaborate) return true;
  if ('puzzle' in reading) return ['unknown', 'no-such-thing', 'impossible'].includes(reading.puzzle);
  const { intent, odds } = reading;
  if (isPlainSpeech(reading, view)) return false;
  // With no odds it is an exact command, or has had its yes.
  return (
    odds !== undefined && (odds < CONFIDENT || intent.verb === 'improvise' || intent.question !== undefined)
  );
}
