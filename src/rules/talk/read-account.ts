import type { Account, Enquiry } from '../../engine/acquaintance.ts';
import { LONGEST_ACCOUNT } from '../../engine/acquaintance.ts';
import type { DeedOf } from '../../engine/events.ts';
import type { View } from '../../engine/view.ts';
import { faceIn } from '../../engine/view.ts';
import { literal } from '../../language/naming.ts';
import { anyOf, wordsOf } from '../../language/reading/words.ts';

const REST = '([^.,;!?]+)';
const STATEMENTS: [Enquiry, RegExp][] = [
  ['name', /\b(?:[Mm]y name(?:'s| is)|[Cc]all me|[Nn]ame's|I(?:'m| am) called) (\p{L}+)/u],
  ['origin', new RegExp(`\\bi(?:'?m| am| come| came| hail)(?: originally)? from ${REST}`, 'i')],
  [
    'business',
    new RegExp(`\\bi(?:(?:'?m| am)(?: just| only)? here| came(?: here| in)?) ((?:for|to) ${REST})`, 'i'),
  ],
  [
    'trade',
    new RegExp(
      `\\bi(?:'?m| am| work as)(?: just| only)? ((?:an? (?!bit |little |lot )|the (?=\\w+'s ))${REST})`,
      'i',
    ),
  ],
];
const LONGEST_BARE_ANSWER = 7;
const ASSENT = /^(go on|ok|okay|fine|sure|deal|done|agreed|aye|yeah|all ?right|very well|cheers)( then)?$/i;
const isEvasion = anyOf(
  'none of|no|not|never|nothing|nowhere|why|who|what|yes|mind your|rather|you|hi|hello|thanks',
);

function accountOf(about: Enquiry, words: string): Account | undefined {
  // It will be said back to them.
  const answer = literal(words)
    .trim()
    .replace(/\bmy\b/gi, 'your')
    .replace(/\bme\b/gi, 'you');
  return answer && answer.length <= LONGEST_ACCOUNT ? { about, answer } : undefined;
}

/** What some words plainly say of their speaker. */
export function accountIn(speech: string): Account | undefined {
  const plain = speech.replaceAll('’', "'");
  return STATEMENTS.flatMap(([about, pattern]) => accountOf(about, pattern.exec(plain)?.[1] ?? '') ?? [])[0];
}

/** The question that the player was last asked about themselves, if they have said nothing since. */
export function openEnquiry(view: View): DeedOf<'asked'> | undefined {
  const { self, round } = view;
  const last = self.recent.findLast(({ deed, speech }) =>
    deed.actor === self.id ? speech : deed.kind === 'asked' && deed.target === self.id,
  );
  const deed = last && last.round >= round - 1 ? last.deed : undefined;
  return deed?.kind === 'asked' && deed.enquiry && faceIn(view, deed.actor) ? deed : undefined;
}

/** "Wool merchant" is an answer only to one who has just asked. */
export function answerTo(about: Enquiry, line: string): Account | undefined {
  const bare = line.replace(/^["“\s]*((oh|well|just|only|i'?m|i am),? )*/i, '').replace(/[.,;!"”].*$/, '');
  const words = wordsOf(bare);
  if (
    words.length === 0 ||
    wordsOf(line.replace(/[.!] .*/, '')).length > LONGEST_BARE_ANSWER ||
    isEvasion(words) ||
    ASSENT.test(bare) ||
    line.includes('?')
  )
    return undefined;
  const lower = bare.replace(/^\p{Lu}(?=\p{Ll}|\s)/u, (letter) => letter.toLowerCase());
  if (about === 'origin') return accountOf(about, bare.replace(/^from /i, '').replace(/^The /, 'the '));
  if (/^i /i.test(bare)) return undefined;
  if (about === 'trade')
    return accountOf(about, /^an? /.test(lower) ? lower : `${/^[aeiou]/.test(lower) ? 'an' : 'a'} ${lower}`);
  return accountOf(
    about,
    /^(for|to) /.test(lower) ? lower : /^\w+ing\b/.test(lower) ? lower : `for ${lower}`,
  );
}
