import type { Outline } from './outline.ts';

/** The same for "Sleight of Hand" and "sleight_of_hand", and for "playersStart" and "players start". */
export function spelling(word: string): string {
  return word.toLowerCase().replace(/[\s_'’-]/g, '');
}

function properly(word: string, choices: string[], patterns: RegExp[]): string {
  const lowered = word.trim().toLowerCase();
  return (
    choices.find((choice) => spelling(choice) === spelling(word)) ??
    (patterns.some((pattern) => pattern.test(lowered)) ? lowered : word)
  );
}

/**
 * Data as people type it, put as its schema would have it: fields, ids and choices in any letter case,
 * numbers in quotes, and fields left empty. `tidy` is applied to each text.
 */
export function respell(value: unknown, outline: Outline, tidy: (text: string) => string): unknown {
  if (typeof value === 'string') {
    const isNumber = /^\s*\d+\s*$/.test(value) && (outline.takes('integer') || outline.takes('number'));
    return isNumber ? Number(value) : properly(tidy(value), outline.choices, outline.patterns);
  }
  if (Array.isArray(value)) return value.map((item, index) => respell(item, outline.at([index]), tidy));
  if (typeof value !== 'object' || value === null) return value;
  const { fields, keys } = outline;
  // An empty field that the schema does not know is kept, to be reported: it may be the rest of a sentence.
  const isLeftEmpty = ([key, child]: [string, unknown]): boolean =>
    child === null && (fields.includes(properly(key, fields, [])) || !outline.isClosed);
  const filled = Object.entries(value).filter((field) => !isLeftEmpty(field));
  const respelt: Record<string, unknown> = Object.create(null);
  for (const [typed, child] of filled) {
    const proper = properly(tidy(typed), fields, keys.patterns);
    // Given twice, in two spellings, the odd one is left to be reported.
    const key = proper !== typed && (proper in respelt || Object.hasOwn(value, proper)) ? typed : proper;
    respelt[key] = respell(child, outline.at([key]), tidy);
  }
  return { ...respelt };
}
