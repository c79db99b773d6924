import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, ROOT } from '../../src/cli/installation.ts';
import { entry } from '../../src/engine/id.ts';
import { best } from '../../src/engine/ranking.ts';
import { mapValues } from '../../src/stories/staging.ts';
import { imageWith } from '../../src/testing/card-images.ts';
import { scratchFolder, seeds, written } from '../../src/testing/nights.ts';
import { environment } from '../../src/testing/processes.ts';
import type { Figure } from './figures.ts';
import { median } from './figures.ts';

const RUNS = 5;
/** Has the game say, as it exits, the most memory that it held. */
const REPORT =
  'data:text/javascript,process.on("exit",()=>console.error("\\n"+process.resourceUsage().maxRSS))';

const CARD = { name: 'Ada', description: 'Ada is a cat. She likes fish.', first_mes: '"Well?"' };
const STORY = readFileSync(join(ROOT, 'scenarios', 'ferry.yaml'), 'utf8');

type Trial = [name: string, command: string[], content: string | Buffer];

const IMPORT = ['character', 'import', '--force'];
const SIMULATE = ['simulate', '--nights', '1'];
const greeting = (size: number): Trial => [
  'card.json',
  IMPORT,
  JSON.stringify({ ...CARD, first_mes: '“'.repeat(size / 3) }),
];
const keys = (count: number, indent = ''): string =>
  seeds(count)
    .map((at) => `${indent}key${at}: 1\n`)
    .join('');
const innerKeys = (count: number): Trial => [
  'story.yaml',
  SIMULATE,
  STORY.replace('  deck:\n', `  deck:\n${keys(count, '    ')}`),
];

const GOOD: Record<string, Trial> = {
  card: ['card.png', IMPORT, imageWith({ chara: CARD })],
  story: ['story.yaml', SIMULATE, STORY],
};
const BAD: [string, keyof typeof GOOD, Trial][] = [
  [
    'a PNG that claims 2 GB',
    'card',
    [
      'card.png',
      IMPORT,
      Buffer.concat([imageWith({}).subarray(0, 33), Buffer.from('7fffffff744558746162', 'hex')]),
    ],
  ],
  ['400 KB of unclosed quotes', 'card', greeting(400_000)],
  ['30,000 unknown keys', 'story', ['story.yaml', SIMULATE, STORY + keys(30_000)]],
  ['a circular alias', 'story', ['story.yaml', SIMULATE, `${STORY}hints: &a [*a]\n`]],
];

function measured([name, command, content]: Trial): { ms: number; megabytes: number } {
  const args = ['--import', REPORT, BIN, ...command, written(scratchFolder(), name, content)];
  const runs = seeds(RUNS).map(() => {
    const started = performance.now();
    const { stderr } = spawnSync(process.execPath, args, { env: environment(), encoding: 'utf8' });
    return { ms: performance.now() - started, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
  });
  return { ms: median(runs.map(({ ms }) => ms)), megabytes: median(runs.map(({ megabytes }) => megabytes)) };
}

export async function fileFigures(): Promise<Figure[]> {
  const good = mapValues(GOOD, measured);
  const bad = BAD.map(([name, like, trial]) => ({ name, own: measured(trial), usual: entry(good, like) }));
  const worst = (measure: 'ms' | 'megabytes', title: string): Figure => {
    const { name, own, usual } = best(
      bad,
      (each) => each.own[measure] / each.usual[measure],
    ) as (typeof bad)[number];
    const unit = measure === 'megabytes' ? 'MB' : undefined;
    return {
      name: `${title} (${name})`,
      value: own[measure],
      baseline: usual[measure],
      of: 'a good file',
      most: 2,
      unit,
    };
  };
  const tenfold = (name: string, trial: (size: number) => Trial, size: number): Figure => ({
    name,
    value: measured(trial(size)).ms,
    baseline: measured(trial(size / 10)).ms,
    of: 'a tenth the size',
    most: 10,
  });
  return [
    worst('ms', 'Slowest bad file'),
    worst('megabytes', 'Most memory for a bad file'),
    tenfold('900 KB of unclosed quotes', greeting, 900_000),
    tenfold('30,000 unknown keys within a field', innerKeys, 30_000),
  ];
}
