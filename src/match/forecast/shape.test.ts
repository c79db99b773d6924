import { describe, expect, test } from 'vitest';
import { beliefIn } from '../../engine/beliefs.ts';
import { perceive } from '../../engine/events.ts';
import { WAIT } from '../../engine/intent.ts';
import { sentenceFor } from '../../language/narration/sentence.ts';
import { blamed } from '../../rules/crime/prize.ts';
import { figure, howMany, nightOf, playerView, seeds } from '../../testing/nights.ts';
import { BOTS } from './bots.ts';
import { playOut } from './simulate.ts';

const share = (items, which) => items.filter(which).length / items.length;

/** The informed bot's night, on which it only waits once `stops` holds. */
function played(seed, calling, stops = () => false) {
  const night = nightOf(seed, calling);
  const informed = BOTS.informed();
  const seen = { twist: false, hearing: false };
  const { won } = playOut(night, 'player', (view) => {
    seen.hearing ||= view.self.hearing !== undefined;
    seen.twist ||=
      !seen.hearing &&
      Object.values(night.world.things).some(({ reveals }) => reveals && beliefIn(view.self, reveals));
    return stops(view) ? WAIT : informed(view);
  });
  return { seed, night, won, ...seen };
}

describe.each(['rogue', 'guard', 'seer', 'charlatan'])("an informed %s's night", (calling) => {
  const nights = seeds(howMany(40, 1000)).map((seed) => played(seed, calling));
  const measured = (name, value) => figure(`${calling}, ${name}`, value);

  test('has its twist found before the hearing', () => {
    expect(
      measured(
        'twist found',
        share(nights, ({ twist }) => twist),
      ),
    ).toBeGreaterThanOrEqual(0.5);
  });

  test('is not won by waiting from before the turn', () => {
    const { round } = nights[0].night.setup.scenario.turn;
    const wins = nights.filter(({ won }) => won);
    const idly = share(wins, ({ seed }) => played(seed, calling, (view) => view.round >= round).won);
    expect(measured('wins that waiting would keep', idly)).toBeLessThanOrEqual(0.1);
  });

  test('has its verdict changed by what is done at the hearing', () => {
    const changed = share(
      nights.filter(({ hearing }) => hearing),
      ({ seed, night }) =>
        blamed(played(seed, calling, ({ self }) => self.hearing).night.world).join() !==
        blamed(night.world).join(),
    );
    // Forty nights can fall a sixth short of the true rate by chance.
    expect(measured('verdicts changed', changed)).toBeGreaterThanOrEqual(howMany(1 / 6, 1 / 3));
  });

  test('seldom has a round with nothing in it', () => {
    const isFiller = ({ deed, speech }) =>
      (deed.kind === 'waited' && !deed.poised && !speech) || (deed.kind === 'observed' && !deed.want);
    const rounds = nights.flatMap(({ night: { world } }) => {
      const percepts = world.log.flatMap((event) => perceive(event, 'player') ?? []);
      const lived = new Set(percepts.flatMap(({ deed, round }) => (deed.actor === 'player' ? round : [])));
      return [...lived].map((each) => percepts.filter(({ round }) => round === each));
    });
    const isGlance = (percept) => isFiller(percept) || percept.deed.kind === 'observed';
    measured(
      'rounds of filler or a glance',
      share(rounds, (percepts) => percepts.every(isGlance)),
    );
    expect(
      measured(
        'rounds of filler',
        share(rounds, (percepts) => percepts.every(isFiller)),
      ),
    ).toBeLessThan(0.1);
  });

  test('has no narration at odds with its roll', () => {
    const rolled = nights.flatMap(({ night }) =>
      night.world.log.flatMap((event, at) =>
        event.roll ? { night, event, next: night.world.log[at + 1] } : [],
      ),
    );
    expect(rolled.length).toBeGreaterThan(nights.length * 5);
    const atOdds = rolled.filter(({ night, event: { deed, roll, round }, next }) => {
      const told = sentenceFor({ deed, roll, round }, playerView(night));
      const asRolled = sentenceFor(
        { deed: { ...deed, success: roll.success }, roll, round },
        playerView(night),
      );
      const isScorned = roll.success && next?.deed.kind === 'doubted' && !next.deed.knowsBetter;
      return ('success' in deed && told !== asRolled) || isScorned;
    });
    expect(atOdds.map(({ event }) => event.deed)).toEqual([]);
  });
});
