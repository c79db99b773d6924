import type { Intent } from '../../engine/intent.ts';
import { preambleLength } from '../../language/reading/preamble.ts';
import type { Word } from '../../language/reading/words.ts';
import { anyOf, textOf } from '../../language/reading/words.ts';
import type { Sense } from '../../language/wording.ts';
import { mainClause } from './weighing.ts';

// Lines that hold a move, and do not mean it.

const HYPOTHETICAL =
  /^(what (if|would happen if|happens if|will happen if|are (my|the) (odds|chances)( of| if| to)?)|(should|would|shall|must)(?= i )|if|unless|how (do|can|would|could|hard is it|to)|(is|would) it (be )?(possible|safe|wise|stupid|a good idea|hard)( to)?|maybe|perhaps|suppose|supposing|imagine|hypothetically|say(?= i (were|was|did) )|i (would(?= .+ if )|wonder( if| whether)?|wish|might(?! as well)|could|almost|nearly|was (going|about) to|thought (about|of)|pretend to (?=steal|punch|hit))|(i )?(am )?(think|thinking|consider|considering|contemplate|debate|tempted)( about| of| to| whether)?(?= \w+ing| to| i(?! will)))(?= |$)/;
const NEGATION =
  /^((no|nope|nah|actually|wait) (, )?)*((i|we|you) )?(\w+ly )?((do|will|would|am|shall|better|had better|would rather) )?((do |try )?(anything|everything) (except|but|other than)|not|never|no longer|refuses?|declines?|avoids?|resists?( the urge)?|refrains? from|decides? (not|against)|chooses? not|holds? off( on)?|stops?( myself from)?|thinks? better of|no way( am)? i( am| will)?|(under )?no circumstances (do|will) i|no(?= \w+ing))( going| gonna| want| try| dare)?( to)?(?= )/;
const takenBack = anyOf(
  'jk|just kidding|kidding|never ?mind|not really|scratch that|or not|no wait|actually no',
);

/** What these deny is the looking away. */
const keepsWatch = anyOf('out of \\w+ sight|\\w+ eyes off');

export interface Veto {
  puzzle: 'negated' | 'hypothetical';
  /** The move without the words that unsay it. */
  rest: Word[];
}

function after(pattern: RegExp, words: Word[]): Word[] | undefined {
  const length = pattern.exec(textOf(words))?.[0].trim().split(' ').length;
  return length === undefined ? undefined : words.slice(length);
}

/** "Do not drink that, it is poisoned!" is called to somebody else. Nobody gives themselves reasons. */
export function isWarning(words: Word[], line: string): boolean {
  const text = textOf(words);
  return text.startsWith('do not ') && (line.endsWith('!') || / , (it|that|they|he|she|there) /.test(text));
}

/** For the words with which a line opens. */
export function openingVeto(words: Word[]): Veto | undefined {
  const wondered = after(HYPOTHETICAL, words);
  if (wondered) return { puzzle: 'hypothetical', rest: wondered };
  const denied = keepsWatch(words) ? undefined : after(NEGATION, words);
  // "I never touched it" denies something past, and forbids nothing.
  return denied && !/[^e]ed$/.test(denied[0]?.text ?? '') ? { puzzle: 'negated', rest: denied } : undefined;
}

/** For the words within a line that has been read as a move. What is said to somebody may hold any. */
export function innerVeto(
  words: Word[],
  { talks, inquires }: Sense,
  { verb }: Intent,
): Veto['puzzle'] | undefined {
  if (verb === 'wait') return undefined;
  const own = talks ? words.slice(0, preambleLength(words) + 1) : mainClause(words);
  // Past a comma or a "like", a "nothing" is no longer the verb's object.
  const end = own.findIndex(({ text }) => text === ',' || text === 'like');
  const isDenied =
    anyOf('not|never|neither|refuses?')(own) || anyOf('nothing|nobody')(end < 0 ? own : own.slice(0, end));
  if ((isDenied && !keepsWatch(own)) || (!talks && takenBack(words))) return 'negated';
  const isChecking = inquires
    ? !anyOf('unless|only if|, if')(words)
    : anyOf('asks? .+ if|(see|check|tell|sense|know|find out|learn|test|as) if')(words);
  return !talks &&
    !isChecking &&
    anyOf('if|unless')(words) &&
    !anyOf('if (i|you) (can|may|please|would)|if possible')(words)
    ? 'hypothetical'
    : undefined;
}
