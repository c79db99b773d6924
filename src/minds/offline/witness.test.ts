import { expect, test } from 'vitest';
import { nightOf, sessionOf, type, waitUntil } from '../../testing/nights.ts';

async function answerOf(night, id, question) {
  const { lines } = await sessionOf(night).send(question);
  return lines.find(({ speaker }) => speaker === id).text;
}

test.each(['ask wza about the fight', 'WZA, who started that brawl?'])(
  'a witness answers "%s" hours later',
  async (question) => {
    const night = waitUntil(type(nightOf(1), 'attack homie'), 16);
    expect(await answerOf(night, 'wza', question)).toMatch(/you took a swing at Homie/i);
  },
);

test('somebody who was elsewhere cannot say', async () => {
  const answer = await answerOf(
    type(nightOf(2), 'attack homie', 'go to the garden'),
    'tansy',
    'ask tansy about the fight',
  );
  expect(answer).toMatch(/the fight/i);
  expect(answer).not.toContain('Homie');
});
