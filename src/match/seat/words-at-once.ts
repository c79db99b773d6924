import type { Intent } from '../../engine/intent.ts';
import { checkOf, costOf, takesTime } from '../../engine/moves.ts';
import { faceIn, type View } from '../../engine/view.ts';
import { commandFor } from '../../language/commands.ts';
import type { Interpretation } from './interpreter.ts';

const SPOKEN = /^\s*(say\b|shout\b|whisper\b|["“])/i;
const TO_THE_ROOM = /^\s*((say|shout)\s*)?["“]/i;

function wordsAlone({ verb, target, speech }: Intent, view: View): Intent {
  return { verb: verb === 'whisper' ? verb : 'say', target: faceIn(view, target)?.id, speech };
}

/**
 * Among friends, talk cannot wait for the round to close. Words that would take a roll, or one line
 * of talk too many, are spoken at once and count for no more than words.
 */
export function withWordsAtOnce(line: string, ruling: Interpretation, view: View): Interpretation {
  const { intent } = ruling;
  if (!intent?.speech || view.self.gone) return ruling;
  if ('objection' in ruling) return TO_THE_ROOM.test(line) ? { intent: wordsAlone(intent, view) } : ruling;
  if (!takesTime(view, intent)) return ruling;
  const isOneTooMany = costOf(view, intent) === 'talk' && !checkOf(view, intent);
  if (!isOneTooMany && !SPOKEN.test(line)) return ruling;
  const gloss = isOneTooMany ? undefined : `Only words. To make it your move: ${commandFor(intent, view)}`;
  return { intent: wordsAlone(intent, view), gloss };
}
