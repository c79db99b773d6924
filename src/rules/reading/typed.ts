/** A line as it was typed, and with its speech blanked out, so that a word is at the same index in both. */
export interface Typed {
  whole: string;
  line: string;
  quoted?: string;
  /** Whether it has a part between asterisks. */
  isActed: boolean;
}

const QUOTATION = /["“](.+?)(?:["”]|$)/g;
const SINGLE_QUOTATION = /(?<=^|\s)['‘](.+)['’](?=\s|$)/g;
const AFTER_A_COLON = /(?<=\b(?:say|whisper|murmur|mutter|shout|yell)s?\b[^:]{0,30}:)(.+)$/gi;
const BETWEEN_ACTIONS = /(?<=^|\*)([^*]+)(?=\*|$)/g;

/** Beside `*an action*`, whatever is not between asterisks is said. */
function besideActions(whole: string): RegExpExecArray[] {
  if (!/\*[^*]+\*/.test(whole)) return [];
  const isOutside = ({ index }: RegExpExecArray): boolean =>
    whole.slice(0, index).split('*').length % 2 === 1;
  return [...whole.matchAll(BETWEEN_ACTIONS)].filter(
    (part) => isOutside(part) && !/^\W*((and|then|i)\W*)*$/i.test(part[0]),
  );
}

export function typedOf(whole: string): Typed {
  const quotations =
    [
      [...whole.matchAll(QUOTATION)],
      [...whole.matchAll(SINGLE_QUOTATION)],
      besideActions(whole),
      [...whole.matchAll(AFTER_A_COLON)],
    ].find(({ length }) => length > 0) ?? [];
  const line = quotations.reduce(
    (text, { 0: quotation, index }) =>
      text.slice(0, index) + ' '.repeat(quotation.length) + text.slice(index + quotation.length),
    whole,
  );
  const quoted = quotations
    .map(([, words = '']) => words.trim())
    .join(' ')
    .replace(/,$/, '.');
  return {
    whole,
    line: line.replaceAll('*', ' '),
    quoted: quoted || undefined,
    isActed: whole.includes('*'),
  };
}
