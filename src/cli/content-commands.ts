import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Context } from './context.ts';

function id(text: string): string {
  if (/^[a-z][\w-]{0,39}$/i.test(text) && text.toLowerCase() !== 'constructor') return text.toLowerCase();
  throw new InvalidArgumentError('An id is letters, digits, "-" and "_", starting with a letter.');
}

function brief(text: string): string {
  if (text.length <= 200) return text;
  throw new InvalidArgumentError('It may have at most 200 characters.');
}

function making(command: Command): Command {
  return command
    .option('--id <id>', 'what commands call them', id)
    .option('--class <class>', 'which gives them wants, and any stats that are missing', brief)
    .option('--race <race>', 'gnome, dwarf or anything else', brief)
    .option('--personality <words>', 'which chooses their offline voice', brief)
    .option('--looks <words>', 'what anybody can see of them', brief)
    .option('--temperament <name>', 'their offline voice, in place of a guess', brief)
    .addOption(new Option('--pronouns <which>', 'in place of a guess').choices(['he', 'she', 'they']))
    .option('--pack <folder>', "write into a story's pack, and not into your home")
    .option('--force', 'replace a character who has the same id')
    .option('--checkout', 'write into this checkout, with a start:ID script, and not into your home');
}

const maker = (): Promise<typeof import('./commands/make-character.ts')> =>
  import('./commands/make-character.ts');
const lister = (): Promise<typeof import('./commands/list.ts')> => import('./commands/list.ts');
const checker = (): Promise<typeof import('./commands/check.ts')> => import('./commands/check.ts');

const packer = (): Promise<typeof import('./commands/packs.ts')> => import('./commands/packs.ts');

const STORY_PATH = "its id, its file, or its pack's folder or .zip";

export function addContentCommands(program: Command, context: Context): void {
  const character = program.command('character').description('list, make, import and check characters');
  character
    .command('list', { isDefault: true })
    .description('list the characters, and the cards that can be generated')
    .action(async () => (await lister()).listCharacters(context));
  making(
    character
      .command('new')
      .description('make a character from a few answers')
      .argument('[name]', 'leave it out to be asked', brief),
  ).action(async (name, flags) => (await maker()).makeNew(context, name, flags));
  making(
    character
      .command('generate')
      .description("make a character from one of the game's cards")
      .argument('<card>', 'a name from the list, or a JSON file'),
  ).action(async (card, flags) => (await maker()).makeFromCard(context, card, flags));
  making(
    character
      .command('import')
      .description("make a character from another tool's card, or attach a lorebook")
      .argument('<file>', "a PNG, JSON, YAML or CHARX file, or a character's folder")
      .option('--into <id>', 'attach its lorebook to this character', id),
  ).action(async (file, flags) =>
    (await import('./commands/import-character.ts')).importCharacter(context, file, flags),
  );
  character
    .command('check')
    .description('report every mistake in a character or a card')
    .argument('<file>', "a card, or a character's id, folder or file")
    .action(async (file) => (await checker()).checkCharacter(context, file));

  const scenario = program.command('scenario').description('list, write, check, pack and install stories');
  scenario
    .command('list', { isDefault: true })
    .description('list the scenarios')
    .action(async () => (await lister()).listScenarios(context));
  scenario
    .command('check')
    .description('report every mistake in a scenario, and try it out')
    .argument('<path>', STORY_PATH)
    .action(async (path) => (await import('./commands/check-scenario.ts')).checkScenario(context, path));
  scenario
    .command('new')
    .description('write a small story that plays, as a pack to edit, in this folder')
    .argument('<name>', 'its title, or its id', brief)
    .action(async (name) => (await packer()).newPack(context, name));
  scenario
    .command('pack')
    .description('write a story, with its settings and characters, as one .zip in this folder')
    .argument('<path>', STORY_PATH)
    .option('--force', 'replace a .zip of the same name')
    .action(async (path, flags) => (await packer()).writePack(context, path, flags));
  scenario
    .command('install')
    .description('put a story on the title screen')
    .argument('<path>', "its file, or its pack's folder or .zip")
    .option('--force', 'replace an installed or shipped story of the same id')
    .action(async (path, flags) => (await packer()).installPack(context, path, flags));
}
