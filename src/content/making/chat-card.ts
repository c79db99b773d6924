import * as z from 'zod';
import { clean } from '../../language/clean.ts';
import { callName, literal } from '../../language/naming.ts';
import type { Lore } from '../../stories/character.ts';
import { ContentError } from '../content-error.ts';
import type { Recipe } from './recipe.ts';

// Character Cards V1 to V3. Their many editors leave any field null, missing or of the wrong type.

const text = z.string().catch('');
const flag = z.boolean().optional().catch(undefined);
const list = z.union([z.array(text), z.string().transform((keys) => keys.split(','))]).catch([]);

const entrySchema = z.object({
  keys: list,
  key: list,
  secondary_keys: list,
  content: text,
  enabled: flag,
  disable: flag,
  constant: flag,
  selective: flag,
  case_sensitive: flag,
  insertion_order: z.number().catch(0),
});

const fieldsSchema = z.object({
  name: text,
  nickname: text,
  description: text,
  personality: text,
  scenario: text,
  first_mes: text,
  mes_example: text,
  alternate_greetings: list,
  character_book: z
    .object({ entries: z.preprocess((entries) => Object.values(entries ?? []), z.array(z.unknown())) })
    .catch({ entries: [] }),
});

/** What the cards of Pygmalion and its kin call the same things. */
const OLDER_NAMES: Record<string, string> = {
  char_name: 'name',
  char_persona: 'description',
  char_greeting: 'first_mes',
  world_scenario: 'scenario',
  example_dialogue: 'mes_example',
};
const GREETING_LENGTH = { least: 8, most: 140 };

/** V2 and V3 keep their fields in `data`, often with a V1 copy beside it. */
function fieldsIn(card: object): z.infer<typeof fieldsSchema> {
  const given = [card, Object((card as { data?: unknown }).data)]
    .flatMap(Object.entries)
    .filter(([, value]) => value);
  return fieldsSchema.parse(
    Object.fromEntries(given.map(([name, value]) => [OLDER_NAMES[name] ?? name.toLowerCase(), value])),
  );
}

/** Spells out the macros. The player is not known yet, so they become a slot. */
function expanded(written: string, name: string): string {
  return clean(
    written
      .replace(/^@@.*$|<START>/gim, '')
      .replace(/\{\{\s*char\s*\}\}|<(bot|char)>/gi, () => name)
      .replace(/\{\{\s*user\s*\}\}|<user>/gi, '{player}')
      .replace(/\{\{(?:random|pick)::?([^,:{}]*)[^{}]*\}\}/gi, '$1')
      .replace(/\{\{[^{}]*\}\}/g, ''),
  );
}

/** What is said aloud in an opening message, without the action and the markup around it. */
function greetingIn(message: string): string[] {
  const spoken = /["“]([^"”]+)["”]/.exec(message)?.[1] ?? message.replace(/\*[^*]*\*/g, ' ');
  const line = spoken
    .split('{player}')
    .map((part) => part.replace(/[{}[\]*_`]/g, ''))
    .join('{name}');
  const said = clean(line).replace(/,$/, '.');
  return said.length >= GREETING_LENGTH.least && said.length <= GREETING_LENGTH.most ? [said] : [];
}

/** A key written as /a pattern/ is never run. Whatever plain words it offers are kept. */
function plainKeys(key: string): string[] {
  const pattern = /^\s*\/(.+)\/[a-z]*\s*$/.exec(key)?.[1];
  return (
    pattern
      ?.replace(/\\b|\(\?:|[()]/g, '')
      .split('|')
      .filter((words) => /^[\p{L}\p{N} '-]+$/u.test(words)) ?? [key]
  );
}

function loreIn(entries: unknown[], expand: (written: string) => string): Lore {
  const tidied = (keys: string[]): string[] => keys.flatMap(plainKeys).map(expand).filter(Boolean);
  return entries
    .flatMap((entry) => entrySchema.safeParse(entry).data ?? [])
    .filter(({ enabled, disable }) => enabled !== false && !disable)
    .sort((one, other) => one.insertion_order - other.insertion_order)
    .map(({ keys, key, secondary_keys, selective, constant, case_sensitive, content }) => {
      const also = selective ? tidied(secondary_keys) : [];
      return {
        keys: tidied([...keys, ...key]),
        also: also.length > 0 ? also : undefined,
        always: constant || undefined,
        exactCase: case_sensitive || undefined,
        text: expand(content),
      };
    })
    .filter((entry) => entry.text && (entry.always || entry.keys.length > 0));
}

export function recipeFromChatCard(card: unknown, file: string): Recipe {
  const fields = fieldsIn(Object(card));
  const name = literal(fields.name);
  if (!name)
    throw new ContentError(`${file}:1: this is not a character card, or its "name" is empty. Give it one.`);
  const expand = (written: string): string => expanded(written, literal(fields.nickname) || callName(name));
  return {
    name,
    nickname: literal(fields.nickname),
    personality: expand(fields.personality),
    background: [fields.description, fields.scenario].map(expand).filter(Boolean).join(' '),
    samples: expand(fields.mes_example || fields.first_mes),
    greetings: [fields.first_mes, ...fields.alternate_greetings].map(expand).flatMap(greetingIn),
    lore: loreIn(fields.character_book.entries, expand),
  };
}
