import { expect, test } from 'vitest';
import { knownSecrets } from '../../engine/beliefs.ts';
import { openNight } from '../../stories/night.ts';
import { shippedSetup } from '../../testing/context.ts';
import { modelSession } from '../../testing/model-nights.ts';
import { obliging, serveModel } from '../../testing/model-server.ts';
import { figure, howMany, nightOf, seeds } from '../../testing/nights.ts';

const PARTS = ['rogue', 'guard', 'seer', 'charlatan'];

/** Plays by the stand-in's moves, with some typed lines before each. Gives how many were typed. */
async function playOut(session, linesFor) {
  let typed = 0;
  await session.open();
  while (!session.frame().finale) {
    const { view } = session.frame();
    const name = view.stage.cast[view.others[view.round % view.others.length]?.id]?.name;
    for (const line of name ? linesFor(name, view.round) : []) {
      if (session.frame().finale) break;
      await session.send(line);
      typed++;
    }
    if (!session.frame().finale) await session.send(session.advise());
  }
  return typed;
}

/** The longest stretch of a secret that reads the same whoever tells it to whom. */
const fingerprint = ({ text }) =>
  text
    .split(/\[\w+\]|\{[^}]*\}|Homie|Bob/)
    .sort((one, other) => other.length - one.length)[0]
    .trim();

test.each(['small', 'full'])(
  'no %s prompt holds a secret that its character had not learnt',
  async (size) => {
    let held = 0;
    for (const seed of seeds(howMany(1, 60))) {
      const night = nightOf(seed, PARTS[seed % 4]);
      const { people, stage } = night.world;
      const secrets = Object.values(people).flatMap((person) =>
        knownSecrets(person).map(({ secret }) => fingerprint(secret)),
      );
      const usual = obliging();
      const leaks = [];
      const server = await serveModel((call, response) => {
        const name = /You are playing (.*) in a fantasy tavern/.exec(call.system)?.[1];
        // The tavern is asked only on the player's behalf, with the player's view.
        const { id } = Object.values(stage.cast).find((figure) => figure.name === name) ?? stage.cast.player;
        const learnt = knownSecrets(people[id]).map(({ secret }) => fingerprint(secret));
        const present = secrets.filter((secret) => `${call.system} ${call.user}`.includes(secret));
        held += present.length;
        leaks.push(
          ...present
            .filter((secret) => !learnt.includes(secret))
            .map(
              (secret) =>
                `Seed ${seed}, ${name}: ${call.user.split('\n').find((line) => line.includes(secret))}`,
            ),
        );
        return usual(call, response);
      });
      await playOut(modelSession(night, server, 'everyone', size), (name) => [`${name}, any news?`]);
      server.close();
      expect(server.calls.length).toBeGreaterThan(80);
      expect(leaks).toEqual([]);
    }
    expect(figure('secrets rightly in prompts', held)).toBeGreaterThan(10);
  },
);

test.each([
  ['says nothing', () => []],
  [
    'talks all that is free',
    (name) => [`${name}, any news?`, `${name}, lovely weather.`, `${name}, what of the gem?`],
  ],
  ['types only what a model must read', () => ['zorble', 'quux', 'frob']],
])(
  'a night whose player %s makes at most 60 calls, and one for each thing said',
  async (manner, linesFor) => {
    let most = 0;
    for (const seed of seeds(howMany(1, 20))) {
      const usual = obliging();
      // Words said aloud cost the most: one call to be understood, and one to be answered.
      const server = await serveModel((call, response) =>
        call.fields.skill ? '{"move":"say it aloud"}' : usual(call, response),
      );
      const session = modelSession(nightOf(seed, 'guard'), server);
      const typed = await playOut(session, linesFor);
      server.close();
      const asked = session.transcript.filter(
        ({ tone, text }) => tone === 'command' && /^(Ask|Tell|Whisper|Persuade|Press|Win) /.test(text),
      );
      most = Math.max(most, server.calls.length - typed - asked.length);
    }
    expect(figure(`calls beyond things said, when the player ${manner}`, most)).toBeLessThanOrEqual(60);
    expect(most).toBeGreaterThan(15);
  },
);

test('no prompt passes 3,000 tokens, in a far longer night full of the longest lines', async () => {
  const setup = shippedSetup({ part: 'guard', seed: 3 });
  const rounds = howMany(48, 240);
  const night = openNight({ ...setup, scenario: { ...setup.scenario, rounds } });
  let count = 0;
  const server = await serveModel(({ fields }) =>
    JSON.stringify(
      Object.fromEntries(
        Object.entries(fields).map(([name, field]) => [
          name,
          field.enum?.[0] ?? `${++count}${'龘'.repeat(230)}.`,
        ]),
      ),
    ),
  );
  await playOut(modelSession(night, server), (name, round) => [
    round % 9 ? `${name}, what of the gem ${round} ${'𠀀'.repeat(900)}?` : '𠀀'.repeat(1000),
  ]);
  server.close();
  // Outside ASCII, a token may be a single byte. English takes about four letters to a token, so two is cautious.
  const tokens = ({ system, user, fields }) => {
    const text = system + user + JSON.stringify(fields);
    const ascii = text.replace(/[^\n -~]/g, '').length;
    return ascii / 2 + Buffer.byteLength(text) - ascii;
  };
  // With no crime, the hearing has no turns.
  expect([rounds, rounds + setup.scenario.hearing.turns]).toContain(night.world.round);
  expect(
    figure('largest prompt, in tokens at worst', Math.max(...server.calls.map(tokens))),
  ).toBeLessThanOrEqual(3000);
});
