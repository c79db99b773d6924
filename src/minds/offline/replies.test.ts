import { describe, expect, test } from 'vitest';
import { personaIn } from '../../cli/wiring/booking.ts';
import { knownSecrets, teach } from '../../engine/beliefs.ts';
import { SHIPPED } from '../../testing/context.ts';
import { nightOf, sessionOf } from '../../testing/nights.ts';
import { staged } from '../../testing/staged.ts';

const REGULARS = ['homie', 'bob', 'wza', 'tansy', 'brack'];
const personaOf = (id) => personaIn(SHIPPED, nightOf(1).setup, id);

function gathered(...moves) {
  const night = staged(
    { dealt: ['debt', 'insured', 'key-in-cellar'] },
    ({ world }) => {
      for (const id of REGULARS) world.people[id].place = 'bar';
    },
    'look',
    ...moves,
  );
  const session = sessionOf(night);
  const said = async (line) =>
    (await session.send(line)).lines.filter(({ speaker }) => speaker && speaker !== 'player');
  return { world: night.world, session, said, reply: async (line) => (await said(line))[0]?.text };
}

const topicOf = (id, text) =>
  personaOf(id).life.topics.find(({ answers }) =>
    answers.some((answer) => answer.text.replaceAll('{name}', 'Ash') === text),
  );
const isLineOf = (id, situation, text) =>
  personaOf(id).voice[situation].some((line) => line.split(/\{\w+\}/).every((part) => text.includes(part)));

test.each(REGULARS)('%s has a biography, and at least 25 topics that deepen with trust', (id) => {
  const { biography, topics } = personaOf(id).life;
  expect(biography.length).toBeGreaterThan(400);
  expect(
    topics.filter(({ answers }) => answers.some(({ trust }) => trust > 0)).length,
  ).toBeGreaterThanOrEqual(25);
});

describe('the question that was asked is answered', () => {
  test.each([
    ['homie, why do you want the gem?', 'homie', /why.*want/],
    ['tansy, how long have you worked here?', 'tansy', /how long/],
    ["Tansy, you look worried. What's troubling you?", 'tansy', /troubl/],
    [
      'Bob, how does a barkeep come by a stone like that?',
      'bob',
      /(get|come by|from).*(gem|stone)|(gem|stone).*from/,
    ],
    ['ask wza about his childhood', 'wza', /child/],
    ['Evening, landlord. Quiet night so far?', 'bob', /how are you/],
  ])('%s', async (line, id, asks) => {
    const { world, reply } = gathered();
    expect(topicOf(id, await reply(line))?.asks.join('|')).toMatch(asks);
    expect(knownSecrets(world.people.player)).toEqual([]);
  });

  test('where somebody is, from what they believe', async () => {
    const session = sessionOf(staged({}));
    expect(
      (await session.send('ask Bob where WZA is')).lines.find(({ speaker }) => speaker === 'bob').text,
    ).toMatch(/WZA is at the hearth/);
  });

  test('where something is, only to somebody who is trusted', async () => {
    const { world, reply } = gathered();
    expect(isLineOf('bob', 'where.secret', await reply("Bob, where's the key?"))).toBe(true);
    expect(isLineOf('wza', 'where.unknown', await reply("WZA, where's the key?"))).toBe(true);
    world.people.bob.trust.player = 2;
    expect(await reply("Bob, where's the key?")).toMatch(/key is in the cellar/i);
  });

  test('a bare "Why?" is about the sentence before it', async () => {
    const reply = await gathered().reply("Homie, you've been staring at that case since I came in. Why?");
    expect(reply).toMatch(/staring at that case/i);
  });

  test('whether anybody will steal something is asking whom they suspect', async () => {
    const reply = await gathered().reply('WZA, will anyone try for the gem tonight?');
    expect(isLineOf('wza', 'suspect.none', reply)).toBe(true);
  });

  test('whom they suspect', async () => {
    const { world, reply } = gathered();
    expect(isLineOf('brack', 'suspect.none', await reply('ask Brack who she suspects'))).toBe(true);
    world.people.brack.beliefs.push({
      claim: { kind: 'tried', who: 'homie', item: 'gem' },
      source: { how: 'guessed' },
      round: 1,
    });
    expect(await reply('ask Brack who she suspects')).toMatch(/Homie tried to steal the gem/);
  });

  test('and with nothing to say, they name the subject', async () => {
    expect(await gathered().reply('Bob, have you ever heard of quantum turnips?')).toMatch(
      /quantum turnips/i,
    );
  });
});

test('answers deepen with trust, and a secret comes out only to somebody who has earned it', async () => {
  const { world, reply } = gathered();
  const ask = () => reply('homie, why do you want the gem?');
  const topic = topicOf('homie', await ask());
  expect(await ask()).toBe(topic.dodge);
  world.people.homie.trust.player = 3;
  expect(await ask()).toMatch(/owe the Ferrymen/);
  expect(knownSecrets(world.people.player, 'homie')).toHaveLength(1);
});

test.each([
  'Tansy, is there something going on between you and Bob?',
  'Tansy, what is Bob like?',
  'Tansy, lovely weather!',
])('even a gossip tells no secret for "%s"', async (line) => {
  const { world, reply } = gathered(({ world }) =>
    teach(world, ['tansy'], knownSecrets(world.people.bob, 'bob')[0]),
  );
  await reply(line);
  expect(knownSecrets(world.people.player)).toEqual([]);
  await reply('Tansy, what have you heard about Bob?');
  expect(knownSecrets(world.people.player)).toHaveLength(1);
});

test('a topic that has come up is in the menu, and can be asked from there', async () => {
  const { session, reply } = gathered();
  await reply('Bob, how long have you been here?');
  const { command, intent } = session.frame().moves.find((move) => move.intent.lead);
  expect(topicOf('bob', await reply(command)).id).toBe(intent.lead);
});

describe('initiative', () => {
  test('they ask, the answer goes to whoever asked, and it is remembered', async () => {
    const night = nightOf(1);
    const session = sessionOf(night);
    const asking = () => night.world.log.find(({ deed }) => deed.enquiry)?.deed;
    while (!asking()) await session.send('wait');
    const { actor, enquiry } = asking();
    const [answer, question] = {
      origin: ['Port Grimble', 'where am I from?'],
      trade: ['wool merchant', 'what is my trade?'],
      business: ['a dry seat', 'why am I here?'],
    }[enquiry];
    expect(await session.send(answer)).toMatchObject({ intent: { verb: 'say', target: actor } });
    expect((await session.send(question)).lines.at(-1)).toMatchObject({
      speaker: actor,
      text: expect.stringMatching(new RegExp(answer, 'i')),
    });
  });

  test('a contradiction is noticed, and costs trust', async () => {
    const { world, reply } = gathered();
    await reply("Bob, I'm a wool merchant.");
    expect(await reply("Bob, I'm a sailor.")).toMatch(/wool merchant.*sailor|sailor.*wool merchant/i);
    expect(world.people.bob.trust.player).toBe(-1);
  });

  test('a bystander who heard otherwise cuts in', async () => {
    const { world, said } = gathered();
    world.people.tansy.place = 'garden';
    await said("Bob, I'm from Waterdeep.");
    world.people.tansy.place = 'bar';
    expect((await said("Tansy, I'm from the hills.")).at(1).text).toMatch(/Waterdeep/);
  });

  test('and so does one who has something to add', async () => {
    const [[key, line]] = Object.entries(personaOf('tansy').life.cutIns);
    const [speaker, topic] = key.split('.');
    const { world, said } = gathered();
    for (const id of REGULARS) if (![speaker, 'tansy'].includes(id)) world.people[id].place = 'attic';
    const [ask] = personaOf(speaker).life.topics.find(({ id }) => id === topic).asks;
    expect((await said(`${speaker}, ${ask}?`)).at(-1)).toMatchObject({ speaker: 'tansy', text: line });
  });
});
