import { describe, expect, test } from 'vitest';
import { believedWith, knowsSecret } from '../engine/beliefs.ts';
import { oddsFor, refusalOf } from '../engine/moves.ts';
import { viewOf } from '../engine/view.ts';
import { holderOf, is, isDark } from '../engine/world.ts';
import { nightOf, playerView, type, waitUntil } from '../testing/nights.ts';
import { staged } from '../testing/staged.ts';

const where = (part, ...moves) => staged({ part }, ...moves);

const PICK = { verb: 'unlock', target: 'case' };

describe('theft', () => {
  test('a stolen gem is gone from its case', () => {
    const { world } = where('rogue', 'use ladle', 'unlock case', 'steal gem');
    expect(world.things.case.open).toBe(true);
    expect(holderOf(world, 'gem')).toBe('player');
  });

  test('a distracted Bob goes on believing that the gem is in its case, and raises the alarm when he looks', () => {
    const night = where('rogue', 'use ladle', 'unlock case', 'steal gem');
    expect(believedWith(night.world.people.bob, 'gem')).toBe('case');
    expect(type(night, 'wait').world.log.map(({ deed }) => deed)).toContainEqual({
      kind: 'alarmed',
      actor: 'bob',
      item: 'gem',
    });
  });

  test('preparation turns long odds into good ones', () => {
    expect(oddsFor(playerView(where('rogue', 7)), PICK)).toBeCloseTo(0.25);
    expect(oddsFor(playerView(where('rogue', 7, 'distract bob')), PICK)).toBeCloseTo(0.7975);
  });

  test('a failure leaves a witness, and the same try needs better odds', () => {
    const night = where('rogue', 7, '!unlock case');
    expect(night.world.people.bob.beliefs.map(({ claim }) => claim)).toContainEqual({
      kind: 'tried',
      who: 'player',
      item: 'gem',
    });
    expect(refusalOf(playerView(night), PICK)).toEqual({ why: 'tried-already' });
    night.world.people.bob.place = 'cellar';
    expect(refusalOf(playerView(night), PICK)).toBeUndefined();
  });

  test("a picked pocket yields half of its owner's purse", () => {
    const { people } = where('rogue', "pick wza's pocket").world;
    expect([people.player.coins, people.wza.coins]).toEqual([23, 13]);
  });

  test('somebody who is hidden is in nobody else’s view, until they speak', () => {
    const night = where('rogue', 'hide');
    const bobSeesPlayer = () => viewOf(night.world, 'bob').others.some(({ id }) => id === 'player');
    expect(bobSeesPlayer()).toBe(false);
    type(night, 'say hello');
    expect(bobSeesPlayer()).toBe(true);
  });

  test('the garden wall is a way out that nobody indoors sees', () => {
    const { world } = where('rogue', 'go to the garden', 'climb the wall');
    expect(world.people.player.gone).toBe('left');
    expect(world.log.find(({ deed }) => deed.kind === 'left').witnesses).not.toContain('bob');
  });
});

describe('every item has a use', () => {
  test('the lantern darkens the bar when put out, and lights the cellar when carried', () => {
    expect(isDark(where('rogue', 'use lantern').world, 'bar')).toBe(true);
    expect(isDark(where('rogue', 'go to cellar').world, 'cellar')).toBe(true);
    expect(isDark(where('rogue', 'take lantern', 'go to cellar').world, 'cellar')).toBe(false);
  });

  test('the mushroom makes somebody drowsy, once', () => {
    const { world } = where('rogue', 'go to cellar', 'take mushroom', 'go to bar', 'use mushroom on homie');
    expect(is(world.people.homie, 'drowsy', world.round)).toBe(true);
    expect(world.things.mushroom.spot).toBeNull();
  });

  test('the tome lets anyone gaze once', () => {
    const night = where('guard', 'go to attic', 'take tome', 'see the future');
    expect(night.world.people.player).toMatchObject({ coins: 10, visions: [expect.any(Array)] });
    expect(refusalOf(playerView(night), { verb: 'see_future' })).toEqual({
      why: 'no-power',
      power: 'see_future',
    });
  });

  test("the tome also earns WZA's help, which otherwise has a fee", () => {
    expect(where('guard', 'see the future').world.people.player.coins).toBe(7);
    const { player } = where(
      'guard',
      'go to attic',
      'take tome',
      'go to hearth',
      'give tome to wza',
      'see the future',
    ).world.people;
    expect(player.coins).toBe(18);
    expect(player.agreements[0].theirs.map(({ term, state }) => `${term.kind} ${state}`)).toEqual([
      'favour kept',
      'favour waiting',
    ]);
  });

  test('a search turns up what is hidden', () => {
    const { world } = staged({ dealt: ['key-at-hearth'] }, 'search the hearth');
    expect(holderOf(world, 'key')).toBe('player');
  });
});

describe('people', () => {
  test('whoever is persuaded, frightened or tricked gives way at once', () => {
    expect(where('seer', 'persuade bob to open the case').world.things.case.open).toBe(true);
    expect(where('charlatan', 'trick bob into going to the attic').world.people.bob.place).toBe('attic');
    expect(where('guard', 'blackmail homie').world.people.player.coins).toBe(21);
  });

  test('a thief who has been talked out of it never tries', () => {
    const { world } = waitUntil(where('seer', 'persuade homie to give up'));
    expect(
      world.chronicle.filter(
        ({ actor, intent }) => actor === 'homie' && ['steal', 'unlock'].includes(intent.verb),
      ),
    ).toEqual([]);
  });

  test('a brawl turns every head, and costs goodwill', () => {
    const { world } = type(nightOf(1), 'attack homie');
    expect(['bob', 'homie', 'wza'].map((id) => is(world.people[id], 'distracted', world.round))).toEqual([
      true,
      true,
      true,
    ]);
    expect([world.people.homie.trust.player, world.people.bob.trust.player]).toEqual([-2, -1]);
  });

  test('a sharp look shows what somebody carries, wants and fears', () => {
    const watcher = where('guard', 'watch homie');
    expect(believedWith(watcher.world.people.player, 'wire')).toBe('homie');
    expect(knowsSecret(where('guard', 'size up homie').world.people.player, 'homie', 'fear')).toBe(true);
  });

  test('questions and small talk take no time, and of claims the fourth takes the round', () => {
    const night = type(
      nightOf(1),
      'look',
      'say hello',
      'ask bob about the gem',
      'journal',
      'hi homie',
      'ask bob about homie',
    );
    type(night, ...['bob', 'homie', 'wza'].map((id) => `tell ${id} that I have the picks`));
    expect(night.world.round).toBe(1);
    expect(type(night, 'tell bob that the gem is in the case').world.round).toBe(2);
  });
});

describe('mind reading', () => {
  test('reveals what the target really does next', () => {
    const { world } = where('seer', 10, "read homie's mind");
    const { thought } = world.log.findLast(
      ({ deed }) => deed.kind === 'read-mind' && deed.client === 'player',
    ).deed;
    expect(world.chronicle.findLast(({ actor }) => actor === 'homie').intent).toEqual(thought.intent);
    expect(thought.reason).toEqual({ want: 'acquire', about: 'gem' });
  });

  test('reveals a real secret, which is leverage', () => {
    const plea = { verb: 'persuade', target: 'homie', plea: { kind: 'desist' } };
    const night = where('seer', "read homie's mind");
    expect(knowsSecret(night.world.people.player, 'homie', 'need')).toBe(true);
    expect(oddsFor(playerView(night), plea) - oddsFor(playerView(nightOf(1, 'seer')), plea)).toBeGreaterThan(
      0.4,
    );
  });

  test('a bad failure alerts the target', () => {
    const { world } = where('seer', "!read wza's mind");
    expect(world.people.wza.trust.player).toBe(-1);
    expect(is(world.people.wza, 'wary', world.round)).toBe(true);
  });
});

test('a scenario can withhold a verb', () => {
  expect(refusalOf(playerView(nightOf(1, 'seer', 'mind-reader')), { verb: 'see_future' })).toEqual({
    why: 'withheld',
  });
});
