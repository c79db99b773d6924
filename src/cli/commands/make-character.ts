import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { readCardFile } from '../../content/making/card-file.ts';
import { compose } from '../../content/making/compose.ts';
import type { Recipe } from '../../content/making/recipe.ts';
import { loadTemplates } from '../../content/making/templates.ts';
import { writeCharacter } from '../../content/making/write-character.ts';
import { writeFiles } from '../../content/making/write-files.ts';
import { filesIn } from '../../content/read-file.ts';
import { schemaFiles } from '../../content/schemas.ts';
import type { Id } from '../../engine/id.ts';
import { describeFileError } from '../../language/file-error.ts';
import { callName, idFrom } from '../../language/naming.ts';
import { PERSONA_BYTES } from '../../minds/model/briefing.ts';
import { idsTakenIn } from '../../stories/guests.ts';
import { askInTerminal } from '../ask.ts';
import type { Context } from '../context.ts';
import { oneOf, UsageError } from '../errors.ts';
import { ROOT } from '../installation.ts';
import { USUAL_SCENARIO } from '../wiring/booking.ts';
import { catalogueOf, readable } from '../wiring/catalogue.ts';

export const TEMPLATES: string = join(ROOT, 'templates');
const FIRST_SPARE_PORT = 41260;

export interface MakeFlags {
  id?: string;
  class?: string;
  race?: string;
  personality?: string;
  force?: boolean;
  checkout?: boolean;
}

/** The cards that ship with the game, by name. */
export function shippedCards(): Map<string, string> {
  return filesIn(join(TEMPLATES, 'cards'), /^(.+)\.json$/);
}

function sparePort(context: Context): number {
  const { personaIds, card } = catalogueOf(context);
  const taken = readable(personaIds(), card).map(({ port }) => port);
  let port = FIRST_SPARE_PORT;
  while (taken.includes(port)) port++;
  return port;
}

function idFor(context: Context, { id, name }: Recipe): Id {
  const { scenario } = catalogueOf(context);
  const chosen = id ?? idFrom(callName(name));
  if (!chosen) throw new UsageError(`No id can be made of "${name}". Give one in Latin letters with --id.`);
  const story = scenario(USUAL_SCENARIO.freeform);
  if (idsTakenIn({ ...story, cast: {} }).includes(chosen))
    throw new UsageError(`"${chosen}" means something else in the usual story. Give another id with --id.`);
  return chosen;
}

function addStartScript(id: Id): void {
  const file = join(ROOT, 'package.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  manifest.scripts[`start:${id}`] ??= `npm start --silent -- agents ${id}`;
  writeFileAtomic.sync(file, `${JSON.stringify(manifest, null, 2)}\n`);
}

function make(context: Context, given: Recipe, { force, checkout, ...flags }: MakeFlags): void {
  const { library, card } = catalogueOf(context);
  if (checkout && !existsSync(join(ROOT, 'src')))
    throw new UsageError(
      'This is an installed package, and nothing is written into it. Leave out --checkout.',
    );
  const recipe = { ...given, ...flags };
  const id = idFor(context, recipe);
  const existing = library.characters.get(id);
  if (existing && !force)
    throw new Error(
      `There is already a character called ${id}, in ${existing}. --force replaces them, and --id gives this one another id.`,
    );
  const port = recipe.port ?? readable(existing ? [id] : [], card)[0]?.port ?? sparePort(context);
  const character = compose(recipe, id, port, loadTemplates(TEMPLATES));
  const folder = join(checkout ? ROOT : context.home, 'characters', id);
  try {
    // The files point at these, and an installed package may move.
    if (!checkout) writeFiles(join(context.home, 'schemas'), schemaFiles());
    writeCharacter(folder, character);
    if (checkout) addStartScript(id);
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code
      ? new Error(`${id} could not be saved: ${describeFileError(error)}`)
      : error;
  }

  const { persona, madeFrom } = character;
  const [invitation, serve] = checkout
    ? [`npm start -- --with ${id}`, `npm run start:${id}`]
    : [`tipsy-gnome --with ${id}`, `tipsy-gnome agents ${id}`];
  const notes = [
    `Made ${persona.card.name}, from the ${madeFrom.class} class and the ${madeFrom.temperament} temperament, in`,
    `  ${folder}`,
    persona.lore && `Lore entries: ${persona.lore.length}. A model is told each when its keys come up.`,
    Buffer.byteLength(persona.prompt) > PERSONA_BYTES &&
      `A model is told only the first ${PERSONA_BYTES} bytes of persona.md, so put what matters first.`,
    `To a night:   ${invitation}`,
    `As an agent:  ${serve}   (port ${port})`,
  ];
  context.print(notes.filter(Boolean).join('\n'));
}

/** `source` is a card file of any kind, or the name of a shipped card. */
export function makeFromCard(context: Context, source: string, flags: MakeFlags): void {
  const shipped = shippedCards();
  const isPath = /[./\\]/.test(source);
  make(
    context,
    readCardFile(
      isPath ? context.path(source) : (shipped.get(oneOf('card', source, [...shipped.keys()])) as string),
    ),
    flags,
  );
}

/** With no name, asks for whatever the flags leave open. */
export async function makeNew(context: Context, name: string | undefined, flags: MakeFlags): Promise<void> {
  if (name?.trim()) return make(context, { name }, flags);
  if (!context.canAsk)
    throw new UsageError(
      'Give a name: tipsy-gnome character new "Old Mag" --class druid --personality gruff',
    );
  const { classes, temperaments } = loadTemplates(TEMPLATES);
  const idsOf = (templates: { id: string }[]): string => templates.map(({ id }) => id).join(', ');
  const answer = async (question: string): Promise<string | undefined> =>
    (await askInTerminal(context, question)) || undefined;
  const recipe: Recipe = {
    name: (await answer('Name: ')) ?? '',
    race: flags.race ?? (await answer('Race (any, or none): ')),
    class: flags.class ?? (await answer(`Class (${idsOf(classes)}): `)),
    personality:
      flags.personality ??
      (await answer(`Personality, in your own words (such as ${idsOf(temperaments)}): `)),
  };
  if (!recipe.name) throw new UsageError('A character needs a name.');
  make(context, recipe, flags);
}
