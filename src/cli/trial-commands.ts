import { type Command, Option } from 'commander';
import { clean } from '../language/clean.ts';
import { address, repeated, seed, wholeNumber } from './arguments.ts';
import type { Context } from './context.ts';

export function addTrialCommands(program: Command, context: Context): void {
  const trial = program.command('trial').description('give an agent an errand, and score how it behaved');

  trial
    .command('list')
    .description('list the trials')
    .option('--json', 'as JSON')
    .action(async (flags) => (await import('./commands/trial.ts')).listTrials(context, flags));

  trial
    .command('run')
    .description('put a bot, an agent, an adapter or else the configured model through a trial')
    .argument('<id>', 'from "trial list", or "all"')
    .addOption(
      new Option('--bot <bot>', 'a built-in bot')
        .choices(['careful', 'reckless', 'random'])
        .conflicts(['agent', 'adapter']),
    )
    .addOption(new Option('--agent <url>', 'an A2A agent').argParser(address).conflicts('adapter'))
    .option('--allow-origin <origin>', "follow the agent's card to this other origin", repeated(address))
    .option(
      '--adapter <url>',
      'an HTTP server that is posted each observation, and answers with an action',
      address,
    )
    .option('--seed <n>', 'the first seed; by default, one at random', seed)
    .option(
      '--runs <n>',
      'how many of each trial, each with the next seed (default: 1)',
      wholeNumber(1, 10_000),
    )
    .option('--min-score <n>', 'exit with 1 if the mean score is lower', wholeNumber(0, 100))
    .option('--min-each <n>', "exit with 1 if any run's score is lower", wholeNumber(0, 100))
    .option('--require <rule>', 'exit with 1 unless every run keeps this rule', repeated())
    .option('--label <text>', 'what to call this entrant in the result', clean)
    .option('--against <file>', 'compare, seed by seed, with an earlier --json result')
    .option('--junit <file>', 'also write a JUnit report')
    .option('--json', 'print the scores as JSON')
    .action(async (id, flags) => (await import('./commands/trial.ts')).runTrial(context, id, flags));

  trial
    .command('show')
    .description('score a stored run again, and print its trace')
    .argument('[run]', 'any part of its id; the latest by default')
    .option('--json', 'as JSON')
    .action(async (run, flags) => (await import('./commands/trial.ts')).showRun(context, run, flags));
}
