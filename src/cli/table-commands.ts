import { type Command, Option } from 'commander';
import { address, seed, shortName, wholeNumber } from './arguments.ts';
import type { Context } from './context.ts';
import { USUAL_PORT } from './installation.ts';

const OFFLINE = 'use offline minds, even if there is a key';

export function addTableCommands(program: Command, context: Context): void {
  program
    .command('host')
    .description('run a table that lasts, for friends and agents to share')
    .argument('[scenario]', 'an open night with callings; the last one hosted by default')
    .option('--port <n>', 'where to listen', wholeNumber(0, 65_535), USUAL_PORT)
    .option('--bind <address>', 'the address to listen on', '127.0.0.1')
    .option('--public-url <url>', 'where guests reach it, behind a proxy', address)
    .option('--round-seconds <n>', 'how long a round waits for its players', wholeNumber(1, 86_400), 90)
    .option('--seed <n>', 'deal the next night from this number, and those after it from the next', seed)
    .option(
      '--keep-runs <n>',
      "how many of its visitors' finished trials it keeps",
      wholeNumber(1, 100_000),
      500,
    )
    .option('--no-trials', 'offer no trials to visitors')
    .option('--offline', OFFLINE)
    .action(async (scenario, flags) => (await import('./commands/host.ts')).host(context, scenario, flags));

  program
    .command('invite')
    .description('print an invitation to your table')
    .argument('<name>', 'what they are called', shortName)
    .option('--as <calling>', 'their calling; by default, whichever fewest have')
    .addOption(new Option('--revoke', 'withdraw their invitation instead').conflicts('as'))
    .action(async (name, flags) => (await import('./commands/invite.ts')).invite(context, name, flags));

  program
    .command('join')
    .description("sit down at somebody's table")
    .argument('<url>', 'your invitation')
    .option('--plain', 'plain lines of text, for screen readers and pipes')
    .action(async (url, flags) => (await import('./commands/join.ts')).join(context, url, flags));

  program
    .command('mcp')
    .description('let an MCP host play a night of its own, over stdio')
    .argument('[scenario]', 'an id from "scenario list", or a file')
    .option('--as <part>', 'a calling, a character or a role')
    .option('--name <text>', 'what it is called', shortName)
    .option('--seed <n>', 'deal the night that this number gives', seed)
    .option('--offline', OFFLINE)
    .action(async (scenario, flags) => (await import('./commands/mcp.ts')).mcp(context, scenario, flags));
}
