import { cached } from '../engine/cached.ts';
import { THE_ROOM } from '../engine/effects.ts';
import type { Id } from '../engine/id.ts';
import { suggestion } from '../language/suggest.ts';
import type { Mistake, Path } from './content-error.ts';

/** The ids that a file may use. */
export type Vocabulary = Record<'person' | 'item' | 'place' | 'mark' | 'action' | 'fact' | 'part', Id[]>;
type Sort = keyof Vocabulary;

const ANYTHING: Sort[] = ['person', 'item', 'place'];

function each(fields: string, ...sorts: Sort[]): [string, Sort[]][] {
  return fields.split(' ').map((field) => [field, sorts]);
}

/** What each field names. One that is given with its parent, as `put.at`, comes before the plain one. */
const NAMES = new Map([
  ...each(
    'who of in on with to subject enter left foresaw leave senseless knownTo between friends unlessPlaying',
    'person',
  ),
  ...each('evidence.against discredits prizeWith guilty blamed arrested exposedBy', 'person'),
  ...each('item break mimics remove opens open clues covets fake real carries', 'item'),
  ...each('at place summon.to playersStart', 'place'),
  ...each('claim.place', 'place', 'item'),
  ...each('at.who', 'person', 'item'),
  ...each('surrender.to put.at darken.at block move.to target topic thing about here', ...ANYTHING),
  ...each('marked unmark', 'mark'),
  ...each('action', 'action'),
  ...each('fact', 'fact'),
  ...each('by suits', 'part'),
]);
const ALSO: Record<string, string[]> = {
  blamed: ['anyone', 'another', 'culprit', 'innocent'],
  arrested: ['anyone'],
  'did.who': ['anyone'],
};
/** The fields that hold templates, and the slots that these have besides ids. */
const TEMPLATES = [
  'opening',
  'briefing',
  'truth',
  'text',
  'label',
  'fear',
  'entrance',
  'failed',
  'past',
  'lacking',
  'why',
];
const SLOTS = ['who', 'blamed', 'player'];

export function* textsIn(value: unknown, path: Path = []): Generator<{ text: string; path: Path }> {
  if (typeof value === 'string') yield { text: value, path };
  if (typeof value !== 'object' || value === null) return;
  for (const [key, child] of Object.entries(value))
    yield* textsIn(child, [...path, Array.isArray(value) ? Number(key) : key]);
}

export function fieldsOf(path: Path): string[] {
  return path.filter((step) => typeof step === 'string').reverse();
}

export function straySlots(text: string, path: Path, slots: string[]): Mistake[] {
  return [...text.matchAll(/\{([\w-]+)/g)]
    .filter(([, slot = '']) => !slots.includes(slot))
    .map(([, slot = '']) => ({
      path,
      message: `nothing can fill {${slot}} here. ${suggestion(slot, slots)}`,
    }));
}

/** Finds the ids, and the slots in text, that name nothing or the wrong sort of thing. */
export function strayReferences(data: unknown, vocabulary: Vocabulary): Mistake[] {
  const known = new Map<string, Id[]>();
  const idsOf = (sorts: Sort[]): Id[] =>
    cached(known, sorts.join(), () => sorts.flatMap((sort) => vocabulary[sort]));
  return [...textsIn(data)].flatMap(({ text, path }) => {
    const [field = '', parent] = fieldsOf(path);
    const [table, , own] = path;
    if (
      table === 'words' ||
      table === 'voices' ||
      path.includes('scenery') ||
      (table === 'actions' && own === 'target')
    )
      return [];
    const roles =
      table === 'actions'
        ? ['actor', 'target']
        : table === 'turn'
          ? ['actor']
          : path.includes('that')
            ? ['actor']
            : [];
    if (TEMPLATES.includes(field)) return straySlots(text, path, [...SLOTS, ...roles, ...idsOf(ANYTHING)]);
    if (field === 'speech') return straySlots(text, path, []);
    const sorts: Sort[] | undefined =
      path.length === 1 && field === 'prize'
        ? ['item']
        : (NAMES.get(`${parent}.${field}`) ?? NAMES.get(field));
    const ids = sorts && [
      ...idsOf(sorts),
      ...(ALSO[`${parent}.${field}`] ?? ALSO[field] ?? []),
      ...(sorts.some((sort) => ANYTHING.includes(sort)) ? roles : []),
      ...(field === 'who' && (table === 'actions' || table === 'turn') ? [THE_ROOM] : []),
    ];
    if (!ids || ids.includes(text)) return [];
    return { path, message: `there is no ${sorts.join(' or ')} called "${text}". ${suggestion(text, ids)}` };
  });
}
