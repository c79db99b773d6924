// Trains the reader on every `*.examples.txt`. The build runs it, and it does nothing while they are unchanged.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Examples } from '../src/language/learning/training.ts';

const OUTPUT = 'src/rules/reading/trained.json';
/** The story whose names the examples use. */
const STORY = 'gem-heist';
const FEWEST_EXAMPLES = 30;

function filesIn(folders: string[], ending: string): string[] {
  return folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
    )
    .filter((path) => path.endsWith(ending))
    .sort();
}

/** A line that begins with "# " names the sense, or the declared action, of those that follow. */
function examplesIn(files: string[]): Map<string, string[]> {
  const sections = files.flatMap((file) => readFileSync(file, 'utf8').split(/^# /m).slice(1));
  return new Map(
    sections.map((section) => section.trim().split(/\s*\n/)).map(([name = '', ...lines]) => [name, lines]),
  );
}

async function trainOn(listed: Map<string, string[]>, digest: string): Promise<string> {
  // The rules import what is about to be made, and so can be loaded only once there is such a file.
  writeFileSync(OUTPUT, JSON.stringify({ digest: '', json: '' }));
  const { classOf, examplesOf, train } = await import('../src/language/learning/training.ts');
  const { allSenses } = await import('../src/rules/reading/senses.ts');
  const { nightOf, playerView } = await import('../src/testing/nights.ts');
  const view = playerView(nightOf(1, 'rogue', STORY));
  const senses = Object.entries(allSenses()).map(
    ([name, { spoken }]): Examples => ({ name, lines: listed.get(name) ?? [], isSpeech: spoken === 'only' }),
  );
  const declared = Object.entries(view.stage.actions).map(
    ([id, action]): Examples => ({
      name: classOf(id, action),
      lines: [...examplesOf(action, view), ...(listed.get(id) ?? [])],
      isSpeech: false,
    }),
  );
  const wanting = senses.filter(({ lines }) => lines.length < FEWEST_EXAMPLES).map(({ name }) => name);
  const stray = [...listed.keys()].filter((name) => !(name in allSenses() || name in view.stage.actions));
  if (wanting.length > 0)
    throw new Error(`These need ${FEWEST_EXAMPLES} examples each: ${wanting.join(', ')}`);
  if (stray.length > 0) throw new Error(`These examples are of no sense or action: ${stray.join(', ')}`);
  const { weights, ...rest } = train([...senses, ...declared], view);
  // As strings, which cost nothing to load until they are parsed.
  return JSON.stringify({
    digest,
    json: JSON.stringify(rest),
    weights: Buffer.from(weights).toString('base64'),
  });
}

const examples = filesIn(['src', 'scenarios'], '.examples.txt');
const sources = [
  ...examples,
  ...filesIn(['scenarios/settings'], '.yaml'),
  ...filesIn(['src/language/learning', 'src/language/reading'], '.ts'),
];
const digest = sources
  .reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256'))
  .digest('hex');
if (!existsSync(OUTPUT) || JSON.parse(readFileSync(OUTPUT, 'utf8')).digest !== digest)
  writeFileSync(OUTPUT, await trainOn(examplesIn(examples), digest));
