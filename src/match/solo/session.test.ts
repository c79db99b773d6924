import { expect, test } from 'vitest';
import { offlineMind } from '../../minds/offline/offline-mind.ts';
import { figure, howMany, nightOf, seeds, sessionOf } from '../../testing/nights.ts';

test('an agent that fails, or chooses what the rules forbid, is stood in for, and the night is unchanged', async () => {
  const broken = {
    homie: async () => ({ response: { intent: { verb: 'give', target: 'bob', item: 'gem' } }, by: 'gemini' }),
    bob: async () => Promise.reject(new Error('the line is \x1b[31mdead')),
  };
  const [troubled, calm] = [nightOf(3), nightOf(3)];
  const session = sessionOf(troubled, ({ id, voice }) =>
    broken[id] ? { name: 'gemini', answer: broken[id] } : offlineMind({ voice }),
  );
  const { notices } = await session.send('wait');
  await sessionOf(calm).send('wait');
  expect(notices.sort()).toEqual([
    "An offline mind stood in for Bob's agent: the line is dead.",
    "An offline mind stood in for Homie's agent: it chose a move that the rules do not allow.",
  ]);
  expect(session.frame().roster.find(({ id }) => id === 'homie').mind).toBe('offline');
  expect(troubled.world.chronicle).toEqual(calm.world.chronicle);
});

test('a refusal costs no time, says why and offers the nearest commands', async () => {
  const session = sessionOf(nightOf(1));
  const { accepted, intent, lines } = await session.send('take the mushroom');
  expect({ accepted, intent }).toMatchObject({
    accepted: false,
    intent: { verb: 'take', target: 'mushroom' },
  });
  expect(lines.map(({ text }) => text)).toEqual([
    'The mushroom is not here. Try the cellar.',
    expect.stringMatching(/^Try: take /),
  ]);
  expect(session.frame().view.round).toBe(1);
});

test('a vision holds in a spoken night as it does in a silent forecast', async () => {
  for (const seed of seeds(howMany(4, 100))) {
    const session = sessionOf(nightOf(seed, 'charlatan'));
    let turn = await session.send('see the future');
    const foreseen = turn.prophecy.map(({ intent: { speech, ...intent }, ...act }) => ({
      ...act,
      intent: expect.objectContaining(intent),
    }));
    while (!turn.chronicle) turn = await session.send('wait');
    expect(turn.chronicle).toEqual(expect.arrayContaining(foreseen));
  }
});

test.each(['rogue', 'guard', 'seer', 'charlatan'])(
  'a %s who always takes the first move on the menu rarely wins',
  async (calling) => {
    const count = howMany(7, 100);
    let wins = 0;
    for (const seed of seeds(count)) {
      const session = sessionOf(nightOf(seed, calling));
      while (!session.frame().finale) await session.send(session.frame().suggestions[0].command);
      wins += session.frame().finale.won;
    }
    expect(figure(`${calling}, first menu move, wins`, wins / count)).toBeLessThanOrEqual(0.15);
  },
);

test('a long wait stops at its hour, and a second command in a line is played too', async () => {
  const session = sessionOf(nightOf(1));
  await session.send('wait until nine');
  expect(session.frame().view.round).toBe(7);
  const { lines } = await session.send('go to the attic and take the tome');
  expect(lines.map(({ text }) => text)).toContain('You pick up the tome.');
  expect(session.frame().view.round).toBe(9);
});
