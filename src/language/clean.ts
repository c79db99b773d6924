import stripAnsi from 'strip-ansi';

/** Controls and format characters, except a joiner or non-joiner within an emoji, or within a word of a script that needs it. */
const UNSEEN =
  /(?!(?<=[^\P{L}\p{Script=Latin}]|\p{M})[\u200c\u200d](?=[\p{L}\p{M}])|(?<=\p{Extended_Pictographic})\u200d(?=\p{Extended_Pictographic}))[\p{Cc}\p{Cf}]/gu;

export function isJoiner(character: string): boolean {
  return character === '\u200c' || character === '\u200d';
}

/** Makes outside text safe to show: one line, with no escapes, controls or characters that reorder text. */
export function clean(text: string): string {
  return stripAnsi(text)
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cs}\p{Variation_Selector}\p{Emoji_Modifier}]/gu, '')
    .replace(UNSEEN, '')
    .normalize()
    .trim();
}

/** Parses JSON that may have come from anybody, and whose text goes to a terminal. */
export function defused<Value>(json: string): Value {
  // A reviver makes parsing ten times slower, and is seldom needed.
  if (!/\\[ubfrt]|[\p{Cc}\p{Cf}]/u.test(json)) return JSON.parse(json);
  return JSON.parse(json, (_key, value) =>
    typeof value === 'string' ? value.replace(UNSEEN, (unseen) => (unseen === '\n' ? unseen : '')) : value,
  );
}
