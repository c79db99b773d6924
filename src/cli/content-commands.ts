import { type Command, InvalidArgumentError } from 'commander';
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
    .option('--force', 'replace a character who has the same id')
    .option('--checkout', 'write into this checkout, with a start:ID script, and not into your home');
}

const maker = (): Promise<typeof import('./commands/make-character.ts')> =>
  import('./commands/make-character.ts');
const lister = (): Promise<typeof import('./commands/list.ts')> => import('./commands/list.ts');
const checker = (): Promise<typeof import('./commands/check.ts')> => import('./commands/check.ts');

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
      .description('make a character from a Character Card, V1 to V3')
      .argument('<file>', 'a PNG or JSON file'),
  ).action(async (file, flags) => (await maker()).makeFromCard(context, file, flags));
  character
    .command('check')
    .description('report every mistake in a character or a card')
    .argument('<file>', "a card, or a character's id, folder or file")
    .action(async (file) => (await checker()).checkCharacter(context, file));

  const scenario = program.command('scenario').description('list and check scenarios');
  scenario
    .command('list', { isDefault: true })
    .description('list the scenarios')
    .action(async () => (await lister()).listScenarios(context));
  scenario
    .command('check')
    .description('report every mistake in a scenario, and try it out')
    .argument('<file>', 'its file, or its id')
    .action(async (file) => (await checker()).checkScenario(context, file));
}
