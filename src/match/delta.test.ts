import fc from 'fast-check';
import { expect, test } from 'vitest';
import { howMany } from '../testing/nights.ts';
import { diff, patch } from './delta.ts';

const stored = (value) => JSON.parse(JSON.stringify(value));

test('a delta that has been stored turns any value into any other', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { depthSize: 'small' },
      fc.constantFrom(null, true, 0, 1, '', 'a'),
      fc.array(tie('value'), { maxLength: 5 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'in', 'cut', 'length', 'constructor'), tie('value')),
    ),
  }));
  fc.assert(
    fc.property(value, value, (before, after) => {
      const delta = diff(before, after);
      expect(JSON.stringify(stored(patch(stored(before), delta && stored(delta))), sorted)).toBe(
        JSON.stringify(after, sorted),
      );
    }),
    { seed: 1, numRuns: howMany(1000, 100_000) },
  );
});

function sorted(_key, value) {
  const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isRecord
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => one.localeCompare(other)))
    : value;
}

test('a list that slides is stored as its new end', () => {
  expect(diff(['a', 'b', 'c'], ['b', 'c', 'd'])).toEqual({ cut: 1, length: 3, in: { 2: ['d'] } });
});
