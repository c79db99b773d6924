import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, parseDocument } from 'yaml';
import { loadPersona } from '../src/content/characters.ts';
import { ContentError } from '../src/content/content-error.ts';
import { checkedKey, digestOf } from '../src/content/digest.ts';
import { Library, loadSetting } from '../src/content/library.ts';
import { loadWeekPlan } from '../src/content/weeks.ts';
import { clean } from '../src/language/clean.ts';

/** Each shipped YAML file as JSON, by the digest of its text. */
export function preparse(): Record<string, string> {
  const files = ['characters', 'scenarios', 'wizard_data'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
  );
  // A file with a mistake in it is left for the game to report, with its line.
  const texts = files
    .filter((path) => path.endsWith('.yaml'))
    .map((path) => readFileSync(path, 'utf8'))
    .filter((text) => parseDocument(text).errors.length === 0);
  return Object.fromEntries(
    texts.map((text) => [
      digestOf(text),
      JSON.stringify(parse(text), (_, value) => (typeof value === 'string' ? clean(value) : value)),
    ]),
  );
}

function yamlIn(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => (name.endsWith('.yaml') ? join(folder, name) : []));
}

function checked(file: string, load: () => unknown, against?: string[]): [string, string][] {
  try {
    return existsSync(file)
      ? [[checkedKey(file, digestOf(readFileSync(file, 'utf8')), against), JSON.stringify(load())]]
      : [];
  } catch (error) {
    if (error instanceof ContentError) return [];
    throw error;
  }
}

/** The largest files that a night loads, checked as well as parsed. */
export function checkedFiles(): [string, string][] {
  const library = new Library(['.']);
  return [
    ...[...library.characters].flatMap(([id, folder]) =>
      (['life', 'voice'] as const).flatMap((part) =>
        checked(join(folder, `${part}.yaml`), () => loadPersona(folder, id)[part]),
      ),
    ),
    ...yamlIn(join('scenarios', 'settings')).flatMap((file) => checked(file, () => loadSetting(file))),
    ...yamlIn(join('scenarios', 'weeks')).flatMap((file) => checked(file, () => loadWeekPlan(file))),
    ...yamlIn('scenarios').flatMap((file) =>
      checked(file, () => library.readScenario(file), [...library.settingsFor(file).values()]),
    ),
  ];
}
