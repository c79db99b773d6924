import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PALETTE } from './row-list.tsx';

test('every colour that a screen names is in the palette, since any other is drawn as plain text', () => {
  const named = readdirSync(import.meta.dirname, { recursive: true })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => [
      ...readFileSync(join(import.meta.dirname, file), 'utf8').matchAll(/colour: '([a-z]\w*)'/g),
    ])
    .map(([, colour]) => colour);
  expect(new Set(named).size).toBeGreaterThan(3);
  expect(named.filter((colour) => !(colour in PALETTE))).toEqual([]);
});
