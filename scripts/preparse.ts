import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, parseDocument } from 'yaml';
import { loadPersona } from '../src/content/characters.ts';
import { ContentError } from '../src/content/content-error.ts';
import { checkedKey, digestOf } from '../src/content/digest.ts';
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

/** A life is the largest file that a night loads, and is right or wrong by itself. */
export function checkedLives(): [string, string][] {
  return readdirSync('characters').flatMap((id): [string, string][] => {
    const file = join('characters', id, 'life.yaml');
    try {
      const { life } = loadPersona(join('characters', id), id);
      return life && existsSync(file)
        ? [[checkedKey(file, digestOf(readFileSync(file, 'utf8'))), JSON.stringify(life)]]
        : [];
    } catch (error) {
      if (error instanceof ContentError) return [];
      throw error;
    }
  });
}
