import { expect, test } from 'vitest';
import { nightOf, playerView } from '../../testing/nights.ts';
import { readReply, sentencesSoFar } from './model-reply.ts';
import { speechIn } from './speech.ts';

const bob = { name: 'Bob', view: playerView(nightOf(1)) };

test.each([
  ['{"say": "Evening."}', 'Evening.'],
  ['```json\n{"say": "Evening."}\n```', 'Evening.'],
  ['<think>{"say": "no"}</think>{"say": "Evening."}', 'Evening.'],
  ['*wipes the bar* Evening. [ACTION: DETECT target: "Homie"]', 'Evening.'],
  ['Bob: "Evening."', 'Evening.'],
  ['Evening.\nHomie: I confess everything!', 'Evening.'],
  ['Evening.\nAsh: I am a thief.', 'Evening.'],
  ['\x07\x1b[2JEvening.\u202e', 'Evening.'],
  ['Bob smiles and unlocks the case. Evening.', 'Evening.'],
  ["The bartender's gaze lingers. 'A penny,' he murmurs.", undefined],
  ['Very well. Here, take the gem. The key is yours.', 'Very well.'],
  ['Nobody will take the gem tonight.', 'Nobody will take the gem tonight.'],
  ['Evening. I was just going to', 'Evening.'],
  ['Well now. The workings of the...', 'Well now.'],
  ['Ah. I have the key in my pocket', 'Ah.'],
  ['{"say": "Even', undefined],
  ['[ACTION: HIDE]', undefined],
  ['You rolled a 19 against DC 5, and win.', undefined],
  ['As an AI language model, I cannot pour ale.', undefined],
  ['Error: upstream connect failure', undefined],
])("of %j, only Bob's own words are spoken", (raw, spoken) => {
  expect(speechIn(readReply(raw)?.fields.say, bob)).toBe(spoken);
});

test('a gift that the rules have made may be spoken of', () => {
  expect(speechIn('Here, take the ladle.', { ...bob, giving: true })).toBe('Here, take the ladle.');
});

test('a sentence is not said twice in a night', () => {
  const view = {
    ...bob.view,
    self: { ...bob.view.self, said: ['Yes. The gem is the pride of this whole house.'] },
  };
  expect(speechIn('Yes. The gem is the pride of this whole house. Ale?', { ...bob, view })).toBe('Yes. Ale?');
});

test('a question is not handed back as its answer', () => {
  const view = {
    ...bob.view,
    self: { ...bob.view.self, recent: [{ speech: 'Bob, you look tired. Has it been a long day?' }] },
  };
  expect(speechIn('Has it been a long day? It has.', { ...bob, view })).toBe('It has.');
});

test('a long speech is cut at a sentence, or failing that at a word', () => {
  expect(speechIn('One. Two. Three. Four.', bob)).toBe('One. Two. Three.');
  expect(speechIn('and so '.repeat(100), bob)).toMatch(
    /^(and so ){30,34}(and|so)?…$|^(and so ){30,34}and so…$/,
  );
});

test.each([
  ['{"tell": "Homie took it. Really", "say": "Ah', undefined],
  ['{"say": "Ah. The \\"gem\\", is it? Wel', 'Ah. The "gem", is it?'],
  ['<think>{"say": "A secret. And', undefined],
])('of %j, the finished sentences are ready to show', (raw, sentences) => {
  expect(sentencesSoFar(raw)).toBe(sentences);
});
