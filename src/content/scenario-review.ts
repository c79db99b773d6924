import { NARRATOR } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { suggestion } from '../language/suggest.ts';
import { PLAYER } from '../stories/condition.ts';
import { ANYONE, MOST_CHARACTERS, type ScenarioFile, type Setting } from '../stories/scenario.ts';
import type { Mistake } from './content-error.ts';
import { fieldsOf, strayReferences, textsIn, type Vocabulary } from './references.ts';

// These run on a file whatever else is wrong with it, so they take nothing of its shape for granted.

function keysOf(table: unknown): string[] {
  return Object.keys(table ?? {});
}

export function vocabularyOf(
  scenario: Partial<Omit<ScenarioFile, 'setting'>>,
  setting: Partial<Setting>,
): Vocabulary {
  const cast = keysOf(scenario.cast);
  const marks = [...textsIn([scenario, setting.setup])]
    .filter(({ path }) => fieldsOf(path)[0] === 'mark' || (path.includes('deals') && path.at(-1) === 'id'))
    .map(({ text }) => text);
  return {
    person: [PLAYER, ...cast],
    item: keysOf(setting.items),
    place: keysOf(setting.places),
    mark: [...marks, ...[...keysOf(setting.callings), ...cast].map((part) => `as-${part}`)],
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
  const parts = [ANYONE, ...keysOf(setting.callings), ...keysOf(cast)];
  const unmet = strayReferences(setting.setup, vocabulary).map(({ message }) => ({
    path: ['setting'],
    message: `in its setup, ${message}`,
  }));
  return [
    ...strayReferences(scenario, vocabulary),
    ...unmet,
    ...unknownKeys('cast', cast, characters, 'character'),
    ...unknownKeys('goals', goals, parts, 'calling or member of the cast'),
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
