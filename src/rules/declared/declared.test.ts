import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../cli/installation.ts';
import { beliefIn } from '../../engine/beliefs.ts';
import { holds } from '../../engine/conditions.ts';
import { refusalOf } from '../../engine/moves.ts';
import { holderOf, is } from '../../engine/world.ts';
import { clockOf } from '../../language/clock.ts';
import { playerView, sessionOf, storyFile, waitUntil } from '../../testing/nights.ts';
import { effects, staged } from '../../testing/staged.ts';

/** A story of two rooms, with whatever else a test adds. */
function lighthouse(more, ...moves) {
  const scenario = storyFile(
    JSON.stringify({
      format: 1,
      title: 'The Lighthouse',
      blurb: 'A lamp.',
      opening: 'Morning.',
      rounds: 8,
      opensAt: '09:00',
      playersStart: 'stairs',
      cast: { osk: { at: 'stairs' }, quill: { at: 'gallery' } },
      places: {
        stairs: { name: 'the stairs', description: 'Steep.' },
        gallery: { name: 'the gallery', description: 'Windy.' },
      },
      items: {
        oil: { name: 'the oil', description: 'Oily.' },
        lamp: { name: 'the lamp', fixed: true, description: 'Large.' },
        ...more.items,
      },
      facts: { wreck: { name: 'wreck', text: 'there is a wreck on the rocks', about: ['lamp'] } },
      callings: {
        keeper: {
          name: 'Keeper',
          description: 'Keeps.',
          level: 1,
          abilities: { STR: 10, DEX: 10, CON: 10, INT: 10, WIS: 10, CHA: 10 },
          proficient: [],
        },
      },
      goals: { keeper: { goal: 'light it', briefing: 'Light it.', wins: { round: 8 } } },
      endings: [{ id: 'over', title: 'Over', text: 'Over.' }],
      ...Object.fromEntries(Object.entries(more).filter(([field]) => field !== 'items')),
      setup: [
        { put: { item: 'oil', at: 'stairs' } },
        { put: { item: 'lamp', at: 'gallery' } },
        ...(more.setup ?? []),
      ],
    }),
  );
  return staged({ scenario, part: 'keeper' }, ...moves);
}

const whistling = (...success) => ({
  actions: { whistle: { label: 'Whistle a shanty', deed: { text: '{actor} [whistle] a shanty' }, success } },
});
const FILL = {
  label: 'Fill the lamp',
  needs: { holds: { who: 'actor', item: 'oil' }, near: { who: 'actor', thing: 'lamp' } },
  deed: { text: '{actor} [fill] the lamp' },
  success: [{ mark: 'filled' }, { remove: 'oil' }],
};
const LIGHT = {
  label: 'Light the lamp',
  needs: { marked: 'filled', near: { who: 'actor', thing: 'lamp' } },
  deed: { text: '{actor} [light] the lamp' },
  success: [{ mark: 'lit' }],
};

test.each([
  [{ move: { who: 'quill', to: 'actor' } }, ({ people }) => people.quill.place === 'stairs'],
  [{ leave: 'osk' }, ({ people }) => people.osk.gone === 'left'],
  [{ senseless: { who: 'osk', rounds: 2 } }, ({ people, round }) => is(people.osk, 'senseless', round)],
  [{ pay: { who: 'osk', to: 'actor', coins: 5 } }, ({ people }) => people.osk.coins === 7],
  [{ remove: 'oil' }, ({ things }) => things.oil.spot === null],
  [
    { learn: { fact: 'wreck', who: ['actor'] } },
    ({ people }) => Boolean(beliefIn(people.player, { kind: 'fact', fact: 'wreck' })),
  ],
  [
    { speak: { who: 'osk', text: 'Stop that.' } },
    ({ log }) => log.some(({ deed, speech }) => deed.actor === 'osk' && speech === 'Stop that.'),
  ],
  [{ end: true }, ({ verdicts }) => verdicts !== undefined],
])('the effect %j takes hold', (effect, isSo) => {
  expect(isSo(lighthouse(whistling(), 'whistle a shanty').world)).toBe(false);
  expect(isSo(lighthouse(whistling(effect), 'whistle a shanty').world)).toBe(true);
});

test.each([
  [{ at: { who: 'player', place: 'gallery' } }, ['go to the gallery']],
  [{ near: { who: 'oil', thing: 'lamp' } }, ['take the oil', 'go to the gallery']],
  [
    { did: { who: 'player', verb: 'give', item: 'oil', target: 'osk' } },
    ['take the oil', 'give osk the oil'],
  ],
  [{ did: { who: 'anyone', action: 'whistle' } }, ['whistle a shanty']],
  [{ knows: { who: 'osk', fact: 'wreck' } }, ['whistle a shanty', 'tell osk about the wreck']],
])('the condition %j comes to hold', (condition, moves) => {
  const story = whistling({ learn: { fact: 'wreck', who: ['actor'] } });
  const after = (count) =>
    holds(condition, lighthouse(story, ...moves.slice(0, count)).world, { player: 'player' });
  expect([after(moves.length - 1), after(moves.length)]).toEqual([false, true]);
});

test('an action is refused for the first thing that it lacks', () => {
  const refusal = (...moves) =>
    refusalOf(playerView(lighthouse({ actions: { fill: FILL } }, ...moves)), { verb: 'act', action: 'fill' });
  expect(refusal()).toEqual({ why: 'not-carrying', id: 'oil' });
  expect(refusal('take the oil')).toEqual({ why: 'absent', id: 'lamp' });
  expect(refusal('take the oil', 'go to the gallery')).toBeUndefined();
});

test('a character plans through two actions and an errand to a wanted condition', () => {
  const want = { want: { who: 'osk', to: { kind: 'achieve', that: { marked: 'lit' } } } };
  const { chronicle } = waitUntil(lighthouse({ actions: { fill: FILL, light: LIGHT }, setup: [want] })).world;
  const steps = chronicle.filter(
    ({ actor, intent }) => actor === 'osk' && ['take', 'move', 'act'].includes(intent.verb),
  );
  expect(steps.slice(0, 4).map(({ intent }) => intent.action ?? intent.target)).toEqual([
    'oil',
    'gallery',
    'fill',
    'light',
  ]);
});

describe('no story is taken for the gem heist', () => {
  const treasure = (name) => ({ name: `the ${name}`, kind: 'treasure', description: 'Dear.' });
  const [pearl, crown] = [treasure('pearl'), treasure('crown')];
  const lying = ['pearl', 'crown'].map((item) => ({ put: { item, at: 'stairs' } }));

  test('a morning keeps its own hours', async () => {
    const session = sessionOf(lighthouse({}));
    const clock = () => clockOf(session.frame().view.stage, session.frame().view.round);
    expect(clock()).toBe('9:00 am');
    await session.send('wait until 9:30');
    expect(clock()).toBe('9:30 am');
  });

  test('the prize does not depend on the order of keys', () => {
    const prizeOf = (items, more) => lighthouse({ items, setup: lying, ...more }).world.stage.prize;
    expect(prizeOf({ pearl, crown })).toBe(prizeOf({ crown, pearl }));
    for (const prize of ['pearl', 'crown']) expect(prizeOf({ pearl, crown }, { prize })).toBe(prize);
  });

  test('somebody who guards one thing pays for another', () => {
    const wants = [
      { kind: 'guard', item: 'crown' },
      { kind: 'acquire', item: 'pearl', pays: 6, from: 8 },
    ].map((to) => ({ want: { who: 'osk', to } }));
    const { world } = lighthouse(
      { items: { pearl, crown }, setup: [{ put: { item: 'pearl', at: 'player' } }, lying[1], ...wants] },
      'give osk the pearl',
    );
    expect([holderOf(world, 'pearl'), world.people.osk.coins]).toEqual(['osk', 6]);
  });

  test('a try at a lock with nothing precious behind it is no try for the prize', () => {
    const items = { pearl, locker: { name: 'the locker', kind: 'container', description: 'Tin.' } };
    const setup = [lying[0], { put: { item: 'locker', at: 'stairs' } }];
    const { world } = lighthouse({ items, setup }, '!unlock the locker');
    expect(world.log.find(({ deed }) => deed.kind === 'unlocked').witnesses).toContain('osk');
    expect(
      world.people.osk.beliefs.filter(({ claim }) => claim.kind === 'tried' && claim.item === 'pearl'),
    ).toEqual([]);
  });
});

test('a scenario adds a room and an item to the setting that it names', () => {
  const scenario = storyFile(`
format: 1
title: The Stable
blurb: Out the back.
setting: tipsy-gnome
opening: Evening.
rounds: 4
playersStart: bar
cast: { bob: { at: bar } }
places: { stable: { name: the stable, description: Straw. } }
items: { saddle: { name: the saddle, description: Worn. } }
setup: [{ put: { item: saddle, at: stable } }]
goals: { rogue: { goal: get the saddle, briefing: Get it., wins: { holds: { who: player, item: saddle } } } }
endings: [{ id: over, title: Over, text: Over. }]
`);
  const night = staged({ scenario }, 'go to the stable', 'take the saddle', 'go to the cellar');
  expect(waitUntil(night).world.verdicts.player.won).toBe(true);
});

test('a fact answers a question in its own words, and is plainly held back until there is trust', async () => {
  const scenario = join(ROOT, 'templates', 'story');
  const replyTo = async (night, line) => (await sessionOf(night).send(line)).lines.at(-1).text;
  const question = 'Marl, have you been promised a share?';
  expect(await replyTo(staged({ scenario, part: 'visitor' }), question)).toContain('well enough');
  const trusted = staged(
    { scenario, part: 'visitor' },
    effects({ trust: { who: 'marl', in: 'player', by: 3 } }),
  );
  await replyTo(trusted, question);
  expect(beliefIn(trusted.world.people.player, { kind: 'fact', fact: 'salvage' })).toBeDefined();
});
