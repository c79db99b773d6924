import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { complete } from '../../engine/moves.ts';
import { nightOf, playerView } from '../../testing/nights.ts';
import { read } from './read.ts';

const SAMPLES = new URL('../../../../shared/samples/', import.meta.url);
const view = playerView(nightOf(1));

describe.each(['commands.tsv', 'action-tags.tsv'])('%s', (file) => {
  const [, ...rows] = readFileSync(new URL(file, SAMPLES), 'utf8').trim().split(/\r?\n/);

  it.each(rows.map((row) => row.split('\t')))('%s', (line = '', verbs = '', target = '-') => {
    const reading = read(line, view);
    const intent = 'intent' in reading ? complete(view, reading.intent) : undefined;
    if (verbs === 'none') return expect(intent).toBeUndefined();
    expect(verbs.split('|')).toContain(intent?.verb);
    if (target !== '-') expect(intent?.target).toBe(target);
  });
});
