import { expect, test } from 'vitest';
import { loreFor } from './lore.ts';

const LORE = [
  { keys: ['cat', 'Café Noir'], text: 'cat' },
  { keys: ['hat'], also: ['lost'], text: 'hat' },
  { keys: ['Will'], exactCase: true, text: 'Will' },
  { keys: ['月'], text: 'moon' },
  { keys: ['river'], unless: ['winter'], text: 'river' },
  { keys: ['서울'], text: 'Seoul' },
  { keys: ['sword'], withinWords: true, text: 'sword' },
];

test.each([
  [['Any CATS here?'], ['cat']],
  [['the cafe noir'], ['cat']],
  [['a catalogue, and a hat; I will'], []],
  [
    ['I lost it', 'Ask Will about my hat'],
    ['hat', 'Will'],
  ],
  [['今夜の月は'], ['moon']],
  [['how is the river?'], ['river']],
  [['it is winter', 'how is the river?'], []],
  [['서울에서 왔어요'], ['Seoul']],
  [['a fine broadsword'], ['sword']],
])('%j raises %j', (talk, texts) => {
  expect(loreFor(LORE, talk)).toEqual(texts);
});
