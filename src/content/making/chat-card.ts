import { z } from 'zod';
import { clean } from '../../language/clean.ts';
import { callName, literal } from '../../language/naming.ts';
import { ContentError } from '../content-error.ts';
import { looseList, looseText, lorebookOf, renamed } from './lorebook.ts';
import { expanded, spokenIn } from './macros.ts';
import type { Recipe } from './recipe.ts';

// Character Cards V1 to V3, and the cards of Pygmalion, text-generation-webui and Agnai.

const fieldsSchema = z.object({
  name: looseText,
  nickname: looseText,
  description: looseText,
  context: looseText,
  appearance: looseText,
  personality: looseText,
  scenario: looseText,
  first_mes: looseText,
  mes_example: looseText,
  alternate_greetings: z.array(looseText).catch([]),
  character_book: z.unknown().optional(),
  persona: z.union([looseText.unwrap(), z.object({ attributes: z.record(z.string(), looseList) })]).catch(''),
});

const OTHER_NAMES: Record<string, keyof z.infer<typeof fieldsSchema>> = {
  char_name: 'name',
  char_persona: 'context',
  char_greeting: 'first_mes',
  greeting: 'first_mes',
  world_scenario: 'scenario',
  example_dialogue: 'mes_example',
  samplechat: 'mes_example',
  alternategreetings: 'alternate_greetings',
  characterbook: 'character_book',
};
/** Fields that are about the file, and say nothing of the character. */
const BOOKKEEPING =
  /^(_?id|spec\w*|kind|avatar|chat|creator\w*|character_?version|create\w+|updated\w+|userid|talkativeness|culture|visualtype|folder|source)$/;
const LONGEST_NAME = 200;
const GREETING_LENGTH = { least: 8, most: 200 };

function lowerKeys(source: unknown): object {
  return Object.fromEntries(Object.entries(Object(source)).map(([key, value]) => [key.toLowerCase(), value]));
}

function personaText(persona: z.infer<typeof fieldsSchema>['persona']): string {
  if (typeof persona === 'string') return persona;
  return Object.entries(persona.attributes)
    .map(([label, values]) => `${label === 'text' ? '' : `${label}: `}${values.join(', ')}`)
    .join('\n');
}

export function recipeFromChatCard(card: unknown, file: string): Recipe {
  // V2 and V3 keep their fields in `data`, often with a V1 copy beside it.
  const given = renamed([card, Object(card).data].map(lowerKeys), OTHER_NAMES);
  const fields = fieldsSchema.parse(given);
  const name = literal(fields.name.slice(0, LONGEST_NAME));
  if (!name)
    throw new ContentError(`${file}:1: this is not a character card, or its "name" is empty. Give it one.`);
  const nickname = literal(fields.nickname.slice(0, LONGEST_NAME));
  const expand = (written: string): string => expanded(written, nickname || callName(name));
  const { lore, leftOut } = lorebookOf(fields.character_book);
  const unread = Object.keys(given).filter(
    (key) =>
      typeof given[key] === 'string' && !Object.hasOwn(fieldsSchema.shape, key) && !BOOKKEEPING.test(key),
  );
  const appearance = fields.appearance && `Appearance: ${fields.appearance}`;
  const about = [fields.description, fields.context, personaText(fields.persona), appearance];
  const greetings = [fields.first_mes, ...fields.alternate_greetings].map((each) =>
    spokenIn(expand(each), GREETING_LENGTH.most),
  );
  return {
    name,
    nickname,
    personality: expand(fields.personality),
    background: expand([...new Set(about)].join('\n')),
    situation: expand(fields.scenario),
    samples: expand(fields.mes_example || fields.first_mes),
    narration: fields.mes_example && fields.first_mes,
    greetings: greetings.filter(({ length }) => length >= GREETING_LENGTH.least),
    lore,
    leftOut: [...unread.slice(0, 10).map((key) => `its "${clean(key).slice(0, 40)}"`), ...leftOut],
    isChatCard: true,
  };
}
