import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ContentError } from '../../content/content-error.ts';
import { readCardFile } from '../../content/making/card-file.ts';
import type { Character } from '../../content/making/compose.ts';
import { compose } from '../../content/making/compose.ts';
import type { Lorebook } from '../../content/making/lorebook.ts';
import type { Recipe } from '../../content/making/recipe.ts';
import { loadTemplates } from '../../content/making/templates.ts';
import { writeCharacter } from '../../content/making/write-character.ts';
import { writeFiles } from '../../content/making/write-files.ts';
import { filesIn, isFolder } from '../../content/read-file.ts';
import { schemaFiles } from '../../content/schemas.ts';
import type { Id } from '../../engine/id.ts';
import type { Pronouns } from '../../engine/stage.ts';
import { writeWhole } from '../../files/write-file.ts';
import { describeFileError } from '../../language/file-error.ts';
import { callName, idFrom } from '../../language/naming.ts';
import { listOf } from '../../language/template.ts';
import { PERSONA_BYTES } from '../../minds/model/briefing.ts';
import { namesIn } from '../../rules/want-schema.ts';
import type { CharacterSheet } from '../../stories/character.ts';
import { idsTakenIn } from '../../stories/guests.ts';
import { extended } from '../../stories/setting.ts';
import { inStory } from '../../stories/voices.ts';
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
  temperament?: string;
  pronouns?: Pronouns;
  looks?: string;
  pack?: string;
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

export function idFor(context: Context, { id, name }: Recipe): Id {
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
  writeWhole(file, `${JSON.stringify(manifest, null, 2)}\n`);
}

export function packFolder(context: Context, pack: string): string {
  if (isFolder(context.path(pack))) return context.path(pack);
  throw new UsageError(`${pack} is not a pack's folder. "scenario new" makes one.`);
}

/** Where a new character goes, if they may. */
export function folderFor(context: Context, id: Id, { force, checkout, pack }: MakeFlags): string {
  if (checkout && !existsSync(join(ROOT, 'src')))
    throw new UsageError(
      'This is an installed package, and nothing is written into it. Leave out --checkout.',
    );

  const folder = join(pack ? packFolder(context, pack) : checkout ? ROOT : context.home, 'characters', id);
  const existing = pack ? isFolder(folder) && folder : catalogueOf(context).library.characters.get(id);
  if (existing && !force)
    throw new Error(
      `There is already a character called ${id}, in ${existing}. --force replaces them, and --id gives this one another id.`,
    );
  return folder;
}

export function savingCharacter(id: Id, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code
      ? new Error(`${id} could not be saved: ${describeFileError(error)}`)
      : error;
  }
}

function usesOf(id: Id, port: number, { checkout, pack }: MakeFlags): string[] {
  if (pack)
    return [
      `The story's cast can name them, as "${id}: { at: PLACE }". Topics for them to talk of go in life.yaml.`,
    ];
  const [invitation, serve] = checkout
    ? [`npm start -- --with ${id}`, `npm run start:${id}`]
    : [`tipsy-gnome --with ${id}`, `tipsy-gnome agents ${id}`];
  return [`To a night:   ${invitation}`, `As an agent:  ${serve}   (port ${port})`];
}

/** Without the lines and wants that belong to the tavern, unless that is where the pack's story is set. */
function inPack(context: Context, character: Character, pack: string): Character {
  const { scenario } = catalogueOf(context);
  const home = scenario(USUAL_SCENARIO.freeform);
  // A story that names a character who is yet to be made does not load.
  const [story = { ...home, cast: {}, setting: extended({}, {}) }] = readable([context.path(pack)], scenario);
  const { places, items } = story.setting;
  const isThere = (name: Id): boolean => name in places || name in items || name in story.cast;
  const { wants, price } = character.sheet;
  const sheet: CharacterSheet = {
    ...character.sheet,
    entrance: undefined,
    wants: wants.filter((want) => namesIn(want).every(isThere)),
    price: price?.item && !isThere(price.item) ? undefined : price,
  };
  return { ...character, sheet, persona: inStory(character.persona, story, home.setting) };
}

export function make(context: Context, given: Recipe, flags: MakeFlags): void {
  const { card } = catalogueOf(context);
  const { force: _, checkout, pack, temperament, ...overrides } = flags;
  const templates = loadTemplates(TEMPLATES);
  const temperaments = templates.temperaments.map((each) => each.id);
  const recipe = {
    ...given,
    ...overrides,
    temperament: temperament && oneOf('temperament', temperament, temperaments),
  };
  const id = idFor(context, recipe);
  const folder = folderFor(context, id, flags);
  const isReplacing = catalogueOf(context).personaIds().includes(id);
  const port = recipe.port ?? readable(isReplacing ? [id] : [], card)[0]?.port ?? sparePort(context);
  const composed = compose(recipe, id, port, templates);
  const character = pack ? inPack(context, composed, pack) : composed;
  savingCharacter(id, () => {
    // The files point at these, and an installed package may move.
    if (!checkout) writeFiles(join(folder, '..', '..', 'schemas'), schemaFiles());
    writeCharacter(folder, character);
    if (checkout) addStartScript(id);
  });

  const { persona, madeFrom } = character;
  const notes = [
    `Made ${persona.card.name}, from the ${madeFrom.class} class and the ${madeFrom.temperament} temperament, in`,
    `  ${folder}`,
    madeFrom.isGuess && `The temperament is a guess. --temperament chooses one: ${temperaments.join(', ')}.`,
    persona.life && `With no model they can talk on ${persona.life.topics.length} topics.`,
    persona.lore && `Lore entries: ${persona.lore.length}. Each is told when its keys come up.`,
    recipe.leftOut?.length && `Left out: ${listOf(recipe.leftOut)}.`,
    ...Object.entries(PERSONA_BYTES).map(
      ([size, bytes]) =>
        Buffer.byteLength(persona.prompt) > bytes &&
        `The ${size} prompt has room for only the first ${bytes} bytes of persona.md, so put what matters first.`,
    ),
    ...usesOf(id, port, flags),
  ];
  context.print(notes.filter(Boolean).join('\n'));
}

/** `source` is a card file of any kind, or the name of a shipped card. */
export function cardAt(context: Context, source: string): Recipe | Lorebook {
  const shipped = shippedCards();
  const isFile = /[./\\]/.test(source);
  return readCardFile(
    isFile ? context.path(source) : (shipped.get(oneOf('card', source, [...shipped.keys()])) as string),
  );
}

export function makeFromCard(context: Context, source: string, flags: MakeFlags): void {
  const card = cardAt(context, source);
  if (!('name' in card))
    throw new ContentError(
      `${source}: this is a lorebook, and no character. Attach it to one with "character import FILE --into ID".`,
    );
  make(context, card, flags);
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
