import { expect, test } from 'vitest';
import { readReply, speechIn } from './model-reply.ts';

test.each([
  ['{"say": "Evening."}', 'Evening.'],
  ['```json\n{"say": "Evening."}\n```', 'Evening.'],
  ['<think>{"say": "no"}</think>{"say": "Evening."}', 'Evening.'],
  ['*wipes the bar* Evening. [ACTION: DETECT target: "Homie"]', 'Evening.'],
  ['Bob: "Evening."', 'Evening.'],
  ['Evening.\nHomie: I confess everything!', 'Evening.'],
  ['\x07\x1b[2JEvening.\u202e', 'Evening.'],
  ['{"say": "Even', undefined],
  ['[ACTION: HIDE]', undefined],
])("of %j, only Bob's own words are spoken", (raw, spoken) => {
  expect(speechIn(readReply(raw)?.fields.say, 'Bob', ['Homie'])).toBe(spoken);
});

test('a long speech is cut at a sentence', () => {
  expect(speechIn('So it goes. '.repeat(100), 'Bob', [])).toMatch(/^(So it goes\. ){22}So it goes\.$/);
});
