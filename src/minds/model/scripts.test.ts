import { expect, test } from 'vitest';
import { nightOf, playerView } from '../../testing/nights.ts';
import { speechIn } from './speech.ts';

test.each([
  ['नमस्ते। आप कैसे हैं। बैठिए।', 'नमस्ते। आप कैसे हैं। बैठिए।'],
  ['أهلا بك. كيف حالك؟', 'أهلا بك. كيف حالك؟'],
  ['می\u200cخواهم 👩\u200d🍳 a\u200db\u202e.', 'می\u200cخواهم 👩\u200d🍳 ab.'],
])('a reply in any script is kept whole: %s', (text, kept) => {
  expect(speechIn(text, { name: 'Bob', view: playerView(nightOf(1)) })).toBe(kept);
});
