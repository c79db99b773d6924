import { z } from 'zod';
import type { Lore } from '../../stories/character.ts';

// Lorebooks, as cards, SillyTavern, Agnai, NovelAI and RisuAI write them. Any field may be null, missing or of the wrong type.

export const looseText = z.string().catch('');
export const looseList = z
  .union([z.array(looseText), z.string().transform((keys) => keys.split(','))])
  .catch([]);
const flag = z.boolean().optional().catch(undefined);
const count = z.number().optional().catch(undefined);

const entrySchema = z.object({
  keys: looseList,
  secondary_keys: looseList,
  content: looseText,
  enabled: flag,
  disable: flag,
  constant: flag,
  selective: flag,
  selectiveLogic: count,
  case_sensitive: flag,
  match_whole_words: flag,
  insertion_order: count,
});

const OTHER_NAMES: Record<string, keyof z.infer<typeof entrySchema>> = {
  key: 'keys',
  keywords: 'keys',
  keysecondary: 'secondary_keys',
  secondaryKeys: 'secondary_keys',
  secondkey: 'secondary_keys',
  entry: 'content',
  text: 'content',
  alwaysActive: 'constant',
  forceActivation: 'constant',
  caseSensitive: 'case_sensitive',
  matchWholeWords: 'match_whole_words',
  order: 'insertion_order',
  insertorder: 'insertion_order',
};
/** What the secondary keys do, by SillyTavern's number for it. */
const LOGICS = ['also', 'unlessAll', 'unless', 'alsoAll'] as const;

/** Its texts still have their macros, since it may not yet be known whose it is. */
export interface Lorebook {
  lore: Lore;
  /** What it has that could not be used, in words. */
  leftOut: string[];
}

/** The fields that have a value, under the names that `others` gives them. The last source to have one gives it. */
export function renamed(sources: unknown[], others: Record<string, string>): Record<string, unknown> {
  const given = sources
    .flatMap((source) => Object.entries(Object(source)))
    .filter(([, value]) => (value ?? '') !== '');
  return Object.fromEntries(
    given.map(([name, value]) => [Object.hasOwn(others, name) ? others[name] : name, value]),
  );
}

/** A key written as /a pattern/ is never run. Whatever plain words it offers are kept. */
function plainKeys(typed: string): string[] {
  const key = typed.trim();
  const pattern = /^\/(.+)\/[a-z]{0,8}$/.exec(key)?.[1];
  const words = pattern?.replace(/\\b|\(\?:|[()]/g, '').split('|');
  return (words?.filter((each) => /^[\p{L}\p{N} '-]+$/u.test(each)) ?? [key]).filter(Boolean);
}

export function lorebookOf(book: unknown): Lorebook {
  const entries = Object.values(Object(Object(book).entries))
    .map((entry) => entrySchema.parse(renamed([Object(entry).extensions, entry], OTHER_NAMES)))
    .filter(({ content }) => content.trim())
    .sort((one, other) => (one.insertion_order ?? 0) - (other.insertion_order ?? 0));
  const enabled = entries.filter((entry) => entry.enabled !== false && !entry.disable);
  const lore = enabled
    .map((entry): Lore[number] => {
      const secondary = entry.selective ? entry.secondary_keys.flatMap(plainKeys) : [];
      const hasWildcard = entry.keys.some((key) => /^\*|\*$/.test(key));
      return {
        keys: entry.keys.flatMap(plainKeys),
        ...(secondary.length > 0 && { [LOGICS[entry.selectiveLogic ?? 0] ?? 'also']: secondary }),
        always: entry.constant || undefined,
        exactCase: entry.case_sensitive || undefined,
        withinWords: entry.match_whole_words === false || hasWildcard || undefined,
        text: entry.content,
      };
    })
    .filter(({ always, keys }) => always || keys.length > 0);
  const counts = {
    'switched off': entries.length - enabled.length,
    'with no key in plain words': enabled.length - lore.length,
  };
  const leftOut = Object.entries(counts).flatMap(([why, many]) =>
    many > 0 ? `${many} lore ${many === 1 ? 'entry' : 'entries'} ${why}` : [],
  );
  return { lore, leftOut };
}

/** For a file that is nothing but a lorebook. */
export function lorebookIn(json: unknown): Lorebook | undefined {
  const { entries, data, type } = Object(json);
  const listed = Array.isArray(json) ? undefined : type === 'risu' ? data : (entries ?? Object(data).entries);
  return listed && typeof listed === 'object' ? lorebookOf({ entries: listed }) : undefined;
}
