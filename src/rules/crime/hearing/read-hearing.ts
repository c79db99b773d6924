import type { Intent } from '../../../engine/intent.ts';
import { WAIT } from '../../../engine/intent.ts';
import type { View } from '../../../engine/view.ts';
import { firstOf, mentionsIn } from '../../../language/reading/nouns.ts';
import { anyOf, isNegated, wordsOf } from '../../../language/reading/words.ts';
import { isJudge, judgeIn } from '../roles.ts';

const saysSilence = anyOf('(keep|stay|remain) (silent|quiet)|say nothing|no comment|hold my (tongue|peace)');
const saysConfession = anyOf('i confess|^confess|own up|i did it|it was me|i (took|stole) (it|the)');
const saysInnocent = anyOf(
  'innocen\\w+|(was|did) not (me|do it)|not (me|do it|take it|steal it)|defend myself|never touched',
);
const saysChallenge = anyOf(
  'challenge|cross ?examine|question|lying|lies|liar|hearsay|discredit|break|expose|did you (really |actually )?see|(never|not) (saw|see)|saw nothing|how could|you were (not|out|nowhere)|(had|heard|got) (it|that) from|(made|making) (it|that|this) up',
);
const saysSupport = anyOf(
  '(speak|stand|stick) up for|speak for|vouch|defend|plead for|mercy|innocent|not do it|good (man|lad|gnome|woman|sort)',
);
const saysCall = anyOf('^(i )?call(s| on)?|witness|tell (her|him|them)|back me up|vouch for me|with you');

/** The hearing's own moves are few, and open only while it sits, so their words are matched and not learnt. */
export function readAtHearing(line: string, view: View): Intent | undefined {
  const { self, stage } = view;
  if (!self.hearing) return undefined;
  const words = wordsOf(line);
  const mentions = mentionsIn(words, { view }).filter(({ id }) => id !== self.id && !isJudge(stage, id));
  const [target, item] = [
    firstOf(mentions, 'person'),
    mentions.find(({ id }) => view.carrying.includes(id))?.id,
  ];
  const speech =
    /^\p{Lu}.*[.!?]$/u.test(line) && !/^I (call|challenge|speak|show|keep|stay)/.test(line)
      ? line
      : undefined;
  if (saysSilence(words)) return WAIT;
  if (item && anyOf('show|present|produce|exhibit|evidence|look at')(words))
    return { verb: 'show', target: target ?? judgeIn(stage), item, speech };
  if (!target)
    return saysInnocent(words)
      ? { verb: 'speak_for', target: self.id, speech }
      : saysConfession(words) && !isNegated(words)
        ? { verb: 'confess', speech }
        : undefined;
  if (anyOf('call in')(words)) return undefined;
  if (saysChallenge(words)) return { verb: 'challenge', target, speech };
  if (saysCall(words)) return { verb: 'call_witness', target, speech };
  return saysSupport(words) ? { verb: 'speak_for', target, speech } : undefined;
}
