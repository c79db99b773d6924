import { afterEach, expect, test } from 'vitest';
import { modelSession } from '../../testing/model-nights.ts';
import type { ModelServer } from '../../testing/model-server.ts';
import { serveModel } from '../../testing/model-server.ts';
import { sessionOf } from '../../testing/nights.ts';
import { staged } from '../../testing/staged.ts';

let server: ModelServer;
afterEach(() => server?.close());

async function sitDown(script, ...moves) {
  server = await serveModel((call) =>
    JSON.stringify(
      script(call) ?? (call.fields.move ? { move: 'wait' } : { say: `Reply ${server.calls.length}.` }),
    ),
  );
  const night = staged(
    { part: 'guard', dealt: ['debt', 'insured', 'key-in-apron'], dice: { homie: 20 } },
    ...moves,
  );
  return { session: modelSession(night, server, 2, 'full'), world: night.world };
}

const textOf = ({ lines }) => lines.map(({ text }) => text).join('\n');
const promptOf = ({ system, user }) => `${system}\n${user}`;

test('a capable model is told motive, pockets and past, and no secret that would not be told', async () => {
  const { session } = await sitDown(() => undefined);
  await session.send('Homie, have you ever been to jail?');
  expect(promptOf(server.calls.at(-1))).toMatch(
    /ninth of nine[\s\S]*to get the gem[\s\S]*badly need something[\s\S]*on you 22 coins[\s\S]*From your life[\s\S]*candlesticks/,
  );
  expect(promptOf(server.calls.at(-1))).not.toContain('three hundred crowns');
  await session.send('Bob, what have you got in your apron?');
  expect(promptOf(server.calls.at(-1))).toContain('something that you do not mention');
  expect(promptOf(server.calls.at(-1))).not.toMatch(/insur|have the key|you .*and the key/i);
});

test('its reply may be long, and a good line is not cut', async () => {
  const say =
    'Here is the tome at last. I have wanted it for eleven years, and have read it twice in the meantime. It is duller than I remember. The ending is good, though. You will like the part about the stairs, which you have just climbed, and which I did warn you about.';
  const { session } = await sitDown(
    ({ user }) => (user.includes('tome') ? { say } : undefined),
    ({ world }) => {
      world.things.tome.spot = { holder: 'player' };
    },
    'look',
  );
  expect(textOf(await session.send('give the tome to wza'))).toContain(say);
});

test('what it agrees to happens', async () => {
  const { session, world } = await sitDown(
    ({ fields }) =>
      fields.iWill && {
        say: 'For eight coins, friend, I am your gnome.',
        iWill: 'distract Bob',
        youWill: 'pay 8 coins',
      },
  );
  expect(textOf(await session.send('Homie, what would you charge for a little theatre?'))).toMatch(
    /On offer: Homie will distract Bob/,
  );
  await session.send('Deal');
  world.people.homie.agreements[0].scruple = 0.9;
  await session.send('Homie, now!');
  expect(world.people.bob.conditions.distracted).toBeGreaterThan(0);
  await session.send('Homie, how are you?');
  expect(server.calls.at(-1).user).toMatch(/Your agreements with Ash:\n- Open: Ash will pay you 8 coins/);
});

test.each([
  ['is against its interest', 'give the key'],
  ['the rules cannot carry out', 'fly you to the moon'],
])('a promise that %s is never heard', async (_, iWill) => {
  const { session, world } = await sitDown(
    ({ fields }) => fields.iWill && { say: 'Consider it done.', iWill },
  );
  expect(textOf(await session.send('Bob, how are you tonight?'))).not.toContain('Consider it done');
  expect(world.people.player.agreements).toEqual([]);
});

test('its next move knows what it said, and what it asked to have remembered', async () => {
  const { session } = await sitDown(
    ({ fields }) =>
      fields.remember && {
        say: 'I had a parrot called Admiral.',
        remember: 'You once had a parrot, Admiral.',
      },
  );
  await session.send('Bob, did you ever have a pet?');
  for (let round = 0; round < 4; round++) await session.send('wait');
  const move = server.calls.find(({ fields, system }) => fields.move && system.includes('playing Bob'));
  expect(move.user).toMatch(/You once had a parrot, Admiral[\s\S]*You said: "I had a parrot called Admiral/);
});

test('retry rewords the last reply, and changes no outcome', async () => {
  const { session, world } = await sitDown(({ user }) => ({
    say: user.includes('other words') ? 'Very well, a bargain.' : 'Done.',
  }));
  await session.send('offer homie 5 coins to keep quiet about me');
  const state = () =>
    JSON.stringify([world.round, world.things, world.people.player.agreements, world.people.player.beliefs]);
  const before = state();
  expect((await session.send('retry')).lines).toEqual([
    expect.objectContaining({ speaker: 'homie', text: 'Very well, a bargain.' }),
  ]);
  expect(state()).toBe(before);
  expect(world.people.homie.talks.map(({ words }) => words)).toContain('Very well, a bargain.');
});

test('with no model, retry says so', async () => {
  const session = sessionOf(staged({}));
  await session.send('hello bob');
  expect(textOf(await session.send('retry'))).toMatch(/takes a model/);
});
