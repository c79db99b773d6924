import { describe, expect, test } from 'vitest';
import { openNight } from '../../../stories/night.ts';
import { playerView, sessionOf, type, waitUntil } from '../../../testing/nights.ts';
import { effects, staged } from '../../../testing/staged.ts';
import { read } from '../../reading/read.ts';
import { blamed } from '../prize.ts';

const HEARING = 25;
const tally = (night) =>
  Object.fromEntries(playerView(night).self.hearing.tally.map(({ id, weight }) => [id, weight]));

const saw =
  (witness, who) =>
  ({ world }) =>
    world.people[witness].beliefs.push({
      claim: { kind: 'tried', who, item: 'gem' },
      source: { how: 'saw' },
      round: 1,
    });
const noThieves = effects(
  { unwant: { who: 'homie', kind: 'acquire' } },
  { unwant: { who: 'homie', kind: 'conceal' } },
);

/** A quiet night on which every character's die is a 1, up to the first turn of its hearing. */
function heard(before, ...moves) {
  const dice = { homie: 1, bob: 1, wza: 1, tansy: 1 };
  return staged(
    { part: 'guard', dealt: ['glass'], dice },
    noThieves,
    HEARING - 1,
    ...before,
    HEARING,
    ...moves,
  );
}
const reported = (of, weight) => effects({ report: { of, matter: 'the spoons', weight } });

test('with no crime there is no hearing', () => {
  expect(heard([]).world.verdicts).toBeDefined();
});

test('a player who alone saw a crime gets a hearing, and can carry it', () => {
  const night = heard([saw('player', 'homie')], 'accuse homie');
  expect(tally(night).homie).toBeGreaterThanOrEqual(playerView(night).self.hearing.enough);
  expect(blamed(waitUntil(night).world)).toEqual(['homie']);
});

test('silence reaches a verdict in three turns', () => {
  const night = heard([reported('homie', 8)], 'wait', 'wait');
  expect(night.world.verdicts).toBeUndefined();
  expect(blamed(type(night, 'wait').world)).toEqual(['homie']);
});

test('the tally is laid out, and each move of it has its reason', async () => {
  const session = sessionOf(
    staged(
      { part: 'guard', dealt: ['glass'], dice: { homie: 1 } },
      noThieves,
      HEARING - 1,
      reported('homie', 8),
    ),
  );
  const said = async (line) =>
    (await session.send(line)).lines.filter(({ tone }) => tone === 'tally')[0].text;
  expect(await said('wait')).toMatch(/Against Homie, 8\S*, from the spoons.*6 to convict/);
  expect(await said('speak for homie')).toMatch(/^Homie 8\S* → 5\S*, because you speak well/);
});

describe('evidence', () => {
  const holding = (item) => effects({ put: { item, at: 'player' } });

  test('counts when it is shown, and only once', () => {
    const night = heard(
      [reported('homie', 8), holding('mould')],
      'show brack the mould',
      'show brack the mould',
    );
    expect(tally(night).tansy).toBe(5);
  });

  test('tells against whoever it has been planted on', () => {
    const night = heard([reported('homie', 1), holding('picks')], 'plant the picks on tansy', 'search tansy');
    expect(tally(night).tansy).toBe(2);
  });

  test('goes to the judge when it is the loot, and not to whoever found it', () => {
    const night = heard(
      [reported('homie', 1), effects({ put: { item: 'gem', at: 'tansy' } })],
      'search tansy',
    );
    expect(night.world.things.gem.spot).toEqual({ holder: 'brack' });
    expect(tally(night).player ?? 0).toBeLessThan(2);
  });
});

describe('testimony', () => {
  test('of an honest eyewitness survives any challenge', () => {
    const night = heard([saw('bob', 'tansy')]);
    const before = tally(night).tansy;
    expect(tally(type(night, 'challenge bob')).tansy).toBeGreaterThanOrEqual(before);
  });

  test('is answered by an alibi', () => {
    const night = heard([saw('bob', 'player')]);
    const before = tally(night).player;
    expect(tally(type(night, 'call wza')).player ?? 0).toBeLessThan(before);
  });

  test('that is a lie can be exposed by its victim, and then tells against the liar', () => {
    const night = heard([reported('homie', 1)], { dice: { tansy: 20 } }, 'accuse tansy', 'wait');
    expect(
      night.world.log.find(({ deed }) => deed.kind === 'challenged' && deed.actor === 'tansy').deed,
    ).toMatchObject({
      actor: 'tansy',
      found: 'lie',
    });
    expect(tally(night).tansy).toBeUndefined();
    expect(tally(night).player).toBeGreaterThanOrEqual(2);
  });
});

test('a confession takes the weight off another', () => {
  expect(blamed(waitUntil(heard([reported('homie', 7)], 'confess')).world)).toEqual(['player']);
});

test('nobody walks out of a hearing', () => {
  expect(() => heard([reported('homie', 8)], 'go to the cellar')).toThrow('in-hearing');
});

test.each([
  ['Bob is lying, he saw nothing', { verb: 'challenge', target: 'bob' }],
  ['WZA, tell her I was with you all night', { verb: 'call_witness', target: 'wza' }],
  ['I stand up for Homie', { verb: 'speak_for', target: 'homie' }],
  ["It wasn't me!", { verb: 'speak_for', target: 'player' }],
  ['I did it.', { verb: 'confess' }],
  ['i keep quiet', { verb: 'wait' }],
])('"%s" is understood there', (line, intent) => {
  expect(read(line, playerView(heard([reported('homie', 8), saw('bob', 'player')]))).intent).toMatchObject(
    intent,
  );
});

test('a scenario that asks for no hearing has its verdict read out at the last round', () => {
  const night = staged({ part: 'guard' });
  const { hearing, turn, ...plain } = night.setup.scenario;
  const { world } = waitUntil(openNight({ ...night.setup, scenario: plain }));
  expect(world.round).toBe(plain.rounds);
  expect(world.log.filter(({ deed }) => ['laid-out', 'turned', 'observed'].includes(deed.kind))).toEqual([]);
});
