import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { NARRATOR } from '../engine/events.ts';
import { PLAYER } from '../stories/condition.ts';
import { type Scenario, scenarioFileSchema, settingSchema } from '../stories/scenario.ts';
import { ContentError } from './content-error.ts';
import { readYaml } from './read-file.ts';

const EXTENSION = '.yaml';

/** The fields whose values name a person, place or item. */
// biome-ignore format: a short list
const REFERENCES = new Set([
  'who', 'in', 'at', 'item', 'place', 'target', 'topic', 'on', 'with', 'to', 'subject', 'enter', 'here', 'left', 'open',
  'knownTo', 'clues', 'between', 'friends', 'prizeWith', 'playersStart', 'covets', 'fake', 'real', 'unlessPlaying',
]);

function* references(value: unknown, path: string[]): Generator<{ id: string; path: string[] }> {
  const field = path.findLast((part) => !/^\d+$/.test(part)) ?? '';
  if (typeof value === 'string' && REFERENCES.has(field)) yield { id: value, path };
  if (typeof value !== 'object' || value === null) return;
  for (const [key, child] of Object.entries(value)) yield* references(child, [...path, key]);
}

function mistakesIn(scenario: Scenario): string[] {
  const { setting, cast, steps, rounds } = scenario;
  const ids = [
    PLAYER,
    NARRATOR,
    ...[cast, setting.places, setting.items].flatMap((table) => Object.keys(table)),
  ];
  return [
    ...ids.filter((id, index) => ids.indexOf(id) !== index).map((id) => `"${id}" names two different things`),
    ...[...references(scenario, [])]
      .filter(({ id }) => !ids.includes(id))
      .map(({ id, path }) => `${path.join('.')}: nothing in this scenario is called "${id}"`),
    ...(steps && steps.length !== rounds
      ? [`there are ${steps.length} steps but ${rounds} rounds; each step is one round`]
      : []),
  ];
}

export function scenarioIds(root: string): string[] {
  return readdirSync(join(root, 'scenarios'))
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => name.slice(0, -EXTENSION.length));
}

export function loadScenario(root: string, id: string): Scenario {
  const file = join(root, 'scenarios', id + EXTENSION);
  const written = readYaml(file, scenarioFileSchema);
  const setting = readYaml(join(root, 'scenarios', 'settings', written.setting + EXTENSION), settingSchema);
  const scenario = { ...written, id, setting };
  const mistakes = mistakesIn(scenario);
  if (mistakes.length > 0)
    throw new ContentError(mistakes.map((mistake) => `${file}: ${mistake}`).join('\n'));
  return scenario;
}
