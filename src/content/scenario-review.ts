import { PLAYER } from '../engine/conditions.ts';
import { NARRATOR } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { suggestion } from '../language/suggest.ts';
import { KINDS } from '../stories/kinds.ts';
import { LEAST_ROOMS } from '../stories/mystery/puzzle.ts';
import {
  ANYONE,
  MOST_CHARACTERS,
  type Scenario,
  type ScenarioFile,
  type Setting,
} from '../stories/scenario.ts';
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

function partsIn({ callings, roles, cast }: Draft | Scenario, setting: Partial<Setting>): Id[] {
  return [setting.callings, callings, roles, cast].flatMap(keysOf);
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
  const { story = 'heist', roles, cast, mystery } = scenario;
  const wanted = kindOf(scenario)?.roles ?? [];
  const rooms = Object.values(setting.places).filter(({ features }) => !features.includes('exit'));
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

export function vocabularyOf(scenario: Draft | Scenario, setting: Partial<Setting>): Vocabulary {
  const cast = keysOf(scenario.cast);
  const marks = [...textsIn([scenario, setting.setup])]
    .filter(({ path }) => fieldsOf(path)[0] === 'mark' || (path.includes('deals') && path.at(-1) === 'id'))
    .map(({ text }) => text);
  return {
    person: [PLAYER, ...cast],
    item: keysOf(setting.items),
    place: keysOf(setting.places),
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

export function reviewSetting(setting: Partial<Setting>): Mistake[] {
  const taken = [PLAYER, NARRATOR, ...keysOf(setting.places)];
  return keysOf(setting.items).flatMap((id) =>
    check(!taken.includes(id), 'that id is taken. Choose another.', 'items', id),
  );
}

export function reviewScenario(
  scenario: Partial<ScenarioFile>,
  setting: Setting,
  characters: Id[],
): Mistake[] {
  const { cast, goals, steps, rounds } = scenario;
  const vocabulary = vocabularyOf(scenario, setting);
  const taken = [PLAYER, NARRATOR, ...vocabulary.item, ...vocabulary.place];
  const parts = [ANYONE, ...partsIn(scenario, setting)];
  const unmet = strayReferences(setting.setup, vocabulary).map(({ message }) => ({
    path: ['setting'],
    message: `in its setup, ${message}`,
  }));
  return [
    ...strayReferences(scenario, vocabulary),
    ...unmet,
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
