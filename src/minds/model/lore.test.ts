import { expect, test } from 'vitest';
import { loreFor } from './lore.ts';

const LORE = [
  { keys: ['cat', 'Café Noir'], text: 'cat' },
  { keys: ['hat'], also: ['lost'], text: 'hat' },
  { keys: ['Will'], exactCase: true, text: 'Will' },
  { keys: ['月'], text: 'moon' },
];

test.each([
  [['Any CATS here?'], ['cat']],
  [['the cafe noir'], ['cat']],
  [['a catalogue, and a hat; I will'], []],
  [
    ['I lost it', 'Ask Will about my hat'],
    ['Will', 'hat'],
  ],
  [['今夜の月は'], ['moon']],
])('%j raises %j', (talk, texts) => {
  expect(loreFor(LORE, talk)).toEqual(texts);
});
