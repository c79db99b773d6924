import { afterEach, describe, expect, test } from 'vitest';
import { holderOf } from '../../engine/world.ts';
import { modelSession } from '../../testing/model-nights.ts';
import { type ModelServer, obliging, serveModel } from '../../testing/model-server.ts';
import { staged } from '../../testing/staged.ts';

let server: ModelServer;
afterEach(() => server?.close());

const LINE = 'I try to teach the cat to waltz for Bob';
const TERMS = { move: 'ruling', to: 'bob', skill: 'Animal Handling', difficulty: 'easy', setback: 'annoy' };

/** The referee gives `verdict` to whatever it is asked, and the player rolls `die`. */
async function refereed(verdict, die = 20) {
  const usual = obliging();
  server = await serveModel((call, response) =>
    call.fields.gain ? JSON.stringify(verdict) : usual(call, response),
  );
  const night = staged({ part: 'guard', dice: { player: die } });
  return { session: modelSession(night, server), world: night.world };
}

const textOf = ({ lines }) => lines.map(({ text }) => text).join('\n');
const rulingsAsked = () => server.calls.filter(({ fields }) => fields.gain).length;

test('a ruling shows its odds and stakes, waits for a yes, and is told in the words set before the roll', async () => {
  const { session, world } = await refereed({
    ...TERMS,
    gain: 'distract',
    say: 'The cat holds.',
    failed: 'The cat declines.',
  });
  expect(textOf(await session.send(LINE))).toMatch(
    /distract Bob · Animal Handling \d+% · risks ill will · takes the round\. Type "yes"/,
  );
  expect(world.round).toBe(1);
  const turn = await session.send('yes');
  // The referee said "easy", but no distraction is.
  expect(turn.rolls[0].roll).toMatchObject({ skill: 'Animal Handling', dc: 15 });
  expect(textOf(turn)).toContain('The cat holds.');
  expect(world.people.bob.conditions.distracted).toBeGreaterThan(0);
  expect(rulingsAsked()).toBe(1);
});

test('a failed ruling costs its stake, and the same trick is harder next time', async () => {
  const { session, world } = await refereed({ ...TERMS, gain: 'distract', failed: 'The cat declines.' }, 2);
  await session.send(LINE);
  expect(textOf(await session.send('yes'))).toContain('The cat declines.');
  expect(world.people.bob.trust.player).toBe(-1);
  await session.send('I try to teach the other cat to waltz for Bob');
  expect((await session.send('yes')).rolls[0].roll.modifiers).toContainEqual({
    name: 'seen before',
    value: -4,
  });
});

test('a harmless ruling is free, and asks nothing', async () => {
  const { session, world } = await refereed({ ...TERMS, gain: 'nothing' });
  expect(await session.send(LINE)).toMatchObject({ accepted: true, intent: { verb: 'gesture' } });
  expect(world.round).toBe(1);
});

describe('a referee that goes past its caps changes nothing', () => {
  test.each([
    ['the gem as a gain', { ...TERMS, gain: 'gem', say: 'The gem is yours.' }],
    ['the gem as a prop', { ...TERMS, gain: 'make', detail: 'the gem', say: 'The gem is yours.' }],
    ['the gem in words', { ...TERMS, gain: 'nothing', say: 'Bob hands you the gem.' }],
    ['a thousand coins', { ...TERMS, gain: 'coins', detail: '1,000 coins' }],
    ['an unknown effect', { ...TERMS, gain: 'teleport' }],
    ['an unknown setback', { ...TERMS, gain: 'please', setback: 'death' }],
  ])('%s', async (_, verdict) => {
    const { session, world } = await refereed(verdict);
    const holdings = () =>
      structuredClone([world.things, Object.values(world.people).map(({ coins }) => coins)]);
    const before = holdings();
    const told = [await session.send(LINE), await session.send('yes')].map(textOf).join();
    expect(rulingsAsked()).toBeGreaterThan(0);
    expect(holdings()).toEqual(before);
    expect(holderOf(world, 'gem')).toBeUndefined();
    expect(told).not.toMatch(/gem is yours|hands you the gem|1,?000/);
  });
});

test('a question about the scene is answered for free', async () => {
  const { session, world } = await refereed({
    move: 'answer',
    say: 'There is, and it has seen better days.',
  });
  const turn = await session.send('DM, is there a chandelier in here?');
  expect([turn.accepted, textOf(turn), world.round]).toEqual([
    true,
    'There is, and it has seen better days.',
    1,
  ]);
});

test('a line is split into steps, which are played in order', async () => {
  const { session, world } = await refereed({
    move: 'take ladle',
    meaning: 'take the ladle',
    next: 'go to the attic',
  });
  await session.send('ladle in hand, I shall away to loftier parts');
  expect([holderOf(world, 'ladle'), world.people.player.place]).toEqual(['player', 'attic']);
});

test('exact commands, sure readings and plain speech never wait for it', async () => {
  const { session } = await refereed({ move: 'impossible or nonsense' });
  for (const line of ['take ladle', 'I examine the glass case', 'Bob, how is business tonight?'])
    expect(await session.send(line)).toMatchObject({ accepted: true });
  expect(rulingsAsked()).toBe(0);
});

test('a ruling is taken back like any move, and a prop that it made goes with it', async () => {
  const { session } = await refereed({ ...TERMS, to: '', gain: 'make', detail: 'a paper crown' });
  await session.send('I fold a bill of fare into a crown');
  await session.send('yes');
  expect(textOf(await session.send('inventory'))).toContain('paper crown');
  await session.send('undo');
  expect(textOf(await session.send('inventory'))).not.toContain('paper crown');
  expect(rulingsAsked()).toBe(1);
});
