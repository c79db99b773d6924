import { describe, expect, test } from 'vitest';
import { statusOf } from '../../engine/agreements.ts';
import { trustIn } from '../../engine/world.ts';
import { suggestionsFor } from '../../match/seat/suggestions.ts';
import { enterOffer, isOwedFavour, oblige, spendFavour } from '../../rules/agreements/records.ts';
import { seal } from '../../rules/agreements/settling.ts';
import { read } from '../../rules/reading/read.ts';
import { nightOf, playerView, sessionOf, type, waitUntil } from '../../testing/nights.ts';
import { shippedWeekStage, weekOf } from '../../testing/weeks.ts';
import { chapterOf } from './chapter.ts';
import { weekAfter } from './town.ts';

const stage = await shippedWeekStage();
const open = (week) => stage.open(chapterOf(week, stage));
const dayOf = (day) => open({ ...weekOf(1, 'charlatan'), day, isMorning: false });
const next = (night) => open(weekAfter(night.setup.week, waitUntil(night, Infinity).world));
const shown = (night) =>
  sessionOf(night)
    .transcript.map(({ text }) => text)
    .join('\n');
const statuses = ({ world }) => world.people.player.agreements.map(statusOf);
const pay = (coins, night) => ({ kind: 'pay', coins, night });

function nightNamed(from, name) {
  let night = from;
  while (night.setup.week.isMorning || night.world.stage.sequel?.tonight !== name) night = next(night);
  return night;
}

/** With the dice left out. A scruple of 0.95 is an honest one. */
function agreed(night, other, mine, theirs, scruple = 0.95) {
  const { world } = night;
  const agreement = enterOffer(world, world.people.player, world.people[other], { mine, theirs });
  world.people[other].agreements.at(-1).scruple = scruple;
  seal(world, world.people.player, agreement);
  return night;
}

describe('a loan', () => {
  const borrowed = (night = 'Wednesday') => agreed(dayOf(1), 'bob', [pay(7, night)], [pay(5)]);

  test.each([
    ['Bob, lend me five and I will give you seven tomorrow', pay(7, 'Tuesday'), 5],
    [
      "Bob, I don't suppose you could lend a poor traveller six coins till Wednesday?",
      pay(6, 'Wednesday'),
      6,
    ],
    ["Bob, I need four coins. You'll have six back by the end of the week.", pay(6, 'Sunday'), 4],
  ])('is read from %s', (line, back, lent) => {
    expect(read(line, playerView(dayOf(1))).intent.terms).toEqual({ mine: [back], theirs: [pay(lent)] });
  });

  test('is only a plea for money where no night follows', () => {
    for (const night of [nightOf(1), dayOf(7)])
      expect(read('Bob, lend me five coins until tomorrow', playerView(night)).intent).toMatchObject({
        verb: 'persuade',
        plea: { kind: 'pay' },
      });
  });

  test('is in hand at once, and keeps its id until the night that was named', () => {
    const monday = borrowed();
    const [{ id }] = monday.world.people.player.agreements;
    expect(monday.world.people.player.coins).toBe(dayOf(1).world.people.player.coins + 5);
    const morning = next(monday);
    expect(shown(morning)).toContain('Still owed: You will pay Bob 7 coins on Wednesday.');
    const tuesday = next(morning);
    expect(shown(tuesday)).not.toContain('Due tonight');
    const wednesday = nightNamed(tuesday, 'Wednesday');
    expect(shown(wednesday)).toContain('Due tonight: You will pay Bob 7 coins.');
    expect(wednesday.world.people.player.agreements.map((each) => each.id)).toEqual([id]);
    expect(JSON.stringify(waitUntil(wednesday, 2).world.log)).toContain("You're into me for 7 coins");
  });

  test('that is never repaid is a word broken, which the town hears of', () => {
    const wednesday = nightNamed(borrowed(), 'Wednesday');
    const { setup, world } = next(wednesday);
    expect(statuses(wednesday)).toContain('broken');
    expect(setup.week.town.marks).toContain('word-broken');
    expect(trustIn(world.people.bob, 'player')).toBeLessThan(0);
  });

  test.each(['Tuesday', 'Wednesday', 'Thursday'])(
    'can be repaid on %s, in no time and as no gift',
    (name) => {
      const night = nightNamed(borrowed(name), name);
      const { coins } = night.world.people.player;
      expect(suggestionsFor(playerView(night))).toContainEqual({ verb: 'repay', target: 'bob' });
      const { world } = type(night, 'I pay Bob back');
      expect([statuses(night), world.round, world.people.player.coins]).toEqual([['kept'], 1, coins - 7]);
      expect(isOwedFavour(world.people.player, 'bob')).toBe(false);
      expect(next(night).setup.week.town.agreements).toEqual([]);
    },
  );

  test('can be repaid in part, over breakfast', () => {
    const morning = type(next(borrowed()), 'give bob 3 coins');
    expect(shown(nightNamed(morning, 'Wednesday'))).toContain('Due tonight: You will pay Bob 4 coins.');
  });

  test.each([
    ['I give Bob a coin', 1],
    ['I hand Bob his money', 7],
  ])('is reduced by "%s"', (line, paid) => {
    const night = borrowed();
    const { coins } = night.world.people.player;
    expect(coins - type(night, line).world.people.player.coins).toBe(paid);
  });

  test('is paid off one at a time', () => {
    const night = agreed(borrowed(), 'bob', [pay(3, 'Friday')], []);
    expect(statuses(type(night, 'I settle up with Bob'))).toEqual(['kept', 'open']);
  });
});

test('a sum that is promised as the night ends is owed on the next', () => {
  const monday = waitUntil(dayOf(1), dayOf(1).world.stage.rounds - 1);
  monday.world.people.player.coins = 0;
  expect(shown(nightNamed(agreed(monday, 'bob', [pay(9)], []), 'Tuesday'))).toContain(
    'Due tonight: You will pay Bob 9',
  );
});

test.each([
  [0.95, 'kept', 4],
  [0, 'broken', 0],
])('a debtor with a scruple of %s leaves their word %s', (scruple, status, gain) => {
  const morning = next(agreed(dayOf(1), 'bob', [], [pay(4, 'Tuesday')], scruple));
  const tuesday = waitUntil(next(morning), Infinity);
  expect(statuses(tuesday)).toEqual([status]);
  expect(tuesday.world.people.player.coins - morning.world.people.player.coins).toBe(gain);
});

describe('a service that was never called for', () => {
  const hired = (price) => agreed(dayOf(1), 'homie', [price], [{ kind: 'distract', who: 'bob' }]);

  test('keeps for another open night, and so does its price', () => {
    const tuesday = nightNamed(hired(pay(3)), 'Tuesday');
    expect(() => type(tuesday, 'call in homie')).toThrow();
    const wednesday = nightNamed(tuesday, 'Wednesday');
    expect(shown(wednesday)).not.toContain('Due tonight');
    const { world } = type(wednesday, 'Homie, now!');
    expect(world.log.some(({ deed }) => deed.kind === 'called' && deed.isAnswered)).toBe(true);
  });

  test("lapses if its price was that night's prize", () => {
    expect(statuses(next(hired({ kind: 'share' })))).toEqual([]);
  });
});

describe('silence', () => {
  function morningAfterBrawl(scruple) {
    const monday = waitUntil(dayOf(1), Infinity);
    if (scruple !== undefined) agreed(monday, 'tansy', [], [{ kind: 'hush' }], scruple);
    monday.world.log.push({
      ...monday.world.log[0],
      deed: { kind: 'brawled', actor: 'player', target: 'tansy' },
      witnesses: ['tansy'],
    });
    return next(monday);
  }
  const knowers = ({ setup }) => Object.keys(setup.week.town.lodgers.player.memories.brawled.knownTo);

  test('stops the gossip, for the rest of the week', () => {
    expect(knowers(morningAfterBrawl())).toContain('bob');
    const saturday = nightNamed(morningAfterBrawl(0.95), 'Saturday');
    expect([knowers(saturday), statuses(saturday)]).toEqual([['tansy'], ['open']]);
    expect(saturday.world.marks.filter((mark) => mark.startsWith('recalled brawled'))).toEqual([]);
  });

  test('that is not kept overnight is the news of the morning', () => {
    const morning = morningAfterBrawl(0);
    expect([knowers(morning).includes('bob'), statuses(morning)]).toEqual([true, []]);
    expect(shown(morning)).toContain('Tansy promised to keep quiet about you');
    expect(morning.world.people.player.beliefs.map(({ claim }) => claim)).toContainEqual({
      kind: 'broke',
      who: 'tansy',
      other: 'player',
    });
  });

  test('that is promised twice is kept once', () => {
    const monday = dayOf(1);
    for (const coins of [1, 2]) agreed(monday, 'bob', [pay(coins)], [{ kind: 'hush' }]);
    expect(statuses(next(monday))).toEqual(['open']);
  });
});

test('a favour is owed from night to night, until it is called in', () => {
  const monday = dayOf(1);
  oblige(monday.world, monday.world.people.bob, monday.world.people.player, [{ kind: 'favour' }]);
  const wednesday = nightNamed(monday, 'Wednesday');
  expect(isOwedFavour(wednesday.world.people.player, 'bob')).toBe(true);
  spendFavour(wednesday.world, wednesday.world.people.player, 'bob');
  expect(isOwedFavour(next(wednesday).world.people.player, 'bob')).toBe(false);
});

test('a guest who is owed waits for the night on which they come back', () => {
  const friday = agreed(dayOf(5), 'grist', [pay(4, 'Saturday')], []);
  const saturday = nightNamed(friday, 'Saturday');
  expect('grist' in saturday.world.people).toBe(false);
  expect(next(saturday).setup.week.town.agreements).toHaveLength(1);
});

test('no word is broken to a creditor who never turns up', () => {
  const saturday = nightNamed(agreed(dayOf(3), 'crispin', [pay(4, 'Sunday')], []), 'Saturday');
  const { week } = next(next(saturday)).setup;
  const sunday = waitUntil(open({ ...week, town: { ...week.town, burning: [] } }), Infinity);
  expect([sunday.world.people.crispin.place, statuses(sunday)]).toEqual([null, ['lapsed']]);
});

test('a day that is only talked of puts off no payment', () => {
  const { terms } = read(
    'WZA, I will pay you five coins if you tell me what happens on Sunday',
    playerView(dayOf(1)),
  ).intent;
  expect(terms.mine).toEqual([pay(5)]);
});

test('a price that is paid before it is earned is no gift', () => {
  const night = agreed(dayOf(1), 'homie', [pay(10, 'Friday')], [{ kind: 'distract', who: 'bob' }]);
  expect(read('repay homie', playerView(night)).text).toMatch(/^That is not owed until/);
  type(night, 'give homie 10 coins');
  expect(night.world.people.player.agreements[0].mine[0].state).toBe('kept');
  expect(isOwedFavour(night.world.people.player, 'homie')).toBe(false);
});

test.each([
  'Bob, could you lend me five until Friday?',
  "Homie, I'll give you five coins to distract Bob tonight",
])('at breakfast, "%s" is told to wait', async (line) => {
  const turn = await sessionOf(open(weekOf(1, 'rogue'))).send(line);
  expect([turn.accepted, turn.lines[0].text]).toEqual([false, expect.stringContaining('wait for tonight')]);
});
