import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Game, recordsIn } from '../testing/processes.ts';

const transcripts = readFileSync(join(import.meta.dirname, 'fixtures', 'transcripts.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const digestOf = (record) =>
  createHash('sha256')
    .update(JSON.stringify({ ...record, save: 0, futureFile: 0, roster: 0 }))
    .digest('hex')
    .slice(0, 12);

test.concurrent.for(transcripts)('$args plays as it was recorded', async ({ args, turns }) => {
  const commands = turns.flatMap(({ command }) => command ?? []);
  const records = recordsIn(await new Game(args).end(`${commands.join('\n')}\n`));
  expect(records.map(({ lines }) => lines.map(({ text }) => text))).toEqual(turns.map(({ lines }) => lines));
  expect(records.map(digestOf)).toEqual(turns.map(({ digest }) => digest));
});
