import { describe, expect, test } from 'vitest';
import { personaIn } from '../../cli/wiring/booking.ts';
import { holds } from '../../engine/conditions.ts';
import { trustIn } from '../../engine/world.ts';
import { BOTS } from '../../match/forecast/bots.ts';
import { omenOf } from '../../match/forecast/play-week.ts';
import { SHIPPED } from '../../testing/context.ts';
import { figure, howMany, playerView, seeds, sessionOf, type, waitUntil } from '../../testing/nights.ts';
import { effects, staged } from '../../testing/staged.ts';
import { chaptersOf, shippedWeekStage, weekOf } from '../../testing/weeks.ts';
import { chapterOf } from './chapter.ts';
import { omenLines } from './omen.ts';
import { outcomesIn, scenesIn } from './plan.ts';
import { hindsightOf, townAfter, weekAfter } from './town.ts';
import { firstMorning, lodgerOf } from './week.ts';

const stage = await shippedWeekStage();
const { plan } = weekOf(1);
const open = (week) => stage.open(chapterOf(week, stage));
const after = (night, bot) => weekAfter(night.setup.week, waitUntil(night, Infinity, bot).world);
const spoken = ({ world }) => world.log.flatMap(({ speech }) => speech ?? []).join('\n');

/** A day's morning or night, with just these fuses burning, and their causes known. */
function weekAt(day, fuses, { seed = 1, part = 'rogue', isMorning = false } = {}) {
  const week = weekOf(seed, part);
  return {
    ...week,
    day,
    isMorning,
    town: { ...week.town, burning: fuses.map((id) => ({ id })), uncovered: fuses },
  };
}

function idleUntil(from, day) {
  let week = from;
  while (week.day < day || week.isMorning) week = after(open(week));
  return week;
}

test('the plan names only fuses that the last night can deal, and uses no id twice', () => {
  const fuses = stage.scenario(plan.days.at(-1).scenario).deals[plan.fire.deal].map(({ id }) => id);
  const happenings = [...outcomesIn(plan), ...scenesIn(plan)];
  const named = happenings.flatMap(({ lights, cuts, uncovers }) => [...lights, ...cuts, ...uncovers]);
  expect([...new Set([...named, ...Object.keys(plan.fuses)])].sort()).toEqual(fuses.sort());
  const ids = [...happenings.map(({ id }) => id), ...Object.keys(plan.knacks)];
  const nights = JSON.stringify(plan.days.map(({ scenario }) => stage.scenario(scenario)));
  expect(ids.filter((id, at) => ids.indexOf(id) !== at || nights.includes(`"${id}"`))).toEqual([]);
});

test.each([
  ['Monday', 1, 'by-grist'],
  ['Tuesday', 2, 'by-wza'],
  ['Wednesday', 3, 'by-tansy'],
  ['Thursday', 4, 'by-tansy'],
  ['Friday', 5, 'by-sculley'],
  ['Saturday', 6, 'by-wza'],
])('%s can change Sunday', (_, day, fuse) => {
  const culprit = plan.fuses[fuse].who;
  const isChanged = (seed) => {
    const week = weekAt(day, [fuse], { seed });
    const played = after(open(week), BOTS.informed());
    const isOut = played.town.burning.every(({ id }) => id !== fuse);
    return isOut && omenOf(week, stage).by === culprit && omenOf(played, stage).by !== culprit;
  };
  expect(seeds(60).some(isChanged)).toBe(true);
});

test('a promise that is broken on Monday costs something on Friday', () => {
  function friday(sum) {
    const monday = type(open(weekAt(1, [])), `Bob, I promise to pay you ${sum} coins`);
    const night = waitUntil(open(idleUntil(after(monday), 5)), 2);
    night.world.people.player.coins = 10;
    return night;
  }
  const [broken, kept] = [friday('fifty'), friday('five')];
  expect([broken, kept].map(({ world }) => world.marks.includes('staked'))).toEqual([false, true]);
  expect(spoken(broken)).toContain('you broke your word this week');
  const { marks, people } = type(broken, 'pay the stake in advance').world;
  expect([marks.includes('staked'), people.player.coins]).toEqual([true, 0]);
  expect(trustIn(broken.world.people.bob, 'player')).toBeLessThan(trustIn(kept.world.people.bob, 'player'));
});

describe('somebody who is wrongly convicted', () => {
  function tuesday() {
    const night = open(weekAt(1, []));
    effects(...['homie', 'tansy'].map((who) => ({ unwant: { who, kind: 'acquire' } })), {
      report: { of: 'tansy', matter: 'a rumour', weight: 12 },
    })(night);
    return after(night);
  }

  test('comes back with a grudge, and acts on it', () => {
    const week = tuesday();
    const morning = open({ ...week, omen: omenOf(week, stage) });
    expect(trustIn(morning.world.people.tansy, 'player')).toBeLessThan(0);
    expect(omenLines(morning.setup.week).join()).toContain('Newly lit: Tansy was blamed');
    const sunday = { ...week, day: 7, isMorning: false };
    expect(omenOf(sunday, stage)).toMatchObject({ burns: true, by: 'tansy' });
  });

  test('can be made amends to', () => {
    const { town } = after(type(open(tuesday()), 'spend an hour with tansy'));
    expect(town.burning).toEqual([]);
  });
});

describe('a morning', () => {
  test('names the culprit, and the cause only once that is uncovered', () => {
    const first = weekAt(4, ['by-grist'], { isMorning: true });
    const week = { ...first, town: { ...first.town, uncovered: [] }, omen: omenOf(first, stage) };
    expect(omenLines(week).join()).toMatch(/Grist burns.*yet to learn why/);
    const told = after(type(open(week), 'I help Bob for an hour'));
    expect(omenLines(told).join()).toContain('in debt');
  });

  test.each(['teach me to listen in, WZA', 'I practise listening in', "I'd like to learn to read two minds"])(
    '"%s" asks for that knack',
    (line) => {
      const week = weekOf(1);
      const knacks = Object.keys(plan.knacks).filter((id) => !['knack-minds', 'knack-pen'].includes(id));
      const lodgers = { player: { ...lodgerOf(week.town, 'player'), knacks } };
      const { town } = after(type(open({ ...week, town: { ...week.town, lodgers } }), line));
      expect(lodgerOf(town, 'player').knacks).toEqual([...knacks, 'knack-minds']);
    },
  );

  test.each(Object.keys(plan.knacks))('teaches %s, which is there at night', (id) => {
    const week = weekAt(1, []);
    const townWith = (knacks) => ({
      ...week.town,
      marks: knacks,
      lodgers: { player: { ...lodgerOf(week.town, 'player'), knacks } },
    });
    const [plain, skilled] = [[], [id]].map((knacks) => open({ ...week, town: townWith(knacks) }));
    const abilities = (night) => {
      const { self, stage: set } = playerView(night);
      return [self.charges, self.coins, set.cast.player.sheet, Object.keys(set.actions)];
    };
    const guard = { ...week, players: { player: { part: 'guard', name: 'Ash' } } };
    const others = [[], [id]].map((knacks) => abilities(open({ ...guard, town: townWith(knacks) })));
    expect([abilities(skilled), others[1]]).not.toEqual([abilities(plain), others[0]]);
  });

  test.each(Object.keys(plan.regulars))('after morning with %s tells their whole story', (id) => {
    let week = weekAt(1, [], { isMorning: true });
    for (const _ of seeds(4))
      week = { ...after(type(open(week), `spend an hour with ${id}`)), isMorning: true };
    expect(plan.regulars[id].scenes.filter((scene) => week.town.marks.includes(scene.id))).toHaveLength(4);
  });
});

test('on Monday again the player keeps their secrets, and nobody else remembers', () => {
  const last = chaptersOf(weekOf(2, 'seer'), stage, 'informed').at(-1);
  const hindsight = hindsightOf(townAfter(last.setup.week, last.world));
  const { world } = open(firstMorning(weekOf(3, 'seer'), hindsight));
  const secrets = world.people.player.beliefs.filter(
    ({ claim }) => claim.kind === 'secret' && claim.who !== 'player',
  );
  expect(secrets.length).toBeGreaterThan(0);
  expect(world.people.bob.trust).toEqual({});
  expect(JSON.stringify(world.log)).toContain('Have we done this?');
});

describe('the town', async () => {
  const CALLINGS = ['rogue', 'guard', 'seer', 'charlatan'];

  /** Played with the minds speaking, by the informed bot or an idle one. */
  async function lived(seed) {
    const nights = [];
    const lines = [];
    for (let week = weekOf(seed, CALLINGS[seed % 4]); week; week = weekAfter(week, nights.at(-1).world)) {
      nights.push(open(week));
      const session = sessionOf(nights.at(-1));
      while (!session.frame().finale) await session.send(seed % 3 ? session.advise() : 'wait');
      lines.push(...session.transcript.filter(({ speaker = 'player' }) => speaker !== 'player'));
    }
    return { nights, lines };
  }
  const weeks = [];
  for (const seed of seeds(howMany(3, 100))) weeks.push(await lived(seed));
  const recalledIn = ({ setup, world }) =>
    world.marks.filter((mark) => mark.startsWith('recalled ') && !setup.week.town.marks.includes(mark));

  test('brings up what the player did, on every night after the first', () => {
    const nights = weeks.flatMap((week) => week.nights.filter(({ setup }) => !setup.week.isMorning).slice(1));
    expect(
      nights.filter((night) => recalledIn(night).length === 0).map(({ setup }) => setup.scenario.id),
    ).toEqual([]);
    expect(nights.map(spoken).join()).not.toMatch(/[{}]/);
  });

  test('knows only what somebody saw, or was told by somebody who knew', () => {
    for (const { nights } of weeks)
      for (const [id, { day, isMorning, knownTo }] of Object.entries(
        nights.at(-1).setup.week.town.lodgers.player.memories,
      )) {
        const { world } = nights.find(
          ({ setup: { week } }) => week.day === day && week.isMorning === isMorning,
        );
        const { deed, when } = plan.memories.find((memory) => memory.id === id);
        const deeds = world.log.filter(
          (event) => event.deed.actor === 'player' && event.deed.kind === deed?.kind,
        );
        expect(holds(when, world, { player: 'player' })).toBe(true);
        for (const [who, { from }] of Object.entries(knownTo)) {
          const wasThere = deed
            ? deeds.some(({ witnesses }) => witnesses.includes(who))
            : world.people[who]?.place;
          expect(from ? knownTo[from] : wasThere, `${who} knows of ${id}`).toBeTruthy();
        }
      }
  });

  test('seldom repeats a line within a week', () => {
    const counts = weeks.map(({ lines }) => [lines.length, new Set(lines.map(({ text }) => text)).size]);
    const [all, different] = counts.reduce((sum, each) => [sum[0] + each[0], sum[1] + each[1]]);
    expect(all).toBeGreaterThan(60 * weeks.length);
    expect(figure('week, spoken lines repeated', 1 - different / all)).toBeLessThan(0.05);
  });

  test('does not ask one thing about the player twice', () => {
    const asked = weeks.map(({ nights }) =>
      nights
        .flatMap(({ world }) => world.chronicle)
        .flatMap(({ actor, intent }) => (intent.enquiry ? `${actor} ${intent.enquiry}` : [])),
    );
    expect(asked.flat().length).toBeGreaterThan(0);
    for (const questions of asked) expect(questions).toEqual([...new Set(questions)]);
  });

  test('tells a model what each of them knows', () => {
    const { world } = weeks[0].nights.at(-1);
    expect(world.people.bob.canon[0]).toMatch(/^You (saw|heard) that .* Ash /);
  });
});

test('what a fuse would have dealt is not dealt once it is out', () => {
  const twistsOn = (town) => {
    const week = weekAt(6, []);
    return chapterOf({ ...week, town: { ...week.town, ...town } }, stage).scenario.deals.twist.map(
      ({ id }) => id,
    );
  };
  expect(twistsOn({ burning: [{ id: 'by-sculley' }] })).toEqual(['homie-sold']);
  expect(twistsOn({ cut: { 'by-sculley': 5 } })).toEqual(['pie-boy', 'well-wisher']);
});

test('a bride who is talked out of the cup does not drink it', () => {
  const { world } = staged(
    { scenario: 'wedding' },
    { marked: 'served' },
    'go to the hearth',
    'persuade ottoline to give up',
  );
  expect(world.marks).toContain('emptied');
});

test('Bob no longer speaks of a debt that has been paid', () => {
  const week = weekAt(6, []);
  const debtsIn = (cut) => {
    const { life } = personaIn(SHIPPED, chapterOf({ ...week, town: { ...week.town, cut } }, stage), 'bob');
    return life.topics.find(({ id }) => id.startsWith('money')).answers[0].text;
  };
  expect(debtsIn({})).toContain("I'm behind with them");
  expect(debtsIn({ 'by-grist': 5 })).toContain("I don't owe");
});

describe('the regulars', () => {
  async function answered(week, line) {
    const night = open({ ...week, isMorning: true });
    const { lines, intent } = await sessionOf(night).send(line);
    return { intent, text: lines.map(({ text }) => text).join() };
  }

  test.each([
    [3, [], 'Good morning, all! Bob, who is getting married?', 'Ottoline Varley'],
    [1, [], 'WZA, who starts the fire on Sunday?', 'in your journal'],
    [2, ['by-tansy'], 'Tansy, what would it cost to get the oven mended?', 'Sixty crowns'],
    [6, ['by-wza'], 'Bob, there is gunpowder in your cellar. WZA put it there.', 'pepper'],
  ])('on day %i, with %j burning, answer %s', async (day, fuses, line, answer) => {
    expect((await answered(weekAt(day, fuses), line)).text).toContain(answer);
  });

  test('give away no cause that has not been uncovered', async () => {
    const week = weekAt(2, ['by-tansy']);
    const { text } = await answered(
      { ...week, town: { ...week.town, uncovered: [] } },
      'Tansy, can the oven be fixed?',
    );
    expect(text).not.toContain('Sixty crowns');
  });

  test('can be sat with under any of their names', async () => {
    expect((await answered(weekAt(6, []), 'I pass the morning with the wizard again')).intent.picks).toEqual([
      'hour-wza',
    ]);
  });

  test.each(plan.topics.map((topic) => [topic.id, topic]))('can all speak of %s at breakfast', (_, topic) => {
    const week = weekAt(topic.days?.[0] ?? 7, topic.fuse ? [topic.fuse] : [], { isMorning: true });
    const setup = chapterOf({ ...week, town: { ...week.town, marks: [topic.marked] } }, stage);
    for (const [who, [first]] of Object.entries(topic.answers))
      expect(personaIn(SHIPPED, setup, who).life.topics.map(({ answers }) => answers[0].text)).toContain(
        first,
      );
  });
});
