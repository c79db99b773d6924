import { describe, expect, test } from 'vitest';
import { complete, refusalOf } from '../../engine/moves.ts';
import { holderOf } from '../../engine/world.ts';
import { prizeOf } from '../../rules/crime/prize.ts';
import { hasTried } from '../../rules/planning/recall.ts';
import { figure, howMany, nightOf, seeds } from '../../testing/nights.ts';
import { BOTS } from './bots.ts';
import { playOut } from './simulate.ts';

const CALLINGS = ['rogue', 'guard', 'seer', 'charlatan'];
const endingsSeen = new Set();

function playMany(calling, bot, count) {
  return seeds(count).map((seed) => {
    const night = nightOf(seed, calling);
    const verdict = playOut(night, 'player', BOTS[bot]());
    endingsSeen.add(verdict.id);
    const stolen = night.world.chronicle.some(
      ({ actor, intent, success }) => actor === 'homie' && intent.verb === 'steal' && success,
    );
    return { ...verdict, stolen, kept: holderOf(night.world, prizeOf(night.world)) === 'homie' };
  });
}

const share = (nights, which) => nights.filter(which).length / nights.length;

const winsOf = (calling, bot, nights) =>
  figure(
    `${calling}, ${bot} bot, wins`,
    share(nights, ({ won }) => won),
  );

test.each(CALLINGS)(
  'an idle %s loses, in varied ways, and Homie gets the gem about half the time',
  (calling) => {
    const nights = playMany(calling, 'idle', howMany(200, 1000));
    expect(winsOf(calling, 'idle', nights)).toBeLessThanOrEqual(0.1);
    const commonest = Math.max(...nights.map((night) => share(nights, ({ id }) => id === night.id)));
    expect(figure(`${calling}, idle, commonest ending`, commonest)).toBeLessThanOrEqual(0.5);
    for (const measure of ['stolen', 'kept']) {
      const homie = figure(
        `${calling}, idle, gem ${measure} by Homie`,
        share(nights, (night) => night[measure]),
      );
      expect(homie).toBeGreaterThanOrEqual(0.35);
      expect(homie).toBeLessThanOrEqual(0.65);
    }
  },
);

// Reversed, so that a slice takes the callings that the one above leaves.
describe.each(CALLINGS.toReversed())('as a %s', (calling) => {
  test.each(['random', 'spam'])('the %s bot rarely wins', (bot) => {
    expect(winsOf(calling, bot, playMany(calling, bot, howMany(25, 1000)))).toBeLessThanOrEqual(0.15);
  });

  test('the informed bot usually wins, but not always', () => {
    const wins = winsOf(calling, 'informed', playMany(calling, 'informed', howMany(100, 1000)));
    expect(wins).toBeGreaterThanOrEqual(0.6);
    expect(wins).toBeLessThanOrEqual(0.9);
  });
});

test('a rogue who grabs what is on show and runs can end up wanted, or holding glass', () => {
  const endings = seeds(howMany(60, 300)).map((seed) => {
    const informed = BOTS.informed();
    const hasty = (view) =>
      [
        { verb: 'steal', target: 'gem' },
        view.carrying.includes('gem') && { verb: 'move', target: 'door' },
      ].find((intent) => intent && !refusalOf(view, intent)) ?? informed(view);
    return playOut(nightOf(seed), 'player', hasty).id;
  });
  for (const id of endings) endingsSeen.add(id);
  expect(endings).toEqual(expect.arrayContaining(['wanted', 'fools-glass']));
});

test('the endings occur: most of them in a slice of nights, and all in the whole count', () => {
  const { endings } = nightOf(1).setup.scenario;
  expect(endingsSeen.size).toBeGreaterThanOrEqual(howMany(12, endings.length));
});

test.each(['homie', 'bob', 'wza'])("%s's seat can be won, though not by idling", (seat) => {
  const wins = (bot) =>
    seeds(15).filter((seed) => playOut(nightOf(seed, seat), seat, BOTS[bot]()).won).length;
  expect(wins('idle')).toBe(0);
  expect(wins('informed')).toBeGreaterThan(3);
});

describe('agreements', () => {
  const played = (calling, bot, count) =>
    seeds(count).map((seed) => {
      const night = nightOf(seed, calling);
      const { won } = playOut(night, 'player', bot());
      const struck = night.world.log.filter(({ deed }) => deed.kind === 'agreed');
      return { won, struck, agreements: night.world.people.player.agreements };
    });

  test('are struck among the characters on at least a third of idle nights', () => {
    const isAmongThemselves = ({ deed }) => ![deed.actor, deed.target].includes('player');
    const struck = share(played('guard', BOTS.idle, howMany(40, 1000)), (night) =>
      night.struck.some(isAmongThemselves),
    );
    expect(figure('idle nights with an agreement among characters', struck)).toBeGreaterThanOrEqual(1 / 3);
  });

  test('with the informed bot are sometimes broken by the other side', () => {
    const bargains = CALLINGS.flatMap((calling) =>
      played(calling, BOTS.informed, howMany(calling === 'rogue' ? 60 : 5, 1000)),
    )
      .flatMap(({ agreements }) => agreements)
      // What a plea or a gift has won is one-sided, and is always kept.
      .filter(({ answer, mine, theirs }) => answer === 'accepted' && mine.length > 0 && theirs.length > 0);
    const broken = share(bargains, ({ theirs }) => theirs.some(({ state }) => state === 'broken'));
    expect(figure('bargains broken by the other side', broken)).toBeGreaterThanOrEqual(0.1);
    expect(broken).toBeLessThanOrEqual(0.35);
  });

  test.each(CALLINGS)('do not win for a %s who promises everything and keeps nothing', (calling) => {
    const SERVICES = ['distract', 'desist', 'hush', 'alibi', 'ignore', 'tell'];
    const promiser = () => (view) => {
      const offers = view.others.flatMap(({ id: target }) => [
        { verb: 'accept', target },
        { verb: 'call_in', target },
        ...SERVICES.map((kind) =>
          complete(view, {
            verb: 'bargain',
            target,
            terms: { mine: [{ kind: 'pay', coins: 25 }, { kind: 'favour' }], theirs: [{ kind }] },
          }),
        ),
      ]);
      return (
        offers.find(
          (intent) => !refusalOf(view, intent) && (intent.verb !== 'bargain' || !hasTried(view, intent)),
        ) ?? { verb: 'wait' }
      );
    };
    expect(winsOf(calling, 'promising', played(calling, promiser, howMany(10, 1000)))).toBeLessThanOrEqual(
      0.15,
    );
  });
});
