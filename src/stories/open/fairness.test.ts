import { expect, test } from 'vitest';
import { oddsFor } from '../../engine/moves.ts';
import { BOTS } from '../../match/forecast/bots.ts';
import { playOut } from '../../match/forecast/simulate.ts';
import { nightOf, playerView, seeds, sessionOf, type, waitUntil } from '../../testing/nights.ts';
import { effects, staged } from '../../testing/staged.ts';
import { closingLines, finalesOf } from '../finale.ts';

const textOf = async (session, line) => (await session.send(line)).lines.map(({ text }) => text).join('\n');

test('an ending names the line of the goal that failed', () => {
  const night = staged(
    { part: 'guard', dealt: ['glass'], dice: { homie: 1 } },
    effects(
      { unwant: { who: 'homie', kind: 'acquire' } },
      { report: { of: 'homie', matter: 'a rumour', weight: 12 } },
    ),
  );
  const [[, finale]] = finalesOf(waitUntil(night), 0);
  expect(finale.goal.map(({ met }) => met)).toEqual([true, false]);
  expect(closingLines(finale).map(({ text }) => text)).toContain(
    'Not met: Convict a real thief by your word.',
  );
});

test.each(['rogue', 'guard', 'seer', 'charlatan'])("a %s's checklist comes to the verdict", (part) => {
  for (const seed of seeds(8)) {
    const night = nightOf(seed, part);
    const { won } = playOut(night, 'player', BOTS.informed());
    expect(finalesOf(night, 0)[0][1].goal.every(({ met }) => met)).toBe(won);
  }
});

test('somebody who is watched with success steals nothing unseen, however well they roll', () => {
  const night = staged({ part: 'guard', dealt: ['insured'], dice: { homie: 20 } }, 'watch homie', {
    holds: { who: 'homie', item: 'gem' },
  });
  expect(night.world.log.find(({ deed }) => deed.kind === 'stole').witnesses).toContain('player');
});

test('a key that has rattled can be turned again at once', () => {
  const night = staged(
    {},
    effects({ put: { item: 'key', at: 'player' } }),
    '!unlock the case',
    effects({ become: { who: 'bob', state: 'drowsy', rounds: 3 } }),
  );
  night.world.things.case.open = false;
  night.world.people.player.seenOpen = [];
  expect(
    type(night, 'unlock the case').world.log.findLast(({ deed }) => deed.kind === 'unlocked').deed.success,
  ).toBe(true);
});

test('a good lie to somebody who knows better says so, and is not called a bad one', async () => {
  const text = await textOf(sessionOf(staged({ part: 'charlatan' })), 'lie to bob that the gem is missing');
  expect(text).not.toMatch(/not believe a word|not taken in/);
});

test('somebody whose pockets give up a tool does not say that there was nothing', async () => {
  const text = await textOf(sessionOf(staged({ part: 'guard' })), 'search homie');
  expect(text).toContain('the bent wire');
  expect(text).not.toMatch(/nothing/i);
});

test('whoever writes a confession is shown it', () => {
  const { world } = waitUntil(
    staged({ part: 'seer' }, 'change the future: Homie confesses', 'go to the attic'),
  );
  const at = world.log.findIndex(({ deed }) => deed.kind === 'fulfilled');
  expect(world.log[at + 1]).toMatchObject({
    deed: { kind: 'learnt', claim: { who: 'homie' } },
    witnesses: ['player'],
  });
});

test('somebody who arrives is not heard saying that they are off', async () => {
  const night = staged({ dealt: ['glass'] }, 'go to the attic');
  const session = sessionOf(night);
  let lines = [];
  while (night.world.people.bob.place !== 'attic') ({ lines } = await session.send('wait'));
  expect(lines.some(({ text }) => /^Bob (comes|turns)/.test(text) || /\. Bob (comes|turns)/.test(text))).toBe(
    true,
  );
  expect(lines.filter(({ speaker }) => speaker === 'bob')).toEqual([]);
});

test('a con that has worked once is harder on the next mark', () => {
  const con = { verb: 'deceive', target: 'wza', plea: { kind: 'pay' } };
  const night = staged({ part: 'charlatan' });
  const fresh = oddsFor(playerView(night), con);
  expect(oddsFor(playerView(type(night, 'con homie')), con)).toBeLessThanOrEqual(fresh - 0.2);
});
