import { ANYONE, PLAYER } from '../engine/conditions.ts';
import { NARRATOR } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { STOCK_WORDS } from '../language/stock-words.ts';
import { suggestion } from '../language/suggest.ts';
import { RULES } from '../rules/rulebook.ts';
import { KINDS } from '../stories/kinds.ts';
import { LEAST_ROOMS } from '../stories/mystery/puzzle.ts';
import { MOST_CHARACTERS, type Scenario, type ScenarioFile } from '../stories/scenario.ts';
import { extended, type Setting, type SettingFile } from '../stories/setting.ts';
import { unsayable } from './characters.ts';
import type { Mistake } from './content-error.ts';
import { fieldsOf, strayReferences, textsIn, type Vocabulary } from './references.ts';

// These run on a file whatever else is wrong with it, so they take nothing of its shape for granted.

function keysOf(table: unknown): string[] {
  return Object.keys(table ?? {});
}

type Draft = Partial<Omit<ScenarioFile, 'setting'>>;

function kindOf({ story }: Draft | Scenario): (typeof KINDS)[ScenarioFile['story']] | undefined {
  return story && Object.hasOwn(KINDS, story) ? KINDS[story] : undefined;
}

function partsIn({ roles, cast }: Draft | Scenario, setting: Setting): Id[] {
  return [setting.callings, roles, cast].flatMap(keysOf);
}

function neverReached({ endings, beats, rounds = 0 }: Draft): Mistake[] {
  const earlier = Array.isArray(endings) ? endings.slice(0, -1) : [];
  return [
    ...earlier.flatMap((ending, at) =>
      check(
        Boolean(ending?.when),
        'with no "when", this hides every ending after it. Give it one, or put it last.',
        'endings',
        at,
      ),
    ),
    ...(Array.isArray(beats) ? beats : []).flatMap((beat, at) =>
      check(
        !(Number(beat?.when?.round) > rounds),
        `that round never comes. Use at most ${rounds}.`,
        'beats',
        at,
        'when',
      ),
    ),
  ];
}

/** What the kind of story needs of the file. */
function reviewKind(scenario: Draft, setting: Setting): Mistake[] {
  const { story = 'open', roles, cast, mystery } = scenario;
  const wanted = kindOf(scenario)?.roles ?? [];
  const rooms = Object.values(setting.places).filter((place) => !place?.features?.includes?.('exit'));
  return [
    ...wanted.flatMap((role) =>
      check(
        keysOf(roles).includes(role),
        `a ${story} needs a ${role}. Add one, as ${role}: { who: ID }.`,
        'roles',
      ),
    ),
    ...check(
      wanted.length === 0 || story in scenario,
      `a ${story} needs a "${story}" section. Copy the one in the shipped ${story}.yaml.`,
      'story',
    ),
    ...check(
      !mystery || rooms.length >= LEAST_ROOMS,
      `a mystery needs ${LEAST_ROOMS} places to search. Add some.`,
      'setting',
    ),
    ...unknownKeys('suspects', mystery?.suspects, keysOf(cast), 'member of the cast').map(
      ({ path, message }) => ({ path: ['mystery', ...path], message }),
    ),
  ];
}

export function vocabularyOf(scenario: Draft | Scenario, setting: Setting): Vocabulary {
  const cast = keysOf(scenario.cast);
  const marks = [...textsIn([scenario, setting.setup, setting.actions])]
    .filter(({ path }) => fieldsOf(path)[0] === 'mark' || (path.includes('deals') && path.at(-1) === 'id'))
    .map(({ text }) => text);
  return {
    person: [PLAYER, ...cast],
    item: keysOf(setting.items),
    place: keysOf(setting.places),
    action: keysOf(setting.actions),
    fact: keysOf(setting.facts),
    part: partsIn(scenario, setting),
    mark: [
      ...marks,
      ...(kindOf(scenario)?.marks ?? []),
      ...partsIn(scenario, setting).map((part) => `as-${part}`),
    ],
  };
}

function unknownKeys(field: string, table: unknown, known: Id[], what: string): Mistake[] {
  return keysOf(table)
    .filter((id) => !known.includes(id))
    .map((id) => ({
      path: [field, id],
      message: `there is no ${what} called "${id}". ${suggestion(id, known)}`,
    }));
}

function check(isSound: boolean, message: string, ...path: PropertyKey[]): Mistake[] {
  return isSound ? [] : [{ path, message }];
}

/** A wording under a key that nothing reads would never be shown. */
function unreadWords(words: unknown): Mistake[] {
  const tellings = Object.values(RULES.deeds).flatMap((deed) => Object.keys(deed.words.tellings));
  const known = [
    ...Object.keys(STOCK_WORDS),
    ...tellings,
    ...tellings.map((key) => key.replace(/(\.you)?$/, '.you')),
  ];
  return unknownKeys('words', words, known, 'wording');
}

/** For a setting's file, or what a scenario adds to one. `others` are the ids that are taken already. */
export function reviewSetting(
  { places, items, words, voices }: Partial<Omit<SettingFile, 'setup'>>,
  others: Id[] = [],
): Mistake[] {
  const taken = [PLAYER, NARRATOR, ...others, ...keysOf(places)];
  return [
    ...keysOf(items).flatMap((id) =>
      check(!taken.includes(id), 'that id is taken. Choose another.', 'items', id),
    ),
    ...unreadWords(words),
    ...keysOf(voices).flatMap((id) =>
      unsayable(Object(voices?.[id])).map(({ path, message }) => ({
        path: ['voices', id, ...path],
        message,
      })),
    ),
  ];
}

export function reviewScenario(
  scenario: Partial<ScenarioFile>,
  shared: Partial<SettingFile>,
  characters: Id[],
): Mistake[] {
  const setting = extended(shared, { ...scenario, voices: undefined, hints: undefined });
  const { cast, goals, steps, rounds } = scenario;
  const vocabulary = vocabularyOf(scenario, setting);
  const taken = [PLAYER, NARRATOR, ...vocabulary.item, ...vocabulary.place];
  const parts = [ANYONE, ...partsIn(scenario, setting)];
  const unmet = strayReferences(
    { setup: shared.setup, actions: shared.actions, facts: shared.facts },
    vocabulary,
  ).map(({ path: [part], message }) => ({
    path: ['setting'],
    message: `in its ${String(part)}, ${message}`,
  }));
  return [
    ...strayReferences(scenario, vocabulary),
    ...unmet,
    ...reviewSetting(scenario, keysOf(shared.places)),
    ...check(
      keysOf(setting.places).length > 0,
      'there is nowhere to stand. Name a setting, or add some places.',
      'setting',
    ),
    ...neverReached(scenario),
    ...reviewKind(scenario, setting),
    ...unknownKeys('cast', cast, characters, 'character'),
    ...unknownKeys('goals', goals, parts, 'calling, role or member of the cast'),
    ...keysOf(cast).flatMap((id) =>
      check(!taken.includes(id), 'that id is taken. Rename the character.', 'cast', id),
    ),
    ...check(
      keysOf(cast).length <= MOST_CHARACTERS,
      `that is too many. Use at most ${MOST_CHARACTERS} characters.`,
      'cast',
    ),
    ...check(
      !goals || keysOf(goals).length > 0,
      `nobody could play this. Add a goal, under "${ANYONE}".`,
      'goals',
    ),
    ...check(
      !Array.isArray(steps) || steps.length === rounds,
      `each step is one round. Write ${steps?.length}, as there are that many steps.`,
      'rounds',
    ),
  ];
}

export function unknownItems(ids: Id[], { items }: Partial<SettingFile>): Mistake[] {
  return ids.flatMap((id, at) =>
    check(
      keysOf(items).includes(id),
      `the setting has no item called "${id}". ${suggestion(id, keysOf(items))}`,
      'without',
      at,
    ),
  );
}
