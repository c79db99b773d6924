import { existsSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { isCharacterFile } from '../../content/characters.ts';
import { replaceFolder } from '../../content/making/write-files.ts';
import type { PackFiles } from '../../content/packs/pack-files.ts';
import { checkCount, packFilesOf } from '../../content/packs/pack-files.ts';
import { readPackFolder } from '../../content/packs/pack-folder.ts';
import { readPackZip, zipOf } from '../../content/packs/zip.ts';
import { filesIn } from '../../content/read-file.ts';
import { writeWhole } from '../../files/write-file.ts';
import { describeFileError } from '../../language/file-error.ts';
import { idFrom, literal, shortened } from '../../language/naming.ts';
import { capitalise } from '../../language/template.ts';
import type { Scenario } from '../../stories/scenario.ts';
import type { Context } from '../context.ts';
import { UsageError } from '../errors.ts';
import { ROOT } from '../installation.ts';
import { catalogueOf } from '../wiring/catalogue.ts';
import { soundStory } from './check-scenario.ts';

interface PackFlags {
  force?: boolean;
}

const MOST_NAMED = 8;

function saving(what: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new Error(`${what} could not be written: ${describeFileError(error)}`);
  }
}

export function newPack(context: Context, name: string): void {
  const id = idFrom(name);
  if (!id) throw new UsageError(`No id can be made of "${name}". Give a name in Latin letters.`);
  const folder = context.path(id);
  if (existsSync(folder)) throw new Error(`${folder} is there already. Choose another name.`);
  const { 'story.yaml': story, ...others } = readPackFolder(join(ROOT, 'templates', 'story')).files;
  const title = shortened(literal(name === id ? name.split(/[-_]/).map(capitalise).join(' ') : name), 60);
  const titled = String(story).replace(/^title: .*/m, () => `title: ${JSON.stringify(title)}`);
  saving(folder, () => replaceFolder(folder, { ...others, [`${id}.yaml`]: titled }));
  context.print(
    [
      `Made ${title}, a small story to turn into your own, in`,
      `  ${folder}`,
      `To try it out:  tipsy-gnome scenario check ./${id}`,
      `To play it:     tipsy-gnome play ./${id}`,
      `To pass it on:  tipsy-gnome scenario pack ./${id}`,
    ].join('\n'),
  );
}

/** A story's file, with whatever it uses that is neither shipped nor in `files`. */
function borrowedBy(
  context: Context,
  story: Scenario,
  file: string,
  files: PackFiles['files'],
): PackFiles['files'] {
  const { library, charactersIn } = catalogueOf(context);
  const has = (start: string): boolean =>
    Object.keys(files).some((path) => path.toLowerCase().includes(start));
  const { setting } = library.readScenario(file);
  const settingFile = setting && library.settingsFor(file).get(setting);
  const settings =
    settingFile && !has(`settings/${setting}.`) ? [[`settings/${setting}.yaml`, settingFile]] : [];
  const characters = Object.keys(story.cast)
    .filter((id) => !has(`characters/${id}/`))
    .flatMap((id) =>
      [...filesIn(charactersIn(story).folderOf(id), /^(.+)$/)]
        .filter(([name]) => isCharacterFile(name))
        .map(([name, path]) => [`characters/${id}/${name}`, path]),
    );
  const isShipped = (path: string): boolean =>
    ['characters', 'scenarios'].some((folder) => path.startsWith(join(ROOT, folder, sep)));
  return Object.fromEntries(
    [...settings, ...characters].flatMap(([path = '', from = '']) =>
      isShipped(from) ? [] : [[path, readFileSync(from)]],
    ),
  );
}

/** All that a friend needs in order to play a story, once that has been found to have no mistakes. */
function gathered(context: Context, target: string): { story: Scenario; files: PackFiles['files'] } {
  const story = soundStory(context, target);
  const path = context.path(target);
  const file = catalogueOf(context).scenarioFile(target);
  const { files, leftOut } = /\.zip$/i.test(path)
    ? readPackZip(path)
    : file.startsWith(join(path, sep))
      ? readPackFolder(path)
      : { files: { [`${story.id}.yaml`]: readFileSync(file) }, leftOut: [] };
  if (leftOut.length > 0)
    context.warn(
      `Left out, as no part of a story: ${leftOut.slice(0, MOST_NAMED).join(', ')}${leftOut.length > MOST_NAMED ? '…' : '.'}`,
    );
  const whole = Object.entries({ ...files, ...borrowedBy(context, story, file, files) });
  checkCount(path, whole.length);
  const listed = whole.map(([name, bytes]) => ({ path: name, bytes: bytes.length, read: () => bytes }));
  return { story, files: packFilesOf(path, listed).files };
}

export function writePack(context: Context, target: string, { force }: PackFlags): void {
  const { story, files } = gathered(context, target);
  const zip = context.path(`${story.id}.zip`);
  if (existsSync(zip) && !force) throw new Error(`${zip} is there already. --force replaces it.`);
  saving(zip, () => writeWhole(zip, zipOf(story.id, files)));
  context.print(
    `Packed ${story.title}, ${Object.keys(files).length} files, as\n  ${zip}\nA friend can play it with: tipsy-gnome play ${story.id}.zip`,
  );
}

export function installPack(context: Context, target: string, { force }: PackFlags): void {
  const { library } = catalogueOf(context);
  const { story, files } = gathered(context, target);
  const { id, title } = story;
  const existing = library.scenarios.get(id);
  if (existing?.startsWith(join(context.home, 'scenarios', sep)))
    throw new Error(
      `You have a story of your own called ${id}, in ${existing}. Rename or remove that first.`,
    );
  const folder = join(context.home, 'packs', id);
  const taken = existing ?? (existsSync(folder) ? folder : undefined);
  if (taken && !force)
    throw new Error(
      `There is already a story called ${id}, in ${taken}. --force puts this one in its place.`,
    );
  saving(folder, () => replaceFolder(folder, files));
  context.print(`Installed ${title}, in\n  ${folder}\nIt is on the title screen, or: tipsy-gnome play ${id}`);
}
