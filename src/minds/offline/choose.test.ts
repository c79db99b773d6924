import { expect, test } from 'vitest';
import { believedWith } from '../../engine/beliefs.ts';
import { intentKey } from '../../engine/intent.ts';
import { findNight, nightOf, seeds, type, waitUntil } from '../../testing/nights.ts';

const movesOf = ({ world }, id) =>
  world.chronicle.filter(({ actor }) => actor === id).map(({ intent }) => intentKey(intent));

test('Homie fetches the key when he can, and picks the lock when the player has got there first', () => {
  const left = findNight(
    'rogue',
    (night) =>
      night.world.marks.includes('key-at-hearth') &&
      movesOf(waitUntil(night), 'homie').includes('unlock case'),
  );
  const howOpened = ({ world }) =>
    world.log.find(({ deed }) => deed.kind === 'unlocked' && deed.actor === 'homie')?.deed.withKey;
  expect(howOpened(left)).toBe(true);

  const beaten = findNight('rogue', (night) => {
    const gotKey =
      night.world.marks.includes('key-at-hearth') &&
      believedWith(type(night, 'search the hearth').world.people.player, 'key') === 'player';
    return gotKey && howOpened(waitUntil(night)) !== undefined;
  });
  expect(howOpened(beaten)).toBe(false);
});

test('with his own tricks spent, he offers the player a cut, and pays it', () => {
  const night = findNight('charlatan', (each) => {
    const offered = () =>
      each.world.log.some(
        ({ deed }) => deed.kind === 'bargained' && deed.actor === 'homie' && deed.target === 'player',
      );
    while (each.world.round < 22 && !offered()) waitUntil(each, each.world.round + 1);
    return (
      offered() &&
      type(each, 'do a backflip').world.chronicle.findLast(({ actor }) => actor === 'player').success
    );
  });
  expect(night.world.log.map(({ deed }) => deed)).toContainEqual({
    kind: 'paid',
    actor: 'homie',
    target: 'player',
    coins: 6,
  });
});

test('with anyone about, he signals before he goes for the lock', () => {
  const tries = seeds(30).flatMap((seed) => {
    const { log } = waitUntil(nightOf(seed)).world;
    const attempt = log.find(({ deed }) => deed.kind === 'unlocked' && deed.actor === 'homie');
    const signal = log.find(({ deed }) => deed.poised && deed.actor === 'homie');
    return attempt ? [signal.round < attempt.round] : [];
  });
  expect(tries.length).toBeGreaterThan(15);
  expect(tries).not.toContain(false);
});

test('people act on each other while the player is elsewhere', () => {
  const { log } = waitUntil(type(nightOf(1), 'go to the attic'), 20).world;
  const unseen = log.filter(({ deed, witnesses }) => deed.kind === 'told' && !witnesses.includes('player'));
  expect(unseen.length).toBeGreaterThan(0);
});

test('asked about his own theft, he lies', () => {
  const night = findNight('guard', (each) => {
    while (each.world.round < 22 && each.world.things.gem.spot?.holder !== 'homie')
      waitUntil(each, each.world.round + 1);
    const { homie } = each.world.people;
    return (
      each.world.things.gem.spot?.holder === 'homie' &&
      !homie.conditions.hidden &&
      type(each, 'ask homie about the gem')
        .world.log.slice(-3)
        .some(({ deed }) => deed.kind === 'lied')
    );
  });
  const { deed } = night.world.log.findLast((event) => event.deed.kind === 'lied');
  expect(deed).toMatchObject({ actor: 'homie', target: 'player', claim: { kind: 'took', item: 'gem' } });
  expect(deed.claim.who).not.toBe('homie');
});
