import { expect, test } from 'vitest';
import { openNight } from '../stories/night.ts';
import { shippedSetup } from '../testing/context.ts';
import { seeds } from '../testing/nights.ts';
import { playRound } from './round.ts';

test("one player's distraction comes before another's try at the lock, whatever their initiative", () => {
  for (const seed of seeds(12)) {
    const players = { ada: { name: 'Ada', part: 'rogue' }, ben: { name: 'Ben', part: 'charlatan' } };
    const { world, story } = openNight({ ...shippedSetup({ seed }), players, shared: true });
    playRound(world, story, {
      ada: { verb: 'unlock', target: 'case' },
      ben: { verb: 'distract', target: 'bob' },
    }).next();
    expect(world.chronicle[0]).toMatchObject({ actor: 'ben', intent: { verb: 'distract' } });
  }
});
