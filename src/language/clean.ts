import { stripVTControlCharacters } from 'node:util';

/** Makes outside text safe to show: one line, with no escapes, controls or characters that reorder text. */
export function clean(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Variation_Selector}\p{Emoji_Modifier}]/gu, '')
    .normalize()
    .trim();
}

/** Parses JSON that may have come from anybody, and whose text goes to a terminal. */
export function defused<Value>(json: string): Value {
  // A reviver makes parsing ten times slower, and is seldom needed.
  if (!/\\[ubfrt]|[\p{Cc}\p{Cf}]/u.test(json)) return JSON.parse(json);
  return JSON.parse(json, (_key, value) =>
    typeof value === 'string' ? value.replace(/(?!\n)[\p{Cc}\p{Cf}]/gu, '') : value,
  );
}
