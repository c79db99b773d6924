import { describe, expect, test } from 'vitest';
import { sharedSetup } from '../../cli/wiring/shared-setup.ts';
import { statusOf } from '../../engine/agreements.ts';
import { complete, takesTime } from '../../engine/moves.ts';
import { playAside, playRound } from '../../engine/round.ts';
import { viewOf } from '../../engine/view.ts';
import { runOffline } from '../../match/forecast/play-offline.ts';
import { optionsFor } from '../../match/seat/options.ts';
import { finalesOf } from '../../stories/finale.ts';
import { openNight } from '../../stories/night.ts';
import { SHIPPED } from '../../testing/context.ts';
import { seeds } from '../../testing/nights.ts';
import { effects } from '../../testing/staged.ts';
import { read } from '../reading/read.ts';

const PLAYERS = {
  ada: { part: 'rogue', name: 'Ada' },
  cyril: { part: 'guard', name: 'Cyril' },
  dot: { part: 'seer', name: 'Dot' },
};
const tableOf = (seed = 1) =>
  openNight({ ...sharedSetup(SHIPPED, 'gem-heist', seed), players: { ...PLAYERS } });

function meant({ world }, id, line) {
  const view = viewOf(world, id);
  const { intent } = read(line, view);
  return intent && complete(view, intent);
}

/** Says what takes no time at once, and plays the rest as one round. */
function play(night, lines) {
  const moves = {};
  for (const [id, line] of Object.entries(lines)) {
    const intent = meant(night, id, line);
    if (takesTime(viewOf(night.world, id), intent)) moves[id] = intent;
    else runOffline(night, playAside(night.world, id, intent, night.story));
  }
  if (Object.keys(moves).length > 0) runOffline(night, playRound(night.world, night.story, moves));
  return night;
}

function playedOut(night) {
  while (!night.world.verdicts) runOffline(night, playRound(night.world, night.story, {}));
  return Object.fromEntries(finalesOf(night, 0));
}

const rollsOf = ({ world }, id) => world.log.flatMap(({ roll }) => (roll?.actor === id ? roll : []));
const statuses = ({ world }, id) => world.people[id].agreements.map(statusOf);

test.each(['distract bob', 'spill a drink on bob', 'do a backflip'])(
  '"%s" comes before the lock is picked',
  (diversion) => {
    for (const seed of seeds(12)) {
      const { world } = play(tableOf(seed), { ada: 'pick the lock', cyril: diversion });
      expect(world.chronicle.slice(0, 2).map(({ actor }) => actor)).toEqual(['cyril', 'ada']);
    }
  },
);

describe('help', () => {
  test.each([
    'help Ada',
    'I give Ada a hand with the lock',
    "I'll keep a lookout for Ada",
    'quietly assist ada',
  ])('is given by "%s"', (line) =>
    expect(meant(tableOf(), 'cyril', line)).toMatchObject({ verb: 'assist', target: 'ada' }),
  );

  test.each(['help', 'help Bob', 'Ada, help me', "I don't help Ada", 'what if I help Ada?'])(
    'is not given by "%s"',
    (line) => expect(meant(tableOf(), 'cyril', line)?.verb).not.toBe('assist'),
  );

  test('gives advantage on one roll, of that round or the next', () => {
    const helped = (night) => rollsOf(night, 'ada').map(({ advantage }) => advantage.includes('helped'));
    const atOnce = play(play(tableOf(), { ada: 'distract bob', cyril: 'help ada' }), { ada: 'hide' });
    expect(helped(atOnce)).toEqual([true, false]);
    const ahead = () => play(tableOf(), { cyril: 'help ada' });
    expect(helped(play(ahead(), { ada: 'hide' }))).toEqual([true]);
    expect(helped(play(play(ahead(), { ada: 'wait' }), { ada: 'hide' }))).toEqual([false]);
  });
});

test.each([
  ['persuade Cyril to distract Bob', 'distract'],
  ['threaten Cyril into keeping quiet', 'hush'],
  ['persuade cyril to go to the cellar', 'go'],
])('"%s" makes an offer, and takes no round', (line, kind) => {
  const night = play(tableOf(), { ada: line });
  expect([night.world.round, statuses(night, 'cyril')]).toEqual([1, ['offered']]);
  play(night, { cyril: 'accept' });
  expect(night.world.people.cyril.agreements[0]).toMatchObject({
    answer: 'accepted',
    mine: [{ term: { kind } }],
  });
});

test('a promise to another player is kept by doing it, with no need of a sign', () => {
  const night = play(tableOf(), { ada: 'persuade cyril to go to the cellar', cyril: 'accept' });
  expect(statuses(play(night, { cyril: 'go to the cellar' }), 'ada')).toEqual(['kept']);
});

test('every move that is listed about another player is read as itself', () => {
  const night = tableOf();
  const listed = optionsFor(viewOf(night.world, 'ada')).filter(({ intent }) => intent.target === 'cyril');
  expect(listed.map(({ label }) => label)).toEqual(
    expect.arrayContaining(['Help Cyril with a roll', 'Ask Cyril to join the crew']),
  );
  for (const { command, intent } of listed)
    expect(meant(night, 'ada', command), command).toMatchObject({ verb: intent.verb, target: 'cyril' });
});

describe('a crew', () => {
  const crewed = () => play(tableOf(), { ada: 'Cyril, want to join my crew?', cyril: 'accept' });
  function withGem(night, id) {
    const real = night.world.marks.includes('fake') ? 'true-gem' : 'gem';
    effects({ put: { item: real, at: id } })(night);
    return play(night, { [id]: 'go to the door' });
  }

  test("takes its founder's goal, and so do those whom its members bring in", () => {
    const { world } = play(crewed(), { cyril: 'team up with Dot', dot: 'accept' });
    expect(Object.keys(PLAYERS).map((id) => world.people[id].goal)).toEqual(
      Array(3).fill('leave with the real gem, unblamed'),
    );
  });

  test('wins together when any one of it meets the goal', () => {
    const { ada, cyril, dot } = playedOut(withGem(crewed(), 'cyril'));
    expect([ada.won, cyril.won, dot.won]).toEqual([true, true, false]);
    expect(ada.text).toContain('Cyril brought it off');
    expect(playedOut(withGem(tableOf(), 'cyril')).ada.won).toBe(false);
  });

  test('sees what its own do by stealth, unless it is done to them', () => {
    const seen = (line, kind) =>
      seeds(12).map((seed) => {
        const night = play(tableOf(seed), { ada: 'Cyril, want to join my crew?', cyril: 'accept' });
        const { log } = play(night, { ada: line }).world;
        return log.find(({ deed }) => deed.actor === 'ada' && deed.kind === kind).witnesses.includes('cyril');
      });
    expect(seen('pickpocket Dot', 'pickpocketed')).not.toContain(false);
    expect(seen('pickpocket Cyril', 'pickpocketed')).toContain(false);
  });

  test('is left by going back on it, which is a broken word', () => {
    const night = play(crewed(), { cyril: 'decline ada' });
    expect([night.world.people.cyril.goal, statuses(night, 'ada')]).toEqual([
      'keep the gem safe, expose the thief',
      ['broken'],
    ]);
    expect(playedOut(withGem(night, 'ada')).cyril.won).toBe(false);
  });
});

test.each(['no way', 'Nope.', 'not a chance', 'No thanks!', 'never', 'forget it', 'nah'])(
  '"%s" declines the offer that stands',
  (line) => {
    const night = play(tableOf(), { cyril: 'persuade Ada to leave the gem alone' });
    expect(meant(night, 'ada', line)).toMatchObject({ verb: 'decline', target: 'cyril' });
  },
);
