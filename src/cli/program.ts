import { Command, Option } from 'commander';
import { address, repeated, seed, shortName, turns, wholeNumber } from './arguments.ts';
import { addContentCommands } from './content-commands.ts';
import type { Context } from './context.ts';
import { DESCRIPTION, VERSION } from './installation.ts';
import { addTableCommands } from './table-commands.ts';
import { addTrialCommands } from './trial-commands.ts';

const CHOICES_OF_NIGHT = ['mode', 'as', 'name', 'seed', 'watch', 'with', 'agent', 'turns'];

/** Each command's code is loaded only when it is run, so that the first frame waits for none of the others. */
export function createProgram(context: Context): Command {
  const program = new Command('tipsy-gnome')
    .description(DESCRIPTION)
    .version(VERSION)
    .showHelpAfterError('Run "tipsy-gnome --help" to see what it takes.')
    .configureOutput({
      writeOut: (text) => context.io.stdout.write(text),
      writeErr: (text) => context.io.stderr.write(text),
    })
    .exitOverride();

  program
    .command('play', { isDefault: true })
    .description('start a night')
    .argument('[scenario]', 'an id from "scenario list", a file, or a pack')
    .addOption(new Option('--mode <mode>', 'the kind of story').choices(['scripted', 'freeform']))
    .option('--as <part>', 'a calling, such as rogue; a character; or a role, such as detective or poet')
    .option('--name <text>', 'what you are called', shortName)
    .option('--seed <n>', 'deal the night that this number gives', seed)
    .addOption(new Option('--continue', 'take up the latest unfinished night').conflicts(CHOICES_OF_NIGHT))
    .addOption(
      new Option(
        '--rewind <time>',
        'play the latest finished night again from a time, such as 9:40',
      ).conflicts(['continue', ...CHOICES_OF_NIGHT]),
    )
    .option('--turns <n>', 'the limit of a mystery or a duel of verse', turns)
    .option('--watch', 'let the night play itself')
    .option('--with <character>', 'invite one of your characters; may be repeated', repeated())
    .option('--agent <url>', 'seat an A2A agent; may be repeated', repeated(address))
    .option('--allow-origin <origin>', "follow an agent's card to this other origin", repeated(address))
    .option('--mcp-config <file>', 'start the MCP servers of a claude_desktop_config.json')
    .option('--grant <id=tools>', 'give a character tools, servers or ask_ID', repeated())
    .option('--allow-tool <name>', 'approve a tool, a server or * without being asked', repeated())
    .option('--sayings <tool>', 'draw sayings from this tool of the --mcp-config file')
    .option('--offline', 'use offline minds, even if there is a key')
    .addOption(
      new Option('--oracle <way>', 'how future.txt is read and written')
        .choices(['mcp', 'direct'])
        .default('mcp'),
    )
    .option('--plain', 'plain lines of text, for screen readers and pipes')
    .addOption(new Option('--json', 'one JSON record for each line of input').conflicts('plain'))
    .action(async (scenario, flags) => (await import('./commands/play.ts')).play(context, scenario, flags));

  program
    .command('replay')
    .description('show a saved night again')
    .argument('[save]', 'any part of its id; the latest by default')
    .option('--as <id>', "through this character's eyes")
    .option('--markdown', 'as Markdown')
    .action(async (save, flags) => (await import('./commands/replay.ts')).replay(context, save, flags));

  program
    .command('simulate')
    .description('play many nights with a bot, and count the endings')
    .argument('[scenario]')
    .option('--nights <n>', 'how many', wholeNumber(1, 1_000_000), 100)
    .option('--as <part>', "the bot's calling")
    .addOption(
      new Option('--bot <bot>', 'how it plays')
        .choices(['idle', 'random', 'spam', 'informed'])
        .default('informed'),
    )
    .option('--seed <n>', 'the first seed', seed, 1)
    .option('--turns <n>', 'the limit of a mystery or a duel of verse', turns)
    .option(
      '--jobs <n>',
      'how many threads share the work (default: one a core, for a long run)',
      wholeNumber(1, 64),
    )
    .option('--json', 'print the counts as JSON')
    .action(async (scenario, flags) =>
      (await import('./commands/simulate.ts')).simulate(context, scenario, flags),
    );

  program
    .command('agents')
    .description('serve the characters and the narrator over A2A, until stopped')
    .argument('[id...]', 'only these')
    .option('--offline', 'use offline minds, even if there is a key')
    .action(async (ids, flags) => (await import('./commands/agents.ts')).agents(context, ids, flags));

  addTableCommands(program, context);
  addTrialCommands(program, context);
  addContentCommands(program, context);

  program
    .command('config')
    .description('show or change the settings')
    .argument('[action]', 'get, set, unset or path')
    .argument('[name]', 'the setting')
    .argument('[value]', 'its value; leave a key out to be asked for it unseen')
    .action(async (action, name, value) =>
      (await import('./commands/config.ts')).config(context, action, name, value),
    );

  program
    .command('doctor')
    .description('check the home, the key, the model, the ports, the MCP child and the terminal')
    .action(async () => (await import('./commands/doctor.ts')).doctor(context));

  return program;
}
