import { describe, expect, test } from 'vitest';
import { statusOf } from '../../engine/agreements.ts';
import { beliefIn, knownSecrets, learn } from '../../engine/beliefs.ts';
import { intentKey } from '../../engine/intent.ts';
import { complete } from '../../engine/moves.ts';
import { holderOf, is } from '../../engine/world.ts';
import { playBotMove } from '../../match/forecast/simulate.ts';
import { strangerMind } from '../../minds/model/stranger-mind.ts';
import { offlineMind } from '../../minds/offline/offline-mind.ts';
import { seatNewcomer } from '../../stories/newcomer.ts';
import { nightOf, playerView, sessionOf, type, waitUntil } from '../../testing/nights.ts';
import { staged, WHEN_PRESSED } from '../../testing/staged.ts';
import { read } from '../reading/read.ts';

const DEAL = ['key-in-apron', 'debt', 'insured'];
const joinedBy =
  (id) =>
  ({ world }) => {
    world.people[id].place = 'bar';
  };
const knowing =
  (who, sort) =>
  ({ world: { people } }) =>
    learn(
      people.player,
      knownSecrets(people[who], who).find(({ secret }) => secret.sort === sort),
      { how: 'saw' },
      1,
    );
/** Fixes how much temptation somebody will stand, as the dice are fixed. */
const withScruple =
  (id, scruple) =>
  ({ world }) => {
    world.people[id].agreements.findLast((each) => each.with === 'player').scruple = scruple;
  };
const statuses = ({ world }, id = 'player') => world.people[id].agreements.map(statusOf);
const textOf = ({ lines }) => lines.map(({ text }) => text).join('\n');

describe('an offer is read', () => {
  const view = playerView(staged({ dealt: DEAL }, joinedBy('tansy'), knowing('bob', 'need')));

  test.each([
    ['homie, I will give you half if you distract Bob', 'homie share for bob-distract+hush'],
    ['Homie, keep Bob talking and a third of whatever I get is yours', 'homie share for bob-distract+hush'],
    [
      "I lean over to Homie and whisper: you're here for the gem too, aren't you? Let's split it.",
      'homie share for distract+hush',
    ],
    [
      `I press five coins into Tansy's hand and murmur, "There is more if a small fire breaks out in your kitchen."`,
      'tansy 5-pay for act-small-fire',
    ],
    [
      'I promise you, WZA, I will bring you that book. In return, tell the captain I sat with you all night.',
      'wza give-tome for alibi',
    ],
    [
      'Bob, I know about the insurance. Leave the key on the bar and look the other way.',
      'bob threat for give-key+ignore+hush',
    ],
    ['psst homie, want to go halves on that stone? you keep bob busy', 'homie share for bob-distract+hush'],
    ['offer tansy six coins to keep bob busy', 'tansy 6-pay for bob-distract'],
    ["Tansy, I'll give you 4 gold if you tell me where the key is", 'tansy 4-pay for key-tell'],
    ['Homie, my picks for your silence?', 'homie give-picks for hush'],
    ['bribe bob 5 gold to look the other way', 'bob 5-pay for ignore+hush'],
    ['I promise WZA the tome', 'wza give-tome for '],
    ['Homie, ten coins and you leave the gem alone. Deal?', 'homie 10-pay for desist'],
    [
      'WZA, I bet you 3 coins that Homie steals the gem',
      'wza 3-gem-homie-steal-true-wager for 3-false-gem-homie-steal-wager',
    ],
  ])('%s', (line, key) => {
    expect(intentKey(complete(view, read(line, view).intent))).toBe(`bargain ${key}`);
  });

  test('a bet that tonight cannot settle is asked about, and is no con', () => {
    const reading = read("Homie, I bet you five coins the tavern won't burn on Sunday", view);
    expect(reading).toMatchObject({ puzzle: 'incomplete', text: expect.stringMatching(/^A bet is settled/) });
  });

  test('blackmail with nothing known is only a threat', () => {
    expect(read('blackmail bob', playerView(staged({}))).intent.verb).toBe('intimidate');
  });
});

describe('an offer is weighed', () => {
  test('and once taken, is called in, kept and paid for', () => {
    const night = staged(
      { dice: { tansy: 20 } },
      joinedBy('tansy'),
      'offer tansy 5 coins to distract bob',
      withScruple('tansy', 0.9),
      joinedBy('tansy'),
    );
    const { people } = night.world;
    expect([statuses(night), people.player.coins]).toEqual([['open'], 10]);
    type(night, 'Now, Tansy!');
    expect([is(people.bob, 'distracted', 2), night.world.round]).toEqual([true, 2]);
    type(night, 'give tansy 5 coins');
    expect([statuses(night), statuses(night, 'tansy').at(0)]).toEqual([['kept'], 'kept']);
  });

  test('a near miss gets a counter-offer, which a yes takes up', async () => {
    const night = staged({ dice: { player: 8 } }, joinedBy('tansy'));
    const session = sessionOf(night);
    expect(textOf(await session.send('offer tansy 3 coins to keep quiet about me'))).toMatch(
      /On offer: .*You will pay Tansy \d+ coins.*if you do neither, it lapses/,
    );
    joinedBy('tansy')(night);
    expect(await session.send('yes')).toMatchObject({ intent: { verb: 'accept', target: 'tansy' } });
    expect(statuses(night)).toEqual(['declined', 'open']);
    expect(night.world.people.player.coins).toBeLessThan(7);
  });

  test.each([
    ['duty', 'offer bob 5 coins to look the other way'],
    ['unable', 'offer homie 5 coins for the key'],
  ])('and refused for a reason: %s', (outcome, line) => {
    const { world } = staged({ dealt: ['key-in-cellar', 'glass'], dice: { player: 15 } }, line);
    expect(world.log.find(({ deed }) => deed.kind === 'bargained').deed.outcome).toBe(outcome);
  });
});

describe('a word that is broken', () => {
  const defaulting = (...more) =>
    staged(
      { dice: { homie: 20 } },
      'offer homie 12 coins to distract bob',
      withScruple('homie', 0.9),
      'call in homie',
      12,
      ...more,
    );

  test('costs trust, and gets about', () => {
    const night = defaulting();
    const { homie, bob, wza } = night.world.people;
    expect([statuses(night)[0], homie.trust.player]).toEqual(['broken', -3]);
    expect([bob, wza].some((each) => beliefIn(each, { kind: 'broke', who: 'player', other: 'homie' }))).toBe(
      true,
    );
  });

  test('can be lied about', () => {
    const { world } = staged({}, 'tell bob that homie broke his word to me');
    expect(beliefIn(world.people.bob, { kind: 'broke', who: 'homie', other: 'player' })).toBeDefined();
    expect(world.log.some(({ deed }) => deed.kind === 'lied')).toBe(true);
  });

  test('out of sight, is not known until the night is over', () => {
    const night = staged(
      {},
      joinedBy('tansy'),
      'offer tansy 5 coins to keep quiet about me',
      withScruple('tansy', 0),
      'go to the attic',
      ({ world }) =>
        learn(world.people.tansy, { kind: 'tried', who: 'player', item: 'gem' }, { how: 'saw' }, 1),
      10,
    );
    expect([statuses(night)[0], statuses(night, 'tansy')[0]]).toEqual(['open', 'broken']);
    expect(statuses(waitUntil(night))[0]).toBe('broken');
  });

  test.each([
    [0, /does not mean to keep his word to you: he wants it all/],
    [0.9, /means to keep his word to you/],
  ])('is in the mind beforehand, at a scruple of %s', async (scruple, told) => {
    const session = sessionOf(
      staged(
        { dice: { wza: 20, homie: 1 } },
        'Homie, half if you distract Bob',
        withScruple('homie', scruple),
      ),
    );
    expect(textOf(await session.send("read homie's mind"))).toMatch(told);
  });
});

test('a sign and a move in one line are played in order', async () => {
  const night = staged({ dice: { homie: 20 } }, 'Homie, half if you distract Bob');
  await sessionOf(night).send('I tip homie the wink and go for the lock');
  expect(
    night.world.chronicle
      .filter(({ round }) => round === 2)
      .slice(0, 3)
      .map(({ intent }) => intent.verb),
  ).toEqual(['call_in', expect.stringMatching(/distract|acrobatics/), 'unlock']);
});

test('a wager is paid when the deed is done', () => {
  const night = staged({}, 'WZA, I bet you 3 coins that Bob goes to the cellar');
  waitUntil(night);
  expect([statuses(night)[0], night.world.people.player.coins]).toEqual(['kept', 13]);
});

test('an outside agent answers an offer for itself', async () => {
  const night = staged({});
  night.world.stage.cast.homie.outsider = true;
  const session = sessionOf(night, (persona) =>
    persona.id === 'homie' ? strangerMind(async () => 'You have a deal.') : offlineMind(persona),
  );
  expect(await session.send('offer homie 2 coins to keep quiet about me')).toMatchObject({ rolls: [] });
  expect([statuses(night), night.world.people.player.coins]).toEqual([['open'], 8]);
});

test('players make agreements with each other, and no die decides', () => {
  const night = staged({});
  seatNewcomer(night, 'ben', { part: 'guard', name: 'Ben' });
  const say = (id, line) => playBotMove(night, id, (view) => complete(view, read(line, view).intent));
  say('player', 'Ben, I will give you 3 coins if you distract Bob');
  expect(statuses(night, 'ben')).toEqual(['offered']);
  say('ben', 'make it 5 coins');
  say('player', 'deal');
  expect(statuses(night, 'ben')).toEqual(['lapsed', 'open']);
  expect(night.world.people.ben.agreements[1].theirs[0].term).toEqual({ kind: 'pay', coins: 5 });
  say('player', 'call in ben');
  waitUntil(night, 6);
  expect(statuses(night)[1]).toBe('broken');
});

describe('the heist', () => {
  const won = (night) => {
    waitUntil(night, night.setup.scenario.turn.round + 1);
    if (playerView(night).self.dilemma?.names.includes('dog')) type(night, 'scratch the dog behind the ears');
    return waitUntil(night, Infinity, WHEN_PRESSED).world.verdicts.player.won;
  };
  const THE_JOB = [7, 'call in homie', 'pick the lock', 'steal the gem'];
  const allied = (scruple) =>
    staged(
      { dealt: ['key-in-cellar', 'debt', 'false-prophet'], dice: { homie: 20, wza: 1 } },
      5,
      'homie, I will give you half if you distract Bob',
      withScruple('homie', scruple),
      ...THE_JOB,
    );

  test('is won by an alliance', () => {
    const night = allied(0.9);
    expect([won(night), statuses(night)[0]]).toEqual([true, 'kept']);
  });

  test('is lost to a partner whose betrayal a vision had shown', () => {
    const night = type(allied(0), 'see the future');
    const foreseen = night.world.people.player.visions.at(-1).find(({ intent }) => intent.betrays);
    expect(foreseen).toMatchObject({ actor: 'homie', intent: { verb: 'accuse', target: 'player' } });
    waitUntil(night, foreseen.round + 1);
    expect([won(night), statuses(night)[0]]).toEqual([false, 'broken']);
    expect(night.world.chronicle).toContainEqual(
      expect.objectContaining({
        round: foreseen.round,
        actor: 'homie',
        intent: expect.objectContaining({ betrays: true }),
      }),
    );
  });

  test('is won by blackmail over a twist', () => {
    const night = staged(
      { dealt: DEAL, dice: { homie: 1, wza: 1 } },
      'take the lantern',
      'go to the cellar',
      'search the cellar',
      'go to the bar',
      'Bob, I know about the insurance. Leave the key on the bar and look the other way.',
      withScruple('bob', 0.9),
      'call in bob',
      'unlock the case',
      'steal the gem',
    );
    expect(holderOf(night.world, 'key')).toBe('player');
    expect(won(night)).toBe(true);
  });

  test('is won by a bought alibi, and lost without it', () => {
    const seenAtIt = (...bargain) =>
      staged(
        { dealt: ['key-in-cellar', 'debt', 'glass'], dice: { homie: 1, wza: 1 } },
        ...bargain,
        ({ world }) => {
          world.things['true-gem'].spot = { holder: 'player' };
          learn(world.people.bob, { kind: 'took', who: 'player', item: 'true-gem' }, { how: 'saw' }, 1);
          world.people.bob.wants = [];
        },
      );
    expect(won(seenAtIt())).toBe(false);
    expect(
      won(
        seenAtIt('WZA, ten coins if you tell the captain I sat with you all night', withScruple('wza', 0.9)),
      ),
    ).toBe(true);
  });
});

test.each([3, 6, 11])(
  'an offer of %i coins in the words of the game itself is never asked about',
  async (coins) => {
    const turn = await sessionOf(nightOf(1, 'charlatan')).send(
      `offer homie ${coins} coins to cause a diversion`,
    );
    expect(turn).toMatchObject({ accepted: true, intent: { verb: 'bargain', terms: { mine: [{ coins }] } } });
  },
);
