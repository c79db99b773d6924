import { expect, test } from 'vitest';
import { journalOf } from '../rules/common/journal.ts';
import { judgements } from '../rules/crime/prize.ts';
import { findNight, nightOf, playerView, seeds, type, waitUntil } from '../testing/nights.ts';
import { staged } from '../testing/staged.ts';
import { beliefIn, tellerOf } from './beliefs.ts';
import { sameClaim } from './claims.ts';

const LIE = { kind: 'took', who: 'wza', item: 'gem' };
const eventsOf = ({ world }, kind) => world.log.filter(({ deed }) => deed.kind === kind);

/** The gem vanishes with nobody to see it go, and nobody else is after it. */
function withGemSpiritedAway(night) {
  night.world.things.gem.spot = null;
  for (const person of Object.values(night.world.people))
    person.wants = person.wants.filter(({ kind }) => kind !== 'acquire');
  return night;
}

test('a lie planted with the cook is repeated to the captain by Bob, who was out of earshot, and she acts on it', () => {
  const night = staged(
    { part: 'charlatan' },
    withGemSpiritedAway,
    'go to the garden',
    'lie to tansy that wza took the gem',
    // At the hearing, WZA fails to show it up as hearsay.
    22,
    { dice: { wza: 1 } },
  );
  const planting = eventsOf(night, 'told').find(({ deed }) => deed.actor === 'player');
  expect([...planting.witnesses, ...planting.glimpsers]).not.toContain('bob');

  const { bob, tansy, brack } = waitUntil(night).world.people;
  expect(tellerOf(beliefIn(tansy, LIE))).toBe('player');
  expect(tellerOf(beliefIn(bob, LIE))).toBe('tansy');
  expect(brack.beliefs.filter(({ claim }) => sameClaim(claim, LIE)).map(tellerOf)).toContain('bob');
  expect(judgements(night.world)).toMatchObject([
    { target: 'wza', arrested: true, grounds: expect.arrayContaining([{ witness: 'bob', claim: LIE }]) },
  ]);
});

test('without the lie, the captain has nothing against the wizard', () => {
  for (const seed of seeds(10)) {
    const night = waitUntil(type(withGemSpiritedAway(nightOf(seed, 'charlatan')), 'go to the garden'));
    expect(judgements(night.world).filter(({ target }) => target === 'wza')).toEqual([]);
  }
});

test('seeing beats hearsay: nobody believes in a theft while looking at the gem', () => {
  for (const seed of seeds(10)) {
    const { bob } = type(nightOf(seed, 'charlatan'), 'tell bob that wza took the gem').world.people;
    expect(beliefIn(bob, LIE)).toBeUndefined();
    expect(bob.trust.player).toBe(-2);
  }
});

test('a lie that is found out later is dropped, and costs trust', () => {
  const night = staged({ part: 'charlatan' }, 'go to the garden', 'lie to tansy that wza took the gem');
  const { tansy } = waitUntil(night, 7).world.people;
  expect(eventsOf(night, 'caught-lie').map(({ deed }) => deed)).toContainEqual({
    kind: 'caught-lie',
    actor: 'tansy',
    target: 'player',
    claim: LIE,
  });
  expect(beliefIn(tansy, LIE)).toBeUndefined();
  expect(tansy.trust.player).toBe(-2);
});

test('a whisper is sometimes overheard at the same end of the room, and never at the other', () => {
  const heardBy = seeds(60).map(
    (seed) => eventsOf(type(nightOf(seed), 'whisper to homie "psst"'), 'spoke')[0].witnesses,
  );
  const overheard = heardBy.filter((witnesses) => witnesses.includes('bob')).length;
  expect(overheard).toBeGreaterThan(10);
  expect(overheard).toBeLessThan(35);
  expect(heardBy.flat()).not.toContain('wza');
});

test('the journal says what is known and from whom', () => {
  const night = staged({ dealt: ['key-in-apron'] });
  type(night, 'go to the garden', 'ask tansy about the key');
  expect(journalOf(playerView(night)).map(({ text }) => text)).toContain(
    'Bob has the key (told by Tansy, 8:10).',
  );
});

test('a rumour can be traced back through its tellers', () => {
  const journal = (night) =>
    journalOf(playerView(night))
      .map(({ text }) => text)
      .join();
  const night = findNight('guard', (each) =>
    journal(waitUntil(each, 24)).includes('told by Tansy, who had it from Homie'),
  );
  expect(eventsOf(night, 'told').map(({ deed }) => `${deed.actor} to ${deed.target}`)).toContain(
    'homie to tansy',
  );
});
